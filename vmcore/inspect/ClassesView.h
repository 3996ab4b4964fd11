// All that the Classes page shows of one step. Only what its current tab needs is read.
#pragma once

#include "inspect/LoaderView.h"
#include "inspect/MethodArea.h"
#include "inspect/MethodTables.h"

namespace glass {

struct StepView;

struct ClassesQuery {
    ClassesTab tab = ClassesTab::Loaders;
    ClassId selected = ClassId::None;
    std::span<const LoaderId> unfolded;
    ThreadId thread = ThreadId::None; // the one that is looked at
    ClassId running = ClassId::None;  // whose code its chosen frame runs
    const StepView* step = nullptr;   // that led here
    Step since = 0;                   // where that began
    bool hurried = false;
};

// A checkcast that failed between two classes of one name.
struct TwinCast {
    std::string name;
    ClassId from = ClassId::None;
    ClassId to = ClassId::None;
    std::string fromLoader;
    std::string toLoader;
};

struct ClassesView {
    // Whether something that happened at that step did so in the visible step that led here.
    bool isNew(Step step) const { return step >= since; }

    Step since = 0;
    LoaderTree loaders;           // empty on the other tabs
    std::optional<TwinCast> cast; // of the step that led here
    // The selected class, or else the one that matters most to the tab now.
    std::optional<ClassDetail> subject;
    std::vector<ClassDetail> choices; // the program's latest classes, unloaded ones too, and the subject

    // Of the subject. All but the first are none if it has been unloaded.
    std::optional<ClassLife> life;
    std::optional<MetadataView> metadata;
    std::optional<RuntimePoolView> pool;
    std::optional<MethodTables> tables;
    std::optional<CallSites> sites;
};

ClassesView inspectClasses(const Vm& vm, const ClassesQuery& query, const ClassActivity& activity);

} // namespace glass
