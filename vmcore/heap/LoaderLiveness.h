// Which class loaders a trace of the whole heap has reached. A loader's classes live and die with it (JLS 12.7), and
// what they refer to is traced only once the loader is known to live.
#pragma once

#include "heap/ObjectModel.h"
#include "heap/Roots.h"

namespace glass {

class LoaderLiveness {
public:
    LoaderLiveness(const ObjectModel& model, Roots& roots);

    // Notes the loaders that a reachable object keeps alive.
    void reach(Ref object, const Shape& shape)
    {
        reach(shape.loader);
        if (shape.kind == ShapeKind::Loader)
            reach(model_.get<LoaderId>(object, model_.offsets().loaderId));
        else if (const Shape* mirrored = shape.kind == ShapeKind::Mirror ? model_.mirroredShape(object) : nullptr)
            reach(mirrored->loader);
    }

    // Visits the roots of the loaders reached since the last call, and returns whether there were any.
    bool visitNewRoots(RootVisitor& visitor);
    void visitAllRoots(RootVisitor& visitor) const;
    void unloadUnreached() const;

private:
    void reach(LoaderId loader)
    {
        if (raw(loader) < waiting_.size() && waiting_[raw(loader)]) {
            waiting_[raw(loader)] = false;
            live_.push_back(loader);
        }
    }

    const ObjectModel& model_;
    Roots& roots_;
    std::vector<u8> waiting_; // by LoaderId: exists, and has not been reached
    std::vector<LoaderId> live_;
    size_t visited_ = 0;
};

} // namespace glass
