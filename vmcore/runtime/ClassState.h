// What changes about classes, loaders and modules as a program runs.
#pragma once

#include "base/Cow.h"
#include "runtime/Class.h"
#include "runtime/History.h"
#include "runtime/Thread.h"

#include <map>
#include <set>
#include <unordered_map>

namespace glass {

// Chapter 5 of the JVMS, in order. Linking verifies and prepares; resolution comes later, entry by entry.
enum class ClassStatus : u8 { Loaded, Verified, Prepared, Initializing, Initialized, Failed, Unloaded };

// An entry of the run-time constant pool (JVMS 5.1), or the call site of one invokedynamic instruction.
struct Resolution {
    enum class State : u8 { Symbolic, Direct, Failed };

    State state = State::Symbolic;
    bool isInvoker = false; // `method` is the JDK's, and `object` its appendix
    // A string, method type, method handle or dynamic constant (boxed); a call site's appendix; or the error.
    Handle object = Handle::None;
    union {
        const Class* type = nullptr;
        const Field* field;
        const Method* method; // for a call site or a signature-polymorphic method, the JDK's invoker
    };
    Step step = 0; // at which it was resolved; 0 during the boot
};

struct RuntimeConstantPool {
    std::vector<Resolution> entries;     // by constant pool index; empty until one is resolved
    std::map<u32, Resolution> callSites; // by method index << 16 | pc
};

struct ClassState {
    std::shared_ptr<const Class> type; // after unloading, only its name and loader remain
    ClassStatus status = ClassStatus::Loaded;
    Owner subject = Owner::Library;        // Program if it is the program's own or was loaded because of it
    u16 verifiedMethods = 0;               // so that verification picks up where it had to load a class
    ThreadId initializer = ThreadId::None; // while Initializing
    Handle failure = Handle::None;         // why initialization failed
    ClassId arrayClass = ClassId::None;    // the class of arrays of it, once created
    ClassId nestHost = ClassId::None;      // once determined (JVMS 5.4.4)
    Cow<RuntimeConstantPool> constants;
    std::shared_ptr<History> history; // null if the boot loaded it; only Recording.h changes it
};

struct Package {
    ModuleId module = ModuleId::None;
    bool exportedToAll = false;
    bool exportedToUnnamed = false;
    std::vector<ModuleId> exportedTo;
};

struct Module {
    std::string name;
    std::string version;
    std::string location;
    LoaderId loader = LoaderId::Bootstrap;
    Handle object = Handle::None;
    bool isOpen = false;
    bool readsUnnamed = false;
    std::set<ModuleId> reads;
};

struct Loader {
    enum class Kind : u8 { Bootstrap, Platform, Application, Custom, Reflection };

    Kind kind = Kind::Custom;
    std::string name; // bootstrap, platform, app, or a custom loader's name, else its class's
    LoaderId parent = LoaderId::Bootstrap;
    Handle object = Handle::None; // its java.lang.ClassLoader
    Handle unnamedModule = Handle::None;
    bool isAlive = true;
    // The classes for which it is an initiating loader (JVMS 5.3), by names that those classes own.
    Cow<std::unordered_map<std::string_view, const Class*>> classes;
    Cow<std::map<std::string, Package, std::less<>>> packages; // of its named modules
    // What lives as long as it does: its classes' mirrors and resolved constants.
    Cow<std::vector<Handle>> handles;

    bool isBuiltIn() const { return kind <= Kind::Application; }
};

// JVMS 5.3.4: these loaders must all mean the same class by one name.
struct LoaderConstraint {
    std::vector<LoaderId> loaders;
    ClassId type = ClassId::None;
};

} // namespace glass
