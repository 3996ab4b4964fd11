#include "inspect/RequestView.h"

#include "base/Text.h"
#include "classfile/Descriptor.h"
#include "inspect/Reading.h"
#include "runtime/Loading.h"

namespace glass {
namespace {

using Way = RequestView::Hop::Way;

const Module* builtInModuleOf(const Vm& vm, std::string_view className)
{
    for (const Loader& loader : vm.loaders) {
        if (!loader.isBuiltIn())
            continue;
        if (const auto found = loader.packages->find(packageOf(className)); found != loader.packages->end())
            return &(*vm.modules)[raw(found->second.module)];
    }
    return nullptr;
}

Way wayOfFirst(const Vm& vm, const DelegationPath& path)
{
    const bool isFromJdk = path.asker != ClassId::None && vm.type(path.asker).isTrusted;
    // By default the context loader is the application's, which the JDK also asks for reasons of its own.
    const bool isByChoice = isFromJdk && (!vm.loader(path.hops.front().loader).isBuiltIn() ||
                                          vm.type(path.asker).name.starts_with("java/util/ServiceLoader"));
    return path.startsAtContextLoader && isByChoice ? Way::ContextLoader : Way::First;
}

Way wayOfAnswer(const Vm& vm, const DelegationPath& path, const Class* found)
{
    const History* history = found ? vm.stateOf(*found).history.get() : nullptr;
    if (found && (!history || (*history)[Milestone::Load].value_or(Moment()).step < path.began.step))
        return Way::Known;
    return skippedParent(vm, path) ? Way::ChildFirst : Way::Defined;
}

} // namespace

bool skippedParent(const Vm& vm, const DelegationPath& path)
{
    const std::vector<DelegationHop>& hops = path.hops;
    return hops.size() > 1 && hops[1].result == DelegationResult::Found && !vm.loader(hops[1].loader).isBuiltIn();
}

RequestView inspectRequest(const Vm& vm, const DelegationPath& path)
{
    if (path.hops.empty())
        return {};
    const std::string name = slashed(path.className);
    const Module* module = builtInModuleOf(vm, name);
    RequestView request{.className = path.className,
                        .asker = path.asker == ClassId::None ? "" : readableClass(vm.type(path.asker).name),
                        .module = module ? module->name : "",
                        .cause = inspectCause(vm, path.began)};
    std::vector<LoaderId> waiting;
    for (const DelegationHop& hop : path.hops) {
        Way way = Way::Missed;
        if (hop.result == DelegationResult::Asked) {
            const Loader* child = waiting.empty() ? nullptr : &vm.loader(waiting.back());
            way = !child                                                         ? wayOfFirst(vm, path)
                  : child->isBuiltIn() && module && module->loader == hop.loader ? Way::Module
                  : child->parent == hop.loader                                  ? Way::Parent
                                                                                 : Way::Other;
            waiting.push_back(hop.loader);
        } else {
            std::erase(waiting, hop.loader);
        }
        if (hop.result == DelegationResult::Found) {
            const Class* found = findLoadedClass(vm, hop.loader, name);
            request.found = found ? found->id : ClassId::None;
            way = wayOfAnswer(vm, path, found);
        }
        request.hops.push_back({hop.loader, hop.result, way, hop.step});
    }
    return request;
}

} // namespace glass
