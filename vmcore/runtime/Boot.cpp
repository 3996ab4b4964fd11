#include "runtime/Boot.h"

#include "runtime/Allocation.h"
#include "runtime/Derivation.h"
#include "runtime/Exceptions.h"
#include "runtime/JavaThreads.h"
#include "runtime/Linking.h"
#include "runtime/Loading.h"
#include "runtime/Members.h"
#include "runtime/Mirrors.h"
#include "runtime/Strings.h"
#include "runtime/Tasks.h"
#include "runtime/Vm.h"

#include <fmt/core.h>

namespace glass {
namespace {

[[noreturn]] void failToBoot(const Vm& vm, std::string_view reason)
{
    throw InputError(fmt::format("the JDK in {} failed to start: {}", vm.host.jdk().home(), reason));
}

// Static fields follow java.lang.Class's instance fields, and its own supertypes have some: so measure it first.
u32 measureMirror(const Vm& vm)
{
    Class mirror;
    mirror.name = "java/lang/Class";
    const std::optional<ImageClass> found = vm.host.jdk().findClass(mirror.name);
    if (!found)
        failToBoot(vm, "it has no java.lang.Class");
    mirror.file = parseClassFile(found->bytes, nullptr, Trust::Jdk);
    addFields(vm, mirror);
    return mirror.layout.size;
}

void createTables(Vm& vm)
{
    vm.classes.resize(1);
    vm.shapes.resize(1);
    vm.methods.edit().resize(1);
    vm.handles.resize(1);
    vm.loaders.push_back({.kind = Loader::Kind::Bootstrap, .name = "bootstrap"});
    vm.modules.edit() = {{}, {.name = "java.base"}};
}

void loadFirstClasses(Vm& vm)
{
    Known& known = vm.known;
    known.mirrorInstanceSize = measureMirror(vm);
    known.object = &bootClass(vm, "java/lang/Object");
    known.mirror = &bootClass(vm, "java/lang/Class");
    known.mirroredClass = vm.heap.knownOffsets().mirroredClass = known.mirror->field("mirroredClass").offset;
    for (size_t index = 1; index < vm.classes.size(); ++index)
        createMirror(vm, *vm.classes[index].type);

    known.cloneable = &bootClass(vm, "java/lang/Cloneable");
    known.serializable = &bootClass(vm, "java/io/Serializable");
    known.objectArray = &arrayClassOf(vm, *known.object);
    for (u8 code = raw(BasicType::Boolean); code <= raw(BasicType::Long); ++code) {
        known.primitives[code] = &createPrimitiveClass(vm, BasicType{code});
        known.primitiveArrays[code] = &arrayClassOf(vm, *known.primitives[code]);
    }
    known.primitives[raw(BasicType::Void)] = &createPrimitiveClass(vm, BasicType::Void);
}

void findKnownFields(Vm& vm)
{
    Known& known = vm.known;
    known.string = &bootClass(vm, "java/lang/String");
    known.throwable = &bootClass(vm, "java/lang/Throwable");
    known.classLoader = &bootClass(vm, "java/lang/ClassLoader");
    known.thread = &bootClass(vm, "java/lang/Thread");
    known.reference = &bootClass(vm, "java/lang/ref/Reference");
    known.stringValue = known.string->field("value").offset;
    known.stringCoder = known.string->field("coder").offset;
    known.methodHandleForm = bootClass(vm, "java/lang/invoke/MethodHandle").field("form").offset;
    known.lambdaFormEntry = bootClass(vm, "java/lang/invoke/LambdaForm").field("vmentry").offset;
    known.memberNameTarget = bootClass(vm, "java/lang/invoke/MemberName").field("vmtarget").offset;

    KnownOffsets& offsets = vm.heap.knownOffsets();
    offsets.loaderId = known.classLoader->field("loaderId").offset;
    offsets.referent = known.referent = known.reference->field("referent").offset;
    offsets.discovered = known.reference->field("discovered").offset;
    offsets.next = known.reference->field("next").offset;
    offsets.timestamp = bootClass(vm, "java/lang/ref/SoftReference").field("timestamp").offset;
}

void initializeAll(Vm& vm, std::initializer_list<std::string_view> names)
{
    for (const std::string_view name : names)
        initialize(vm, bootClass(vm, name));
}

// The library leaves these for the VM to fill in after their class's initializer has run.
void describePlatform(Vm& vm)
{
    const Class& constants = bootClass(vm, "jdk/internal/misc/UnsafeConstants");
    initialize(vm, constants);
    vm.setStatic(constants.field("ADDRESS_SIZE0"), i32{8});
    vm.setStatic(constants.field("PAGE_SIZE"), i32{4096});
    vm.setStatic(constants.field("BIG_ENDIAN"), std::endian::native == std::endian::big);
    vm.setStatic(constants.field("UNALIGNED_ACCESS"), true);
}

// Step 0 is here. The boot is the same for every seed, and the clock runs on.
void finishBoot(NativeCall& call)
{
    Vm& vm = call.vm;
    const Ref spare = newThrowable(vm, bootClass(vm, error::OutOfMemory), "Java heap space");
    vm.known.outOfMemoryError = vm.newHandle(LoaderId::Bootstrap, spare);
    vm.schedule.clockOffset += static_cast<i64>(std::exchange(vm.steps, 0));
    vm.schedule.seeded = vm.options.seed != 0;
    vm.schedule.random = Random(vm.options.seed);
    vm.booted = true;
    call.state() = {.task = Task::Launch};
    call.leave();
}

} // namespace

void beginBoot(Vm& vm)
{
    createTables(vm);
    pushTask(createThread(vm, Ref::Null), Task::Boot, true);
    reschedule(vm);
    loadFirstClasses(vm);
    findKnownFields(vm);
}

void runBoot(NativeCall& call)
{
    enum Stage : u32 { SystemGroup, MainGroup, MainThread, Phase1, Phase2, Phase3, Settle };
    Vm& vm = call.vm;
    if (call.state().thrown != Ref::Null)
        failToBoot(vm, describeThrowable(vm, call.state().thrown));
    call.state().catches = true;
    const Class& system = bootClass(vm, "java/lang/System");
    const Class& groupClass = bootClass(vm, "java/lang/ThreadGroup");

    switch (call.stage()) {
    case SystemGroup: {
        initializeAll(vm, {"java/lang/String", "java/lang/System", "java/lang/Class", "java/lang/ThreadGroup"});
        const Ref group = call.state().references[0] = newObject(vm, groupClass);
        return call.invoke(MainGroup, groupClass.method("<init>", "()V"), {group});
    }
    case MainGroup: {
        const Ref group = newObject(vm, groupClass);
        vm.known.mainThreadGroup = vm.newHandle(LoaderId::Bootstrap, group);
        const Value parent = call.state().references[0];
        const Value name = newString(vm, "main");
        if (const Method* constructor =
                groupClass.declaredMethod("<init>", "(Ljava/lang/Void;Ljava/lang/ThreadGroup;Ljava/lang/String;)V"))
            return call.invoke(MainThread, *constructor, {group, Ref::Null, parent, name});
        return call.invoke(MainThread, groupClass.method("<init>", "(Ljava/lang/ThreadGroup;Ljava/lang/String;)V"),
                           {group, parent, name});
    }
    case MainThread:
        initialize(vm, *vm.known.thread);
        return attachThread(call, Phase1, vm.at(vm.known.mainThreadGroup), "main");
    case Phase1: // properties and the standard streams
        publishStatus(vm, call.thread);
        initializeAll(vm, {"java/lang/Module"});
        describePlatform(vm);
        initializeAll(vm, {"java/lang/reflect/Method", "java/lang/ref/Reference", "java/lang/ref/Finalizer"});
        return call.invoke(Phase2, system.method("initPhase1"));
    case Phase2: // the module system
        initializeAll(vm, {error::OutOfMemory, error::StackOverflow, "java/lang/ExceptionInInitializerError",
                           "java/lang/invoke/MethodHandle", "java/lang/invoke/MemberName",
                           "java/lang/invoke/MethodHandleNatives"});
        return call.invoke(Phase3, system.method("initPhase2"), {true, false});
    case Phase3: // the system class loader
        if (call.state().result.slot.as<i32>() != 0)
            failToBoot(vm, "its module system could not be set up");
        return call.invoke(Settle, system.method("initPhase3"));
    default:
        // The JDK's own threads go to sleep before the program starts, so that they take none of its first steps.
        if (vm.schedule.ready.empty())
            return finishBoot(call);
        block(vm, Wait::Sleep, deadlineIn(vm, 1000));
        return call.continueAt(Settle);
    }
}

} // namespace glass
