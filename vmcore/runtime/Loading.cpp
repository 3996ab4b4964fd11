#include "runtime/Loading.h"

#include "base/Text.h"
#include "classfile/Descriptor.h"
#include "runtime/Derivation.h"
#include "runtime/LoaderConstraints.h"
#include "runtime/Mirrors.h"
#include "runtime/Recording.h"
#include "runtime/Resolution.h"
#include "runtime/Selection.h"
#include "runtime/Strings.h"
#include "runtime/Tasks.h"
#include "runtime/Vm.h"

#include <algorithm>

namespace glass {
namespace {

constexpr std::pair<std::string_view, Loader::Kind> jdkLoaders[] = {
    {"jdk/internal/loader/ClassLoaders$PlatformClassLoader", Loader::Kind::Platform},
    {"jdk/internal/loader/ClassLoaders$AppClassLoader", Loader::Kind::Application},
    {"jdk/internal/reflect/DelegatingClassLoader", Loader::Kind::Reflection},
};

// Where the LoadClass task keeps things.
enum Kept : u8 { Name, LoaderObject };
enum Number : u8 { TheLoader, Request };

// The image holds the platform loader's modules too, and modules that the program does not use.
bool isBootstrapModule(const Vm& vm, std::string_view module, std::string_view className)
{
    return module == "java.base" || vm.loader(LoaderId::Bootstrap).packages->contains(packageOf(className));
}

[[noreturn]] void failToFind(std::string_view name, LoadRequest request, Ref cause = Ref::Null)
{
    throw GuestException{std::string(request.byName ? error::ClassNotFound : error::NoClassDefFound), std::string(name),
                         cause};
}

LoadRequest requestOf(const NativeState& state)
{
    return loadAt<LoadRequest>(reinterpret_cast<const u8*>(&state.numbers[Request]));
}

// JVMS 5.3.2: the VM calls the loader's loadClass.
[[noreturn]] void askLoader(Vm& vm, LoaderId loader, std::string_view name, LoadRequest request)
{
    Thread& thread = vm.thread();
    const std::string binaryName = dotted(name);
    const auto isSameRequest = [&](const NativeState& state) {
        return state.task == Task::LoadClass && state.numbers[TheLoader] == raw(loader) &&
               requestOf(state).asSupertype && modifiedUtf8Of(vm, state.references[Name]) == binaryName;
    };
    if (request.asSupertype && std::any_of(thread.natives.begin(), thread.natives.end(), isSameRequest))
        raise(error::ClassCircularity, std::string(name));

    NativeState& state = pushTask(thread, Task::LoadClass, true);
    state.references[Name] = newString(vm, binaryName);
    state.references[LoaderObject] = vm.at(vm.loader(loader).object);
    state.numbers[TheLoader] = raw(loader);
    static_assert(sizeof request <= sizeof state.numbers - sizeof state.numbers[TheLoader]);
    storeAt(reinterpret_cast<u8*>(&state.numbers[Request]), request);
    throw Suspended{};
}

// A loader that has not registered as parallel capable is locked for the call. False if the thread must wait for it.
bool lockLoader(NativeCall& call, Ref loader)
{
    Frame& frame = call.thread.stack.top();
    if (frame.has(Frame::HoldsLock) || call.vm.get<Ref>(loader, "parallelLockMap") != Ref::Null)
        return true;
    if (!enterMonitor(call.vm, loader))
        return false;
    frame.monitor = loader;
    frame.set(Frame::HoldsLock);
    return true;
}

void acceptAnswer(Vm& vm, const NativeState& state, Ref thrown)
{
    const auto loader = static_cast<LoaderId>(state.numbers[TheLoader]);
    const std::string name = slashed(modifiedUtf8Of(vm, state.references[Name]));
    const LoadRequest request = requestOf(state);
    if (thrown != Ref::Null) {
        if (request.byName || !vm.isInstance(thrown, bootClass(vm, error::ClassNotFound)))
            throw GuestThrow{thrown};
        failToFind(name, request, thrown);
    }
    const Ref mirror = state.result.slot.as<Ref>();
    if (mirror == Ref::Null || mirroredClass(vm, mirror).name != name || mirroredClass(vm, mirror).isPrimitive())
        failToFind(name, request);
    if (!findLoadedClass(vm, loader, name)) {
        checkConstraints(vm, loader, mirroredClass(vm, mirror));
        recordInitiatingLoader(vm, loader, mirroredClass(vm, mirror));
    }
}

} // namespace

const Class* findLoadedClass(const Vm& vm, LoaderId loader, std::string_view name)
{
    const auto& classes = *vm.loader(loader).classes;
    const auto found = classes.find(name);
    return found == classes.end() ? nullptr : found->second;
}

// JVMS 5.3.1.
const Class* findBootClass(Vm& vm, std::string_view name)
{
    if (const Class* loaded = findLoadedClass(vm, LoaderId::Bootstrap, name))
        return loaded;
    const std::optional<ImageClass> found = vm.host.jdk().findClass(name);
    if (!found || !isBootstrapModule(vm, found->module, name))
        return nullptr;
    // The image outlives the machine and its checkpoints, so the class need not own its bytes.
    return &deriveClass(vm, {.file = parseClassFile(found->bytes, nullptr, Trust::Jdk),
                             .source = "jrt:/" + std::string(found->module)});
}

const Class& bootClass(Vm& vm, std::string_view name)
{
    return loadClass(vm, LoaderId::Bootstrap, name);
}

const Class& loadClass(Vm& vm, LoaderId loader, std::string_view name, LoadRequest request)
{
    if (name.starts_with('[')) {
        const std::string_view component = name.substr(1);
        const BasicType type = basicTypeOf(component);
        return arrayClassOf(vm, type == BasicType::Reference ? loadClass(vm, loader, classNameOf(component), request)
                                                             : primitiveClass(vm, type));
    }
    // The loader of a reflective accessor has only that class, and leaves the rest to its parent.
    if (vm.loader(loader).kind == Loader::Kind::Reflection) {
        const Class* accessorBase = name.starts_with("jdk/internal/reflect/") ? findBootClass(vm, name) : nullptr;
        return accessorBase ? *accessorBase : loadClass(vm, vm.loader(loader).parent, name, request);
    }
    if (const Class* loaded = findLoadedClass(vm, loader, name))
        return *loaded;
    if (loader != LoaderId::Bootstrap)
        askLoader(vm, loader, name, request);
    const Class* found = findBootClass(vm, name);
    if (!found)
        failToFind(name, request);
    noteLoad(vm, *found, request); // no task holds this request, so derivation could not see it
    return *found;
}

std::optional<LoadRequest> pendingRequest(const Vm& vm, std::string_view name)
{
    if (!vm.booted)
        return std::nullopt;
    for (const NativeState& state : vm.thread().natives)
        if (state.task == Task::LoadClass && modifiedUtf8Of(vm, state.references[Name]) == dotted(name))
            return requestOf(state);
    return std::nullopt;
}

const Class& loadType(Vm& vm, LoaderId loader, std::string_view descriptor)
{
    const BasicType type = basicTypeOf(descriptor);
    return type == BasicType::Reference ? loadClass(vm, loader, classNameOf(descriptor)) : primitiveClass(vm, type);
}

const Class& arrayClassOf(Vm& vm, const Class& component)
{
    const ClassId existing = vm.stateOf(component).arrayClass;
    return existing == ClassId::None ? createArrayClass(vm, component) : vm.type(existing);
}

const Class& primitiveClass(const Vm& vm, BasicType type)
{
    return *vm.known.primitives[raw(type)];
}

const Class& primitiveArrayClass(const Vm& vm, BasicType element)
{
    return *vm.known.primitiveArrays[raw(element)];
}

LoaderId loaderIdOf(Vm& vm, Ref object)
{
    if (object == Ref::Null)
        return LoaderId::Bootstrap;
    const u32 idOffset = vm.heap.knownOffsets().loaderId;
    if (const auto known = vm.objects.get<LoaderId>(object, idOffset); known != LoaderId::Bootstrap) {
        check(raw(known) < vm.loaders.size(), "a class loader's id names a loader");
        return known;
    }

    const Class& type = vm.classOf(object);
    // The JDK has an object that stands in for the bootstrap loader as the platform loader's parent.
    if (type.isTrusted && type.name == "jdk/internal/loader/ClassLoaders$BootClassLoader")
        return LoaderId::Bootstrap;
    const Ref name = vm.get<Ref>(object, "name");
    Loader loader{.name = name == Ref::Null ? type.binaryName() : utf8Of(vm, name),
                  .parent = loaderIdOf(vm, vm.get<Ref>(object, "parent"))};
    for (const auto& [className, kind] : jdkLoaders)
        if (type.isTrusted && type.name == className)
            loader.kind = kind;
    const auto id = static_cast<LoaderId>(vm.loaders.size());
    vm.loaders.push_back(std::move(loader));
    vm.loaders.back().object = vm.newHandle(id, object);
    vm.objects.put(object, idOffset, id);
    return id;
}

void runLoadClass(NativeCall& call)
{
    enum Stage : u32 { Ask, Answered, Failed };
    Vm& vm = call.vm;
    NativeState& state = call.state();
    const Ref thrown = std::exchange(state.thrown, Ref::Null);
    state.catches = state.stage != Failed;

    if (state.stage == Ask) {
        const Ref loader = state.references[LoaderObject];
        if (!lockLoader(call, loader))
            return call.continueAt(Ask);
        const Method& loadClass = vm.known.classLoader->method("loadClass", "(Ljava/lang/String;)Ljava/lang/Class;");
        state.stage = Answered;
        call.invoke(Answered, selectMethod(vm.classOf(loader), loadClass), {loader, state.references[Name]});
    } else if (state.stage == Answered) {
        state.stage = Failed; // if this throws
        acceptAnswer(vm, state, thrown);
    } else {
        const LoadRequest request = requestOf(state);
        Resolution failure;
        if (request.referrer != ClassId::None) {
            const Class& referrer = vm.type(request.referrer);
            failure = failureOf(vm, referrer, thrown);
            recordResolution(vm, referrer, request.constant, failure);
        }
        if (!request.quiet || failure.state != Resolution::State::Failed)
            throw GuestThrow{thrown};
    }
}

} // namespace glass
