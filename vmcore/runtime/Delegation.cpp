#include "runtime/Delegation.h"

#include "base/Text.h"
#include "runtime/Loading.h"
#include "runtime/Mirrors.h"
#include "runtime/Recording.h"
#include "runtime/Strings.h"
#include "runtime/Vm.h"

#include <ranges>

namespace glass {
namespace {

// The class whose code is asking the top frame's loader, be it through Class.forName or by a symbolic reference.
ClassId askerOf(const Vm& vm)
{
    for (const Frame& frame : std::views::reverse(vm.thread().stack.frames()) | std::views::drop(1))
        if (!frame.isTask() && frame.method->owner != vm.known.mirror)
            return frame.method->owner->id;
    return ClassId::None;
}

bool isUnderWay(const Vm& vm, const Moment& moment)
{
    const Moment now = momentOf(vm);
    return now.method == moment.method && now.pc == moment.pc;
}

// Linking one of the program's classes takes further requests, which must not hide the one that brought it.
bool servesLastRequest(const Vm& vm)
{
    const DelegationPath& last = vm.lastRequest;
    if (last.hops.empty() || last.hops.back().result != DelegationResult::Found || !vm.inSystemFrame() ||
        !isUnderWay(vm, last.began) || !vm.loader(last.hops.back().loader).isAlive)
        return false;
    const Class* type = findLoadedClass(vm, last.hops.back().loader, slashed(last.className));
    return type && type->isOwn && vm.stateOf(*type).status < ClassStatus::Initializing;
}

void noteHop(Vm& vm, OpenRequest& request, DelegationResult result)
{
    request.path.hops.push_back({request.loader, result, vm.eventStep()});
    if (request.subject == Owner::Program && !request.isIncidental)
        vm.lastRequest = request.path;
    vm.events.send(LoaderConsulted{request.path.className, request.loader, result}, request.subject);
}

} // namespace

bool answersRequests(const Method& method)
{
    if (method.owner->shape.kind != ShapeKind::Loader || !method.descriptor.starts_with("(Ljava/lang/String;") ||
        !method.descriptor.ends_with(")Ljava/lang/Class;"))
        return false;
    // The built-in loaders call each other through loadClassOrNull.
    if (method.flags.isStatic())
        return method.owner->isTrusted && method.name == "findBootstrapClassOrNull";
    return method.name == "loadClass" || (method.owner->isTrusted && method.name == "loadClassOrNull");
}

void noteRequest(Vm& vm)
{
    Thread& thread = vm.thread();
    const Frame& frame = thread.stack.top();
    const Slot* arguments = thread.stack.slotsOf(frame);
    const bool isStatic = frame.method->flags.isStatic();
    const Ref name = arguments[isStatic ? 0 : 1].as<Ref>();
    if (!vm.booted || name == Ref::Null)
        return;

    OpenRequest request{.path = {utf8Of(vm, name)},
                        .loader = isStatic ? LoaderId::Bootstrap : loaderIdOf(vm, arguments[0].as<Ref>()),
                        .depth = thread.stack.depth()};
    request.subject = vm.loader(request.loader).kind >= Loader::Kind::Application ? Owner::Program : Owner::Library;
    if (!thread.requests.empty() && thread.requests.back().path.className == request.path.className) {
        const OpenRequest& asker = thread.requests.back();
        if (asker.loader == request.loader)
            return; // one of a loader's methods has called another
        request.subject = asker.subject;
        request.path = asker.path;
    } else {
        request.path.began = momentOf(vm, request.depth - 1);
        request.path.asker = askerOf(vm);
        request.path.startsAtContextLoader = !isStatic && thread.object != Ref::Null &&
                                             vm.get<Ref>(thread.object, "contextClassLoader") == arguments[0].as<Ref>();
    }
    request.isIncidental = thread.requests.empty() ? servesLastRequest(vm) : thread.requests.back().isIncidental;
    noteHop(vm, thread.requests.emplace_back(std::move(request)), DelegationResult::Asked);
}

void noteAnswer(Vm& vm, Ref mirror)
{
    Thread& thread = vm.thread();
    if (thread.requests.empty() || thread.requests.back().depth != thread.stack.depth())
        return;
    OpenRequest request = std::move(thread.requests.back());
    thread.requests.pop_back();

    // A loader that only passes on what another found has nothing to report.
    if (mirror == Ref::Null)
        noteHop(vm, request, DelegationResult::Missed);
    else if (request.path.hops.back().result != DelegationResult::Found)
        noteHop(vm, request, DelegationResult::Found);
    if (!thread.requests.empty() && thread.requests.back().path.className == request.path.className)
        thread.requests.back().path = std::move(request.path);
    else if (mirror != Ref::Null)
        noteFound(vm, mirroredClass(vm, mirror), request.path);
}

bool isRequestedByProgram(const Vm& vm, std::string_view name)
{
    const std::vector<OpenRequest>& requests = vm.thread().requests;
    return !requests.empty() && requests.back().subject == Owner::Program &&
           requests.back().path.className == dotted(name);
}

} // namespace glass
