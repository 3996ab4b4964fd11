// What the Heap page's tabs need beyond the spaces. Each part costs a walk of the heap or a replay, so only the part
// that the current tab shows is read.
#pragma once

#include "inspect/HeapTables.h"
#include "inspect/ObjectBytes.h"
#include "inspect/RootGraph.h"
#include "ui/kit/Snapshot.h"

namespace glass {

struct HeapStudy {
    // Of the heap's subject.
    std::optional<ObjectView> object; // with its real fields if it would otherwise show none
    Tally retained;
    std::optional<LifeStory> story; // also of a selected object that has died
    std::optional<ObjectBytes> bytes;
    u32 holders = 0;

    RootGraph graph;
    ReferencesView references;
    HeapTables tables;
};

// On the worker's thread.
HeapStudy studyHeap(Timeline& timeline, const ViewQuery& query, const HeapView& heap);

} // namespace glass
