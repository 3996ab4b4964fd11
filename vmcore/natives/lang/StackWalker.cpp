// java.lang.StackWalker's natives. A walk happens inside callStackWalk, which calls back into Java with the first batch
// of frames and stays on the stack while Java asks for more. Its NativeState holds the cursor.
#include "natives/reflect/Reflection.h"

#include "runtime/Allocation.h"
#include "runtime/Backtrace.h"
#include "runtime/Loading.h"
#include "runtime/Mirrors.h"
#include "runtime/Strings.h"

#include <fmt/core.h>

namespace glass {

namespace {

// From StackStreamFactory and MethodHandleNatives.Constants.
enum Mode : i64 { ClassesOnly = 0x2, FindsCaller = 0x4, ShowsHidden = 0x20 };
enum MemberFlag : i32 { IsMethod = 0x10000, IsConstructor = 0x20000, CallerSensitive = 0x100000, Hidden = 0x400000 };
constexpr i32 referenceKindShift = 24;

enum Stage : u32 { Start, Walked };
enum Number : u8 { FramesLeft, Anchor };

constexpr std::string_view abstractWalker = "java/lang/StackStreamFactory$AbstractStackWalker";

struct Batch {
    i64 mode;
    i32 start;
    i32 end; // exclusive
    Ref buffer;
};

// JDK 17 and 21 keep a frame's method in a MemberName, which is filled in as resolution would.
void fillMemberName(Vm& vm, Ref member, const Method& method)
{
    const ReferenceKind kind = method.flags.isStatic() ? ReferenceKind::InvokeStatic : ReferenceKind::InvokeSpecial;
    vm.set(member, "clazz", mirrorOf(vm, *method.owner));
    vm.set(member, "name", intern(vm, method.name));
    vm.set(member, "type", intern(vm, method.descriptor));
    vm.set(member, "flags",
           method.flags.bits | (method.isConstructor() ? IsConstructor : IsMethod) | raw(kind) << referenceKindShift);
    vm.set(member, "vmtarget", static_cast<i32>(method.id));
}

Ref newResolvedMethod(Vm& vm, const Method& method)
{
    const Ref resolved = newObject(vm, bootClass(vm, "java/lang/invoke/ResolvedMethodName"));
    vm.set(resolved, "vmholder", mirrorOf(vm, *method.owner));
    vm.set(resolved, "vmtarget", static_cast<i32>(method.id));
    return resolved;
}

const Method& methodOfInfo(const Vm& vm, Ref info)
{
    const Ref member = vm.get<Ref>(info, vm.hasField(info, "memberName") ? "memberName" : "classOrMemberName");
    return vm.method(static_cast<MethodId>(vm.get<i32>(nonNull(member), "vmtarget")));
}

void describeFrame(Vm& vm, const Batch& batch, u32 index, const Frame& frame)
{
    const Method& method = *frame.method;
    const Ref mirror = mirrorOf(vm, *method.owner);
    if (vm.classOf(batch.buffer).component == vm.known.mirror)
        return vm.objects.putReferenceElement(batch.buffer, index, mirror);
    const Ref info = nonNull(vm.objects.element<Ref>(batch.buffer, index));
    const bool classOnly = (batch.mode & ClassesOnly) != 0;
    if (!classOnly)
        vm.set(info, "bci", i32{frame.pc});
    if (vm.hasField(info, "memberName"))
        return fillMemberName(vm, vm.get<Ref>(info, "memberName"), method);
    vm.set(info, "classOrMemberName", classOnly ? mirror : newResolvedMethod(vm, method));
    vm.set(info, "flags",
           (vm.get<i32>(info, "flags") & ~((1 << referenceKindShift) - 1)) | method.flags.bits |
               (method.isCallerSensitive() ? CallerSensitive : 0) | (method.isHidden() ? Hidden : 0));
}

// Returns how many frames it has put in the buffer.
i32 fill(NativeCall& call, const Batch& batch, i64& framesLeft)
{
    const bool findsCaller = (batch.mode & FindsCaller) != 0;
    const bool showsHidden = (batch.mode & ShowsHidden) != 0 && !findsCaller;
    const i32 end = std::min(batch.end, static_cast<i32>(call.vm.objects.arrayLength(nonNull(batch.buffer))));
    i32 index = batch.start;
    for (; index >= 0 && index < end && framesLeft > 0; --framesLeft) {
        const Frame& frame = call.thread.stack.frames()[framesLeft - 1];
        if (frame.isTask() || (frame.method->isHidden() && !showsHidden))
            continue;
        if (findsCaller && index == batch.start && frame.method->isCallerSensitive())
            raise(error::UnsupportedOperation,
                  fmt::format("StackWalker::getCallerClass called from @CallerSensitive '{}' method",
                              frame.method->externalName()));
        describeFrame(call.vm, batch, static_cast<u32>(index++), frame);
    }
    return index - batch.start;
}

bool isWalkerFrame(const Frame& frame)
{
    if (frame.isTask())
        return false;
    const Class& type = *frame.method->owner;
    return type.name == "java/lang/StackWalker" || type.name == abstractWalker ||
           type.file->superName == abstractWalker;
}

// Where the JDK's walker once spoke of indexes, it now speaks of counts.
enum class Protocol : u8 { Indexes, Counts };

Ref walk(NativeCall& call, Ref walker, const Batch& batch, i32 skipped, i32 size, Protocol protocol)
{
    if (call.stage() == Walked)
        return call.state().result.slot.as<Ref>();
    const std::span<const Frame> frames = call.thread.stack.frames();
    i64 framesLeft = std::ssize(frames);
    while (framesLeft > 0 && isWalkerFrame(frames[framesLeft - 1]))
        --framesLeft;
    framesLeft -= std::max(skipped, 0);
    const i32 count = fill(call, batch, framesLeft);
    const i64 anchor = std::ssize(call.thread.natives);
    call.state().numbers[FramesLeft] = framesLeft;
    call.state().numbers[Anchor] = anchor;
    call.invoke(
        Walked, call.method->owner->method("doStackWalk"),
        {walker, anchor, skipped, protocol == Protocol::Counts ? count : size, batch.start, batch.start + count});
    return Ref::Null;
}

i32 fetch(NativeCall& call, i64 anchor, const Batch& batch)
{
    std::vector<NativeState>& states = call.thread.natives;
    if (anchor < 1 || anchor > std::ssize(states) || states[anchor - 1].numbers[Anchor] != anchor ||
        states[anchor - 1].numbers[FramesLeft] > call.thread.stack.depth())
        raise(error::Internal, "doStackWalk: corrupted buffers");
    return fill(call, batch, states[anchor - 1].numbers[FramesLeft]);
}

void expandStackFrameInfo(NativeCall& call, Ref info)
{
    Vm& vm = call.vm;
    const Method& method = methodOfInfo(vm, info);
    vm.set(info, "name", intern(vm, method.name));
    if (vm.get<Ref>(info, "type") == Ref::Null)
        vm.set(info, "type", intern(vm, method.descriptor));
}

void initStackTraceElement(NativeCall& call, Ref element, Ref info)
{
    describeLocation(call.vm, nonNull(element),
                     {&methodOfInfo(call.vm, nonNull(info)), static_cast<u16>(call.vm.get<i32>(info, "bci"))});
}

} // namespace

// The two references after `skipped` are a continuation and its scope. Virtual threads here have a stack of their own.
void bindStackWalker(NativeTable& table)
{
    table.forClass("java/lang/StackStreamFactory").add("checkStackWalkModes", [](NativeCall&) { return true; });
    table.forClass(abstractWalker)
        .add("callStackWalk",
             [](NativeCall& call, Ref self, i64 mode, i32 skipped, i32 size, i32 start, Ref buffer) {
                 return walk(call, self, {mode, start, start + size, buffer}, skipped, size, Protocol::Indexes);
             })
        .add("callStackWalk",
             [](NativeCall& call, Ref self, i64 mode, i32 skipped, Ref, Ref, i32 size, i32 start, Ref buffer) {
                 return walk(call, self, {mode, start, start + size, buffer}, skipped, size, Protocol::Indexes);
             })
        .add("callStackWalk",
             [](NativeCall& call, Ref self, i32 mode, i32 skipped, Ref, Ref, i32 size, i32 start, Ref buffer) {
                 return walk(call, self, {mode, start, size, buffer}, skipped, size, Protocol::Counts);
             })
        .add("fetchStackFrames",
             [](NativeCall& call, Ref, i64 mode, i64 anchor, i32 size, i32 start, Ref buffer) {
                 return start + fetch(call, anchor, {mode, start, start + size, buffer});
             })
        .add("fetchStackFrames", [](NativeCall& call, Ref, i32 mode, i64 anchor, i32, i32 size, i32 start, Ref buffer) {
            return fetch(call, anchor, {mode, start, size, buffer});
        });
    table.forClass("java/lang/StackFrameInfo").add("expandStackFrameInfo", expandStackFrameInfo);
    table.forClass("java/lang/StackTraceElement").add("initStackTraceElement", initStackTraceElement);
}

} // namespace glass
