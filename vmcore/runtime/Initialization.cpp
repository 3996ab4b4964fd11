// JVMS 5.5. The steps cited are those of its procedure. Threads switch only between bytecodes, so the initialization
// lock that it speaks of is not needed.
#include "runtime/ClassEvents.h"
#include "runtime/Exceptions.h"
#include "runtime/Linking.h"
#include "runtime/Loading.h"
#include "runtime/Recording.h"
#include "runtime/Strings.h"
#include "runtime/Tasks.h"

#include <algorithm>
#include <fmt/core.h>

namespace glass {
namespace {

constexpr std::string_view initializerError = "java/lang/ExceptionInInitializerError";

const Method* initializerOf(const Class& type)
{
    return type.declaredMethod("<clinit>", "()V");
}

bool hasDefaultMethods(const Class& interface)
{
    return std::any_of(interface.methods.begin(), interface.methods.end(),
                       [](const Method& method) { return !method.flags.isAbstract() && !method.flags.isStatic(); });
}

// Step 7: the superclass, then the superinterfaces that have default methods, each after its own.
void addInterfacesToInitialize(const Class& type, std::vector<const Class*>& order)
{
    for (const Class* interface : type.interfaces) {
        addInterfacesToInitialize(*interface, order);
        if (hasDefaultMethods(*interface))
            order.push_back(interface);
    }
}

std::vector<const Class*> initializedBefore(const Class& type)
{
    std::vector<const Class*> order;
    if (type.superclass && !type.isInterface()) {
        order.push_back(type.superclass);
        addInterfacesToInitialize(type, order);
    }
    return order;
}

// Steps 10 and 12.
void finish(Vm& vm, const Class& type, ClassStatus status)
{
    vm.stateOf(type).status = status;
    vm.stateOf(type).initializer = ThreadId::None;
    noteMilestone(vm, type, Milestone::EndInitializing);
    wakeAll(vm, Wait::ClassInitialization);
    if (status == ClassStatus::Initialized)
        announce(vm, type, ClassPhase::Initialize);
}

// What later attempts get as their cause. It describes the exception instead of holding it, as HotSpot's does.
void rememberFailure(Vm& vm, const Class& type, Ref exception)
{
    const std::string description = fmt::format("Exception {} [in thread \"{}\"]", describeThrowable(vm, exception),
                                                utf8Of(vm, vm.get<Ref>(vm.thread().object, "name")));
    const Ref record = newThrowable(vm, bootClass(vm, initializerError), description);
    vm.set(record, "backtrace", vm.get<Ref>(exception, "backtrace"));
    vm.set(record, "depth", vm.get<i32>(exception, "depth"));
    vm.stateOf(type).failure = vm.newHandle(type.loader, record);
}

void initializeFor(Vm& vm, const Class& type, const Class* subtype)
{
    if (vm.stateOf(type).status == ClassStatus::Initialized)
        return;
    link(vm, type);

    ClassState& state = vm.stateOf(type);
    if (state.status == ClassStatus::Initializing) {
        if (state.initializer == vm.schedule.current)
            return;                           // step 3
        block(vm, Wait::ClassInitialization); // step 2
        throw Suspended{};
    }
    if (state.status == ClassStatus::Failed) // step 5
        throw GuestException{std::string(error::NoClassDefFound), "Could not initialize class " + type.binaryName(),
                             vm.at(state.failure)};

    noteMilestone(vm, type, Milestone::BeginInitializing, subtype);
    // Most classes have no code to run, and need no task.
    const std::vector<const Class*> earlier = initializedBefore(type);
    if (!initializerOf(type) && std::all_of(earlier.begin(), earlier.end(), [&](const Class* other) {
            return vm.stateOf(*other).status == ClassStatus::Initialized;
        }))
        return finish(vm, type, ClassStatus::Initialized);

    state.status = ClassStatus::Initializing; // step 6
    state.initializer = vm.schedule.current;
    if (!vm.inSystemFrame())
        state.subject = Owner::Program;
    NativeState& task = pushTask(vm.thread(), Task::InitializeClass, !type.isOwn);
    task.numbers[0] = raw(type.id);
    task.references[0] = vm.at(type.mirror); // keeps the class loaded
    throw Suspended{};
}

} // namespace

void initialize(Vm& vm, const Class& type)
{
    initializeFor(vm, type, nullptr);
}

void runInitializeClass(NativeCall& call)
{
    enum Stage : u32 { Supertypes, RanInitializer };
    Vm& vm = call.vm;
    const Class& type = vm.type(static_cast<ClassId>(call.state().numbers[0]));

    if (const Ref exception = call.state().thrown; exception != Ref::Null) {
        finish(vm, type, ClassStatus::Failed);
        rememberFailure(vm, type, exception);
        if (vm.isInstance(exception, bootClass(vm, "java/lang/Error")))
            throw GuestThrow{exception};
        raise(initializerError, exception); // step 11
    }
    if (call.stage() == Supertypes) {
        call.state().catches = true;
        for (const Class* earlier : initializedBefore(type))
            initializeFor(vm, *earlier, &type);
        if (const Method* initializer = initializerOf(type))
            return call.invoke(RanInitializer, *initializer); // step 9
    }
    finish(vm, type, ClassStatus::Initialized);
}

} // namespace glass
