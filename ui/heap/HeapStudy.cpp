#include "ui/heap/HeapStudy.h"

#include "inspect/Retention.h"
#include "runtime/Vm.h"

namespace glass {

HeapStudy studyHeap(Timeline& timeline, const ViewQuery& query, const HeapView& heap)
{
    const Vm& vm = timeline.vm();
    const ObjectView* subject = heap.subject ? &heap.subject->object : nullptr;
    HeapStudy study;
    switch (query.heapTab) {
    case HeapTab::Object:
        if (subject) {
            study.object = subject->members.empty() ? inspectObject(vm, subject->address, true) : *subject;
            study.retained = retainedBy(vm.heap, subject->address);
            study.story = timeline.lifeStoryOf(subject->label.id);
        } else if (const ObjectId* selected = query.selection.as<ObjectId>()) {
            study.story = timeline.lifeStoryOf(*selected);
        }
        break;
    case HeapTab::Bytes:
        if (subject)
            study.bytes = bytesOf(vm, subject->address);
        break;
    case HeapTab::Pointers:
        if (subject)
            study.holders = slotsHolding(vm.heap, Reachability(vm.heap), subject->address);
        break;
    case HeapTab::Graph: study.graph = viewRootGraph(vm); break;
    case HeapTab::References: study.references = viewReferences(vm); break;
    case HeapTab::Tables: study.tables = viewHeapTables(vm); break;
    default: break;
    }
    return study;
}

} // namespace glass
