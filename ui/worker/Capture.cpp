#include "ui/worker/Capture.h"

#include "inspect/ClassesView.h"
#include "session/Session.h"
#include "ui/explorer/ClassInRun.h"
#include "ui/heap/HeapStudy.h"
#include "ui/kit/Words.h"
#include "ui/worker/ConsoleText.h"
#include "ui/worker/Witness.h"

namespace glass {
namespace {

Snapshot::Status statusOf(const Standing& standing)
{
    if (standing.hasEnded())
        return Snapshot::Status::Ended;
    return standing.kind == Standing::Kind::Paused ? Snapshot::Status::Paused : Snapshot::Status::WaitingForInput;
}

void readClasses(const Vm& vm, const LastStep* last, Snapshot& snapshot)
{
    const ClassId* selected = snapshot.query.selection.as<ClassId>();
    const FrameView* frame = snapshot.execution.frame();
    const ClassesQuery query{.tab = snapshot.query.classesTab,
                             .selected = selected ? *selected : ClassId::None,
                             .unfolded = snapshot.query.unfoldedLoaders,
                             .thread = snapshot.execution.thread.id,
                             .running = frame ? frame->method.owner : ClassId::None,
                             .step = last ? &last->view : nullptr,
                             .since = last ? last->from : snapshot.at,
                             .hurried = snapshot.status == Snapshot::Status::Running};
    snapshot.classes = std::make_shared<ClassesView>(inspectClasses(vm, query, snapshot.classActivity));
}

} // namespace

Snapshot Capture::take(const ViewQuery& query, bool running)
{
    Timeline& timeline = session_.timeline();
    const std::shared_ptr<const LastStep> last = running ? nullptr : timeline.lastStep();
    const auto* witness = last ? static_cast<const Witness*>(last->witness.get()) : nullptr;
    const bool counts = !running && query.listsBreakpoints && query.page == PageId::Execution;
    auto hits = counts ? timeline.hitCounts() : std::vector<std::optional<u64>>();
    const Vm& vm = timeline.vm();

    Snapshot snapshot{.status = running ? Snapshot::Status::Running : statusOf(timeline.standing()),
                      .at = timeline.now(),
                      .query = query,
                      .standing = running ? Standing() : timeline.standing(),
                      .run = outline()};
    snapshot.console = readConsole(session_.host());
    snapshot.hits = std::move(hits);
    snapshot.execution = inspectExecution(vm, query.execution);
    snapshot.areas = inspectDataAreas(vm, snapshot.execution.thread.id);
    snapshot.takesInput = snapshot.status == Snapshot::Status::WaitingForInput ||
                          (snapshot.areas.readsInput && snapshot.at >= snapshot.run.furthest && !snapshot.run.complete);
    snapshot.hasInputAhead = !running && timeline.hasInputAhead();
    if (last && !last->isRequestedCollection)
        snapshot.step = last->view;
    if (witness)
        snapshot.classActivity = witness->classes;
    readSource(snapshot);
    if (query.page == PageId::Classes)
        readClasses(vm, last.get(), snapshot);
    if (query.page == PageId::ClassFile)
        snapshot.classFile = readClassInRun(vm, snapshot);
    if (query.page == PageId::Heap) {
        const ObjectId* selected = query.selection.as<ObjectId>();
        snapshot.heap = std::make_shared<HeapView>(
            viewHeap(vm, {.subject = selected ? *selected : ObjectId::None,
                          .hurried = running,
                          .zoom = query.heapTab == HeapTab::Addresses ? query.heapZoom : HeapZoom()}));
        if (witness)
            snapshot.heapScript = {last, &witness->heap};
        if (!running)
            snapshot.heapStudy = std::make_shared<HeapStudy>(studyHeap(timeline, query, *snapshot.heap));
    }
    return snapshot;
}

RunOutline Capture::outline()
{
    const Timeline& timeline = session_.timeline();
    if (!marks_ || marks_->revision() != timeline.marks().revision())
        marks_ = std::make_shared<Marks>(timeline.marks());
    if (!ownSamples_.empty() && ownSamples_.back().step != timeline.end())
        setOwnSamples({}); // their future has been forgotten
    if (ownSamples_.empty() && (!samples_ || sampledAt_ != timeline.profile().revision()))
        samples_ = std::make_shared<std::vector<Sample>>(timeline.profile().samples());
    sampledAt_ = timeline.profile().revision();
    std::vector<Step> ownSteps;
    for (const Sample& sample : ownSamples_)
        ownSteps.push_back(sample.step);
    return {.title = qt(session_.title()),
            .jdkVersion = qt(session_.jdkVersion()),
            .flags = flags_,
            .start = timeline.start().value_or(0),
            .furthest = std::max(timeline.furthest(), timeline.now()),
            .complete = timeline.end().has_value(),
            .marks = marks_,
            .ownSteps = std::move(ownSteps),
            .samples = samples_};
}

void Capture::setOwnSamples(std::vector<Sample> samples)
{
    ownSamples_ = std::move(samples);
    samples_ = ownSamples_.empty() ? nullptr : std::make_shared<std::vector<Sample>>(ownSamples_);
}

void Capture::readSource(Snapshot& snapshot)
{
    if (const FrameView* frame = snapshot.execution.frame()) {
        snapshot.source = sourceFile(frame->source.file);
        snapshot.line = frame->source.line;
    } else if (snapshot.step) {
        snapshot.source = sourceFile(snapshot.step->start.frame.source.file);
        snapshot.lastLine = snapshot.step->start.frame.source.line;
    }
}

std::shared_ptr<const SourceListing> Capture::sourceFile(const std::string& file)
{
    std::shared_ptr<const SourceListing>& known = sources_[file];
    if (!known) {
        SourceListing source{.name = qt(file).section('/', -1), .path = file};
        if (const auto text = file.empty() ? nullptr : session_.sources()->find(file)) {
            for (const std::string& line : text->lines)
                source.lines << printable(line, 4);
        }
        known = std::make_shared<SourceListing>(std::move(source));
    }
    return known;
}

} // namespace glass
