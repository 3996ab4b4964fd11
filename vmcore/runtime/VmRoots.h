#pragma once

#include "heap/Roots.h"

namespace glass {

struct Thread;
struct Vm;

// Tells the heap where the references outside it are.
class VmRoots final : public Roots {
public:
    explicit VmRoots(Vm& vm) : vm_(vm) {}

    void forEachStrongRoot(RootVisitor& visitor) override;
    std::vector<LoaderStatus> loaders() const override;
    void forEachLoaderRoot(LoaderId loader, RootVisitor& visitor) override;
    void unloadLoaders(std::span<const LoaderId> dead) override;
    void forEachWeakRoot(RootVisitor& visitor, bool youngOnly) override;
    std::vector<Tlab*> tlabs() override;
    u32 nonDaemonThreadCount() const override;
    Step currentStep() const override;
    i64 uptimeMillis() const override;
    void setSoftReferenceClock(i64 millis) override;

private:
    static void forEachRootOf(Thread& thread, RootVisitor& visitor);

    Vm& vm_;
};

} // namespace glass
