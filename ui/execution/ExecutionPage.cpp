#include "ui/execution/ExecutionPage.h"

#include "ui/execution/BreakpointCanvas.h"
#include "ui/execution/BytecodeCanvas.h"
#include "ui/execution/Crossings.h"
#include "ui/execution/PoolCanvas.h"
#include "ui/execution/ThreadBar.h"
#include "ui/execution/TrailCanvas.h"
#include "ui/execution/UnwindCanvas.h"
#include "ui/kit/ConsoleView.h"
#include "ui/kit/SourceView.h"

namespace glass {
namespace {

constexpr int stepMillis = 450;
constexpr qreal foldedSourceHeight = 84; // enough to say why there is none
constexpr qreal wideEnoughForFourColumns = 1560;

} // namespace

ExecutionPage::ExecutionPage(Context& context, QWidget* parent) : Page(context, parent)
{
    auto* bytecode = new BytecodeCanvas(context, changes_, this);
    source_ = new SourceView(context, this);
    bytecode_ = bytecode;
    threads_ = new ThreadBar(context, changes_, this);
    unwinding_ = new UnwindCanvas(context, changes_, this);
    stack_ = new StackCanvas(context, changes_, this);
    objects_ = new ObjectsCanvas(context, changes_, this);
    pool_ = new PoolCanvas(context, changes_, this);
    breakpoints_ = new BreakpointCanvas(context, changes_, this);
    trail_ = new TrailCanvas(context, changes_, this);
    console_ = new ConsoleView(context, this);
    crossings_ = new Crossings(context, changes_, *bytecode, *stack_, *objects_, this);
}

int ExecutionPage::present()
{
    using Arrival = Snapshot::Arrival;
    const Snapshot& now = snapshot();
    const bool running = now.status == Snapshot::Status::Running;
    // Choosing something else to look at keeps the marks of the run that led here.
    const bool stays = now.arrival == Arrival::Unchanged && context().previous().query.page == PageId::Execution &&
                       now.execution.thread.id == departure_.thread.id;
    std::vector<Spot> differences = stays ? std::move(changes_.differences) : std::vector<Spot>();
    if (now.arrival == Arrival::Ran && !running)
        differences = differencesBetween(departure_, now.execution);
    changes_ = changesIn(now);
    changes_.differences = std::move(differences);
    if (!running)
        departure_ = now.execution;

    if (now.arrival != Arrival::Stepped)
        return 0;
    return std::max(unwinding_->millis(), changes_.moves.empty() ? 0 : stepMillis);
}

std::optional<Sentence> ExecutionPage::sentence() const
{
    return unwinding_->sentence();
}

// The panels that open on request share the lower part of `area`.
void ExecutionPage::placeLists(QRectF& area)
{
    const qreal room = area.height() * 0.55;
    const std::pair<Canvas*, qreal> lists[] = {{breakpoints_, std::min(breakpoints_->wantedHeight(), room)},
                                               {trail_, std::min(trail_->wantedHeight(), room)},
                                               {pool_, snapshot().execution.pool ? room : 0}};
    const qreal wanted = lists[0].second + lists[1].second + lists[2].second;
    const qreal share = std::min(1.0, area.height() * 0.68 / std::max(wanted, 1.0));
    for (const auto& [canvas, height] : lists)
        place(canvas, cutBottom(area, std::round(height * share)));
}

void ExecutionPage::placeUnwinding(QRectF& area)
{
    place(unwinding_, cutTop(area, std::min(unwinding_->wantedHeight(), std::round(area.height() * 0.56))));
}

// It does not grow with its contents, which would move the panels above it.
void ExecutionPage::placeConsole(QRectF& area)
{
    const qreal height = Theme::headerHeight + 8 + 20 * std::clamp(std::floor(area.height() / 160), 2.0, 8.0);
    place(console_, cutBottom(area, console_->wantedHeight() > 0 ? height : 0));
}

void ExecutionPage::placeThreads(QRectF& area)
{
    place(threads_, cutTop(area, snapshot().execution.threads.size() > 1 ? ThreadBar::wantedHeight : 0));
}

void ExecutionPage::arrangeCode(QRectF area, bool sideBySide)
{
    const bool hasSource = snapshot().source && !snapshot().source->lines.isEmpty();
    if (!hasSource)
        place(bytecode_, cutBottom(area, area.height() - foldedSourceHeight - Theme::gap));
    else if (sideBySide)
        place(bytecode_, cutRight(area, std::round(std::min(area.width() * 0.42, 420.0))));
    else
        place(bytecode_, cutBottom(area, std::round(area.height() * 0.52)));
    place(source_, area);
}

void ExecutionPage::arrangeWithObjects(QRectF area)
{
    const ExecutionView& view = snapshot().execution;
    const qreal width = area.width();
    const bool fourColumns = width >= wideEnoughForFourColumns;
    arrangeCode(cutLeft(area, std::round(width * (fourColumns ? 0.44 : 0.33))), fourColumns);
    placeThreads(area);

    const bool manyLocals = view.frame() && needsTwoColumns(*view.frame(), area.height() - Theme::headerHeight - 4);
    const qreal stackWidth = manyLocals ? std::min(area.width() * 0.66, 600.0) : std::min(area.width() * 0.49, 460.0);
    QRectF stack = cutLeft(area, std::round(stackWidth));
    placeUnwinding(stack);
    place(stack_, stack);

    placeConsole(area);
    placeLists(area);
    place(objects_, area);
}

// A program of numbers alone leaves room for its source and bytecode to stand side by side.
void ExecutionPage::arrangeWithoutObjects(QRectF area)
{
    QRectF code = cutLeft(area, std::round(area.width() * 0.67));
    placeConsole(code);
    placeLists(code);
    arrangeCode(code, true);
    placeThreads(area);
    placeUnwinding(area);
    place(stack_, area);
    place(objects_, {});
}

// When the program has ended, what is left to read is its output and its statics.
void ExecutionPage::arrangeWithoutFrames(QRectF area)
{
    for (Canvas* canvas : std::initializer_list<Canvas*>{bytecode_, threads_, stack_})
        place(canvas, {});
    const bool hasObjects = !snapshot().execution.graph.statics.empty();
    const bool hasConsole = console_->wantedHeight() > 0;
    const qreal third = std::round(area.width() / 3);

    place(objects_, cutRight(area, hasObjects ? third : 0));
    QRectF output = cutRight(area, hasConsole || unwinding_->wantedHeight() > 0 ? std::round(area.width() * 0.54) : 0);
    placeUnwinding(output);
    place(console_, hasConsole ? output : QRectF());
    placeLists(area);
    place(source_, area);
}

void ExecutionPage::arrange(QRectF area)
{
    place(crossings_, area);
    if (snapshot().execution.thread.frames.empty())
        arrangeWithoutFrames(area);
    else if (snapshot().execution.usesObjects)
        arrangeWithObjects(area);
    else
        arrangeWithoutObjects(area);
}

} // namespace glass
