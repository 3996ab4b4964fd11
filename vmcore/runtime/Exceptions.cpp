#include "runtime/Exceptions.h"

#include "runtime/Allocation.h"
#include "runtime/Backtrace.h"
#include "runtime/Invocation.h"
#include "runtime/Linking.h"
#include "runtime/Loading.h"
#include "runtime/Strings.h"
#include "runtime/Tasks.h"
#include "runtime/Vm.h"

namespace glass {
namespace {

// The verifier has had the loader load every class that a handler names, so no Java code need run here. For the JDK's
// classes, which are not verified, the name decides.
bool catches(const Vm& vm, const Class& referrer, u16 catchType, const Class& thrown)
{
    if (catchType == 0)
        return true;
    const std::string_view name = referrer.file->pool.className(catchType);
    for (const Class* type : thrown.ancestry) {
        if (type->name != name && !(type == &referrer && catchType == referrer.file->thisClass))
            continue;
        const Class* meant = type == &referrer ? type : findLoadedClass(vm, referrer.loader, name);
        if (!meant || meant == type)
            return true;
    }
    return false;
}

std::optional<u16> findHandler(const Vm& vm, const Frame& frame, const Class& thrown)
{
    if (frame.has(Frame::NeedsLock))
        return std::nullopt; // the method has not started
    for (const ExceptionHandler& handler : frame.method->info->code.handlers)
        if (handler.covers(frame.pc) && catches(vm, *frame.method->owner, handler.catchType, thrown))
            return handler.handlerPc;
    return std::nullopt;
}

// With the stack or the heap exhausted no constructor can run, so these two are made directly, as in HotSpot.
Ref newExhaustionError(Vm& vm, const GuestException& error)
{
    try {
        const auto* message = std::get_if<std::string>(&error.argument);
        const Ref exception = newThrowable(vm, bootClass(vm, error.className),
                                           message ? std::optional<std::string_view>(*message) : std::nullopt,
                                           vm.inSystemFrame() ? Owner::Library : Owner::Program);
        fillInStackTrace(vm, exception);
        return exception;
    } catch (const GuestException&) {
        check(vm.known.outOfMemoryError != Handle::None, "memory does not run out before the JDK has started");
        return vm.at(vm.known.outOfMemoryError);
    }
}

void startConstructing(Vm& vm, const GuestException& exception)
{
    const Class& type = bootClass(vm, exception.className);
    constexpr std::string_view descriptors[] = {"()V", "(Ljava/lang/String;)V", "(I)V", "(Ljava/lang/Throwable;)V"};
    const Method* constructor = type.declaredMethod("<init>", descriptors[exception.argument.index()]);
    check(constructor != nullptr, "an exception that the VM throws has the constructor that it wants");

    NativeState state{.task = Task::ConstructException, .numbers = {raw(constructor->id)}};
    state.references[0] = exception.cause;
    if (const auto* message = std::get_if<std::string>(&exception.argument))
        state.result = newString(vm, *message);
    else if (const auto* number = std::get_if<i32>(&exception.argument))
        state.result = *number;
    else if (const auto* wrapped = std::get_if<Ref>(&exception.argument))
        state.result = *wrapped;
    pushTask(vm.thread(), state.task, vm.inSystemFrame()) = state;
}

} // namespace

void throwException(Vm& vm, Ref exception)
{
    Thread& thread = vm.thread();
    const Class& type = vm.classOf(exception);
    bool announced = !vm.events.wants<ExceptionThrown>();
    for (;; discardFrame(vm)) {
        check(thread.stack.depth() > 0, "a thread's bottom frame catches every exception");
        Frame& frame = thread.stack.top();
        // One that the library throws concerns the program from the moment that it reaches the program's code.
        if (!announced && !frame.isTask() && vm.events.wants<ExceptionThrown>(frame.owner())) {
            vm.events.send(ExceptionThrown{frame.method->id, frame.pc, vm.objects.idOf(exception), type.id},
                           frame.owner());
            announced = true;
        }
        if (frame.has(Frame::Started) && thread.natives.back().catches) {
            thread.natives.back().catches = false;
            thread.natives.back().thrown = exception;
            return;
        }
        if (const std::optional<u16> handler = frame.isBytecode() ? findHandler(vm, frame, type) : std::nullopt) {
            frame.pc = *handler;
            frame.clear(Frame::Begun);
            thread.stack.slotsOf(frame)[frame.method->localSlots()] = Slot::of(exception);
            return vm.events.send(ExceptionCaught{frame.method->id, frame.pc, vm.objects.idOf(exception), type.id},
                                  frame.owner());
        }
    }
}

bool wouldReachOwnCode(const Vm& vm, const Class& thrown)
{
    const Thread& thread = vm.thread();
    auto native = thread.natives.rbegin();
    const std::span<const Frame> frames = thread.stack.frames();
    for (auto frame = frames.rbegin(); frame != frames.rend(); ++frame) {
        if (frame->has(Frame::Own) && !frame->isTask())
            return true;
        if (frame->has(Frame::Started) ? native++->catches : frame->isBytecode() && findHandler(vm, *frame, thrown))
            break;
    }
    return false;
}

void throwNew(Vm& vm, const GuestException& exception)
{
    if (exception.className == error::StackOverflow || exception.className == error::OutOfMemory)
        return throwException(vm, newExhaustionError(vm, exception));
    try {
        startConstructing(vm, exception);
    } catch (const GuestException& instead) {
        check(instead.className == error::OutOfMemory, "an exception that the VM throws exists in the JDK");
        throwNew(vm, instead);
    }
}

void runConstructException(NativeCall& call)
{
    enum Stage : u32 { Construct, Throw };
    Vm& vm = call.vm;
    if (call.stage() == Construct) {
        const Method& constructor = vm.method(static_cast<MethodId>(call.state().numbers[0]));
        initialize(vm, *constructor.owner);
        const Owner owner = vm.inSystemFrame() ? Owner::Library : Owner::Program;
        const Ref exception = newObject(vm, *constructor.owner, Collect::Never, owner);
        call.state().references[1] = exception;
        const Value arguments[] = {exception, call.state().result};
        return call.invoke(Throw, constructor, std::span(arguments, constructor.argumentSlots));
    }
    const Ref exception = call.state().references[1];
    if (const Ref cause = call.state().references[0]; cause != Ref::Null)
        vm.set(exception, "cause", cause);
    discardFrame(vm);
    throwException(vm, exception);
    call.leave();
}

Ref newThrowable(Vm& vm, const Class& type, std::optional<std::string_view> message, Owner owner)
{
    const Ref exception = newObject(vm, type, Collect::Never, owner);
    const auto initialValue = [&](std::string_view name) {
        return vm.getStatic(vm.known.throwable->field(name)).slot.as<Ref>();
    };
    vm.set(exception, "detailMessage", message ? newString(vm, *message) : Ref::Null);
    vm.set(exception, "cause", exception);
    vm.set(exception, "stackTrace", initialValue("UNASSIGNED_STACK"));
    vm.set(exception, "suppressedExceptions", initialValue("SUPPRESSED_SENTINEL"));
    return exception;
}

std::string describeThrowable(const Vm& vm, Ref exception)
{
    const Ref message = vm.get<Ref>(exception, "detailMessage");
    return vm.classOf(exception).binaryName() + (message == Ref::Null ? "" : ": " + utf8Of(vm, message));
}

} // namespace glass
