// The class loaders (JVMS 5.3), the classes that each has defined, and the way that the last request took among them.
// Array classes are left out: no loader reads them from bytes.
#pragma once

#include "events/Observer.h"
#include "inspect/RequestView.h"

#include <nlohmann/json_fwd.hpp>

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace glass {

struct Vm;

// The Classes page's main pictures.
enum class ClassesTab : u8 { Loaders, Life, MethodArea, Pool, Tables, Sites };

struct ClassView {
    enum class Phase : u8 { Loaded, Verified, Prepared, Initializing, Initialized, Failed, Unloaded };

    ClassId id = ClassId::None;
    std::string name; // binary name
    Phase phase = Phase::Loaded;
    bool own = false;
    bool hidden = false;
    ClassId twin = ClassId::None; // a class of the same name that another loader has defined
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

    // Where it looks. A loader that has neither finds classes by code of its own.
    std::vector<std::string> modules;    // of the JDK's image, in the order they were defined
    std::vector<std::string> searchPath; // the first few folders and jars
    bool childFirst = false;             // it has answered a request without asking its parent
    std::vector<std::string> contextOf;  // the first few of the program's threads whose context loader it is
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
    ClassId requested = ClassId::None; // show the request that loaded it, if there was one, instead of the last
    bool everything = false;
};

// What became of classes during one visible step.
struct ClassActivity {
    static constexpr EventTypes eventTypes = EventTypes::of<LoaderConsulted, ClassPhaseEnded>();

    void observe(const Vm& vm, const Event& event);
    bool changed(ClassId type) const;

    std::vector<ClassId> classes;      // the latest of those that reached another phase, the program's own preferred
    std::vector<std::string> unloaded; // the first few, by binary name
    ClassId loaded = ClassId::None;    // the last of the program's own that was loaded
    bool requested = false;            // a loader was consulted
};

struct ClassDetail {
    ClassView view;
    LoaderId loader = LoaderId::Bootstrap;
    std::string loaderName;
    std::string superclass; // binary name; empty for Object
    std::string source;     // where its bytes came from
    bool isInterface = false;
};

LoaderTree inspectLoaders(const Vm& vm, const LoaderQuery& query);
// None if it is an array class, or has not been loaded yet at this step.
std::optional<ClassDetail> inspectClass(const Vm& vm, ClassId type);
u32 countClasses(const Vm& vm);

// The "loaders" of `glassvm state`.
nlohmann::json toJson(const LoaderTree& tree);

} // namespace glass
