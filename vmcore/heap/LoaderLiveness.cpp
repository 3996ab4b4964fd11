#include "heap/LoaderLiveness.h"

namespace glass {

LoaderLiveness::LoaderLiveness(const ObjectModel& model, Roots& roots) : model_(model), roots_(roots)
{
    for (const LoaderStatus loader : roots.loaders()) {
        waiting_.resize(std::max<size_t>(waiting_.size(), raw(loader.id) + 1));
        waiting_[raw(loader.id)] = true;
        if (loader.permanent)
            reach(loader.id);
    }
}

bool LoaderLiveness::visitNewRoots(RootVisitor& visitor)
{
    const size_t before = visited_;
    while (visited_ < live_.size())
        roots_.forEachLoaderRoot(live_[visited_++], visitor);
    return visited_ != before;
}

void LoaderLiveness::visitAllRoots(RootVisitor& visitor) const
{
    for (const LoaderId loader : live_)
        roots_.forEachLoaderRoot(loader, visitor);
}

void LoaderLiveness::unloadUnreached() const
{
    std::vector<LoaderId> loaders;
    for (u32 id = 0; id < waiting_.size(); ++id)
        if (waiting_[id])
            loaders.push_back(LoaderId(id));
    if (!loaders.empty())
        roots_.unloadLoaders(loaders);
}

} // namespace glass
