#include "natives/Natives.h"
#include "runtime/Access.h"
#include "runtime/Allocation.h"
#include "runtime/Backtrace.h"
#include "runtime/Mirrors.h"
#include "runtime/Vm.h"

namespace glass {
namespace {

// Calls `visit` with the class of each frame that counts as a caller, innermost first, until it returns true.
template <typename Visit>
void forEachCaller(const Thread& thread, u32 skipped, Visit visit)
{
    const std::span<const Frame> frames = thread.stack.frames();
    for (auto frame = frames.rbegin() + skipped; frame != frames.rend(); ++frame)
        if (!frame->isTask() && !isCallMachinery(*frame->method) && visit(*frame->method->owner))
            return;
}

// The first two frames are this native's, and that of the method which wants to know.
Ref getCallerClass(NativeCall& call)
{
    Ref caller = Ref::Null;
    forEachCaller(call.thread, 2, [&](const Class& type) {
        caller = mirrorOf(call.vm, type);
        return true;
    });
    return caller;
}

Ref latestUserDefinedLoader(NativeCall& call)
{
    Ref loader = Ref::Null;
    forEachCaller(call.thread, 1, [&](const Class& type) {
        if (!type.isTrusted && !type.skipsAccessChecks)
            loader = call.vm.at(call.vm.loader(type.loader).object);
        return loader != Ref::Null;
    });
    return loader;
}

Ref getClassContext(NativeCall& call, Ref)
{
    std::vector<Ref> mirrors;
    forEachCaller(call.thread, 1, [&](const Class& type) {
        mirrors.push_back(mirrorOf(call.vm, type));
        return false;
    });
    return newArrayOf(call.vm, *call.vm.known.mirror, mirrors);
}

bool areNestMates(NativeCall& call, Ref first, Ref second)
{
    Vm& vm = call.vm;
    return &nestHostOf(vm, mirroredClass(vm, first)) == &nestHostOf(vm, mirroredClass(vm, second));
}

} // namespace

// The natives with which the library asks who is calling it, and what they may do.
void bindCallers(NativeTable& table)
{
    table.forClass("jdk/internal/reflect/Reflection")
        .add("getCallerClass", getCallerClass)
        .add("areNestMates", areNestMates)
        .leaf("getClassAccessFlags",
              [](NativeCall& call, Ref mirror) -> i32 { return mirroredClass(call.vm, mirror).flags.bits; });
    table.forClass("jdk/internal/misc/VM").add("latestUserDefinedLoader0", latestUserDefinedLoader);
    table.forClass("java/lang/SecurityManager").add("getClassContext", getClassContext);
    // A null context is an all-powerful one. What a guest may touch is decided by the host, below the library.
    table.forClass("java/security/AccessController")
        .idle({"getStackAccessControlContext", "getInheritedAccessControlContext", "ensureMaterializedForStackWalk"})
        .add("getProtectionDomain",
             [](NativeCall& call, Ref mirror) { return call.vm.get<Ref>(mirror, "protectionDomain"); });
}

} // namespace glass
