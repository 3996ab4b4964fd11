// A class's method tables, as a VM that dispatches through tables would lay them out. This one has none: it selects a
// method by JVMS 5.4.6 and caches the answer. So the tables are derived, each cell by running that selection.
#pragma once

#include "base/Types.h"

#include <optional>
#include <string>
#include <vector>

namespace glass {

struct Vm;

// A call of invokevirtual or invokeinterface.
struct VirtualCall {
    ClassId receiver = ClassId::None;
    MethodId resolved = MethodId::None;
    MethodId selected = MethodId::None;
    ObjectId object = ObjectId::None;
    bool throughInterface = false;
};

struct MethodTables {
    struct Cell {
        enum class Kind : u8 { Absent, Declared, Overriding, Inherited, Default, Abstract };
        Kind kind = Kind::Absent;
        std::string owner; // of the method that is selected
    };
    struct Row {
        std::string interface; // whose table it is in; empty in the virtual method table
        u32 index = 0;
        std::string method; // speak(int)
        bool ofObject = false;
        std::vector<Cell> cells; // one for each column
    };
    struct Column {
        ClassId type;
        std::string name;
    };
    struct Lookup {
        bool throughInterface = false;
        std::string receiver; // Puppy#3
        std::string resolved; // Animal.speak()
        std::string selected;
        std::vector<std::string> missed; // the classes that were searched in vain, from the receiver's up
        std::string owner;               // of the selected method
        bool isDefault = false;
        std::optional<size_t> row; // none if the method needs no selection, or its row is left out
    };

    std::vector<Column> columns; // the class last, after its nearest superclasses
    std::vector<Row> rows;       // the first few hundred
    u32 rowCount = 0;
    std::optional<Lookup> lookup;
};

// The call that made the innermost frame of the thread, if it was a virtual one.
std::optional<VirtualCall> callOfTopFrame(const Vm& vm, ThreadId thread);
// `call` is traced if the class is its receiver's.
MethodTables inspectTables(const Vm& vm, ClassId type, const std::optional<VirtualCall>& call);

} // namespace glass
