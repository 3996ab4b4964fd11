// The life of one class (JVMS 5.3 to 5.5, JLS 12.7): when and why it reached each phase, what its static fields held
// and hold, which uses left it uninitialized, and what keeps it loaded.
#pragma once

#include "inspect/CauseView.h"
#include "inspect/HeapView.h"
#include "runtime/History.h"

namespace glass {

struct StaticView {
    std::string name;
    std::string type;
    u32 offset = 0;        // in the Class object
    bool constant = false; // has a ConstantValue attribute
    ValueView prepared;    // what preparation leaves in it
    ValueView value;
};

struct StaticFields {
    std::vector<StaticView> fields; // the first few
    u32 count = 0;
};

struct PassiveUse {
    enum class Kind : u8 { Array, ClassLiteral, TypeTest, Inherited, OnlyLoaded };

    Kind kind;
    CauseView cause;
    std::string declarer; // of an Inherited member
};

// Why a class has not been unloaded.
struct Pins {
    enum class Kind : u8 {
        BuiltInLoader,
        RunningCode, // `method` is of a class of its loader
        Reachable,   // by `lifelines`, each of which ends at the loader or at an object or Class of one of its classes
        Nothing,     // the next full collection will unload it
        Unloaded,
        NotTraced, // the machine is running
    };

    Kind kind = Kind::NotTraced;
    std::string method;
    std::vector<Lifeline> lifelines;
};

struct ClassLife {
    std::array<std::optional<CauseView>, std::tuple_size_v<decltype(History::moments)>> causes;
    bool loadedByBoot = false; // and so has no causes
    bool trusted = false;      // and so is not verified
    bool hasInitializer = false;
    std::string failure; // of its initialization
    u32 references = 0;  // symbolic references in its constant pool
    u32 resolvedReferences = 0;
    StaticFields statics;
    std::vector<PassiveUse> passiveUses;
    Pins pins;

    const std::optional<CauseView>& operator[](Milestone milestone) const { return causes[raw(milestone)]; }
};

// `hurried` saves tracing the heap.
ClassLife inspectLife(const Vm& vm, ClassId type, bool hurried = false);
StaticFields inspectStatics(const Vm& vm, ClassId type);

} // namespace glass
