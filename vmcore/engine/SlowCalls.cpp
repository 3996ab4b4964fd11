// The five invoke instructions in full (JVMS 6.5). Each also links its Op, so that the next call is quick.
#include "engine/SlowPath.h"
#include "engine/Translator.h"
#include "runtime/DynamicLinking.h"
#include "runtime/Invocation.h"
#include "runtime/Resolution.h"
#include "runtime/Selection.h"
#include "runtime/Vm.h"

#include <fmt/core.h>

namespace glass {
namespace {

// Calls of other methods fail, and stay in the slow path.
bool canBeEntered(const Method& method)
{
    return (method.isNative || method.info->hasCode()) && !method.isSignaturePolymorphic &&
           method.frameSlots() <= largestFrame;
}

void checkStatic(Opcode opcode, const Method& method)
{
    if (method.flags.isStatic() == (opcode == Opcode::invokestatic))
        return;
    const std::string_view expectation = opcode == Opcode::invokestatic    ? "Expected static"
                                         : opcode == Opcode::invokevirtual ? "Expecting non-static"
                                                                           : "Expected instance not static";
    raise(error::IncompatibleClassChange, fmt::format("{} method '{}'", expectation, method.externalName()));
}

} // namespace

void SlowPath::invoke()
{
    const Opcode opcode = instruction_.general;
    if (opcode == Opcode::invokedynamic)
        return invokeInvoker(resolveCallSite(vm_, method_, op_.pc, instruction_.index), false);
    const Resolution resolution = resolveMethod(vm_, class_, instruction_.index);
    if (resolution.isInvoker && opcode != Opcode::invokestatic)
        return invokeInvoker(resolution, true);

    const Method& resolved = *resolution.method;
    if (resolution.isInvoker)
        raise(error::IncompatibleClassChange, "Expected static method, but it is signature polymorphic");
    checkStatic(opcode, resolved);
    if (resolved.isSignaturePolymorphic)
        return invokeDispatcher(resolved);
    if (opcode == Opcode::invokestatic) {
        linkTo(handlers::invokeStatic(initializeFor(*resolved.owner)), resolved);
        op_.z = static_cast<i32>(resolved.owner->id);
        return enter(resolved);
    }

    if (referenceAt(op_.a) == Ref::Null)
        return fail(error::NullPointer);
    const Class& named = resolveClass(vm_, class_, class_.file->pool.memberRef(instruction_.index).classIndex);
    if (opcode == Opcode::invokeinterface || (opcode == Opcode::invokevirtual && needsSelection(resolved)))
        return invokeSelected(named, resolved);
    const Method& callee = opcode == Opcode::invokespecial ? selectSpecial(class_, named, resolved) : resolved;
    const bool isObjects = pace_ == Pace::Fused && callee.owner == vm_.known.object && callee.isConstructor();
    linkTo(isObjects ? handlers::initializeObject() : handlers::invokeDirect(), callee);
    enter(callee);
}

void SlowPath::invokeInvoker(const Resolution& site, bool hasReceiver)
{
    if (hasReceiver)
        nonNull(referenceAt(op_.a));
    // An invoker that wants no appendix takes this slot for a local, or leaves it alone.
    slot(op_.a + op_.c) = Slot::of(vm_.at(site.object));
    linkTo(handlers::invokeWithAppendix(hasReceiver), *site.method);
    op_.x = static_cast<i32>(site.object);
    enter(*site.method);
}

void SlowPath::invokeSelected(const Class& named, const Method& resolved)
{
    // Sites share what is selected for a method, unless one has to check the receiver for another interface.
    constexpr u32 siteBit = 1U << 31;
    const bool isInterfaceCall = instruction_.general == Opcode::invokeinterface;
    const bool isShared = isInterfaceCall ? &named == resolved.owner : !resolved.owner->isInterface();
    const auto selector = static_cast<Selector>(isShared ? raw(resolved.id) : raw(cache_.offsetOf(&op_)) | siteBit);
    link(handlers::invokeSelected());
    op_.z = static_cast<i32>(selector);
    enter(select(vm_.classOf(referenceAt(op_.a)), named, resolved, selector));
}

const Method& SlowPath::select(const Class& receiver, const Class& named, const Method& resolved, Selector selector)
{
    if (const CodeOffset known = CodeCache::selection(cache_.base(), receiver.id, selector); known != CodeOffset::None)
        return *cache_.at<Translation>(known)->method;
    // The verifier lets any object pass for an interface.
    if (named.isInterface() && !receiver.isAssignableTo(named))
        raise(error::IncompatibleClassChange, fmt::format("Class {} does not implement the requested interface {}",
                                                          receiver.binaryName(), named.binaryName()));
    const Method& selected = selectMethod(receiver, resolved);
    if (named.isInterface() && !selected.flags.isPublic() && !selected.flags.isPrivate())
        raise(error::IllegalAccess, fmt::format("'{}'", selected.externalName()));
    if (canBeEntered(selected))
        cache_.addSelection(receiver.id, selector, cache_.offsetOf(&Translator::translationOf(vm_, cache_, selected)));
    return selected;
}

void SlowPath::invokeDispatcher(const Method& dispatcher)
{
    const Known& known = vm_.known;
    const Dispatcher first = dispatcherOf(dispatcher);
    link(first == Dispatcher::InvokeBasic    ? handlers::invokeBasic()
         : first == Dispatcher::LinkToDirect ? handlers::linkToDirect()
                                             : handlers::linkToSelected());
    op_.d = dispatcher.name != "linkToStatic";
    op_.x = static_cast<i32>(known.methodHandleForm);
    op_.y = static_cast<i32>(known.lambdaFormEntry);
    op_.z = static_cast<i32>(known.memberNameTarget);

    // One dispatcher may lead to another, when a lambda form is interpreted.
    const Method* callee = &dispatcher;
    u32 end = op_.a + op_.c;
    for (Dispatcher kind = first; kind != Dispatcher::None; kind = dispatcherOf(*callee)) {
        Ref member = Ref::Null;
        if (kind == Dispatcher::InvokeBasic) {
            const Ref form = vm_.objects.get<Ref>(nonNull(referenceAt(op_.a)), known.methodHandleForm);
            member = vm_.objects.get<Ref>(form, known.lambdaFormEntry);
        } else {
            member = referenceAt(--end);
        }
        callee = &vm_.method(vm_.objects.get<MethodId>(nonNull(member), known.memberNameTarget));
        if (!callee->flags.isStatic())
            nonNull(referenceAt(op_.a));
        if (kind == Dispatcher::LinkToSelected)
            callee =
                &select(vm_.classOf(referenceAt(op_.a)), *callee->owner, *callee, static_cast<Selector>(callee->id));
    }
    if (canBeEntered(*callee))
        Translator::translationOf(vm_, cache_, *callee);
    enter(*callee);
}

void SlowPath::linkTo(Handler handler, const Method& callee)
{
    if (!canBeEntered(callee))
        return;
    link(handler);
    op_.y = static_cast<i32>(cache_.offsetOf(&Translator::translationOf(vm_, cache_, callee)));
}

void SlowPath::enter(const Method& callee)
{
    Frame& caller = stack_.top();
    caller.resume = raw(cache_.offsetOf(&op_));
    caller.clear(Frame::Begun);
    pushFrame(vm_, callee, caller.base + op_.a);
}

} // namespace glass
