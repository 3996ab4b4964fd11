// The class loaders (JVMS 5.3), the classes that each has defined, and the way that the last request took among them.
// Array classes are left out: no loader reads them from bytes.
#pragma once

#include "events/Observer.h"

#include <nlohmann/json_fwd.hpp>

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace glass {

struct Vm;

struct ClassView {
    enum class Phase : u8 { Loaded, Verified, Prepared, Initializing, Initialized, Failed };

    ClassId id = ClassId::None;
    std::string name; // binary name
    Phase phase = Phase::Loaded;
    bool own = false;
    bool hidden = false;
};

struct LoaderView {
    enum class Kind : u8 { Bootstrap, Platform, Application, Custom };

    LoaderId id = LoaderId::Bootstrap;
    Kind kind = Kind::Bootstrap;
    std::string name;
    std::string className;          // binary name; empty for the bootstrap loader, which is no object
    std::optional<LoaderId> parent; // none for the bootstrap loader
    std::vector<ClassView> classes; // those that are not folded, in the order they were loaded
    u32 classCount = 0;
};

struct RequestView {
    struct Hop {
        LoaderId loader;
        DelegationResult result;
        bool operator==(const Hop&) const = default;
    };

    std::string className; // binary name; empty if there has been no request
    std::vector<Hop> hops;
    ClassId found = ClassId::None;

    bool operator==(const RequestView&) const = default;
};

struct LoaderTree {
    std::vector<LoaderView> loaders; // a parent comes before its children
    u32 loaderCount = 0;             // more, if some were left out
    RequestView request;

    const LoaderView* find(LoaderId id) const;
};

// What to read of the tree. A folded loader lists its latest classes of the program's own, and those that are pinned.
struct LoaderQuery {
    std::span<const LoaderId> unfolded;
    std::span<const ClassId> pinned;
    bool everything = false;
};

// What became of classes during one visible step.
struct ClassActivity {
    static constexpr EventTypes eventTypes = EventTypes::of<LoaderConsulted, ClassPhaseEnded>();

    void observe(const Vm& vm, const Event& event);
    bool changed(ClassId type) const;

    std::vector<ClassId> classes;      // the latest of those that reached another phase, the program's own preferred
    std::vector<std::string> unloaded; // the first few, by binary name
    bool requested = false;            // a loader was consulted
};

struct ClassDetail {
    ClassView view;
    LoaderId loader = LoaderId::Bootstrap;
    std::string superclass; // binary name; empty for Object
    std::string source;     // where its bytes came from
    bool isInterface = false;
    bool hasInitializer = false; // <clinit>
    u32 fields = 0;
    u32 methods = 0;
    u32 references = 0; // symbolic references in its constant pool
    u32 resolvedReferences = 0;
};

LoaderTree inspectLoaders(const Vm& vm, const LoaderQuery& query);
// None if it is not loaded at this step.
std::optional<ClassDetail> inspectClass(const Vm& vm, ClassId type);
u32 countClasses(const Vm& vm);

// The "loaders" of `glassvm state`.
nlohmann::json toJson(const LoaderTree& tree);

} // namespace glass
