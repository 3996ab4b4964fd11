#include "ui/shell/EventPanel.h"

#include "ui/shell/EventRows.h"

#include <QLineEdit>

namespace glass {
namespace {

constexpr qreal fieldHeight = 34;
constexpr qreal stripHeight = 32;
constexpr int typingPause = 200; // milliseconds
constexpr EventCursor beginning;

constexpr u32 bitsOf(std::initializer_list<EventKind> kinds)
{
    u32 bits = 0;
    for (const EventKind kind : kinds)
        bits |= 1U << raw(kind);
    return bits;
}

} // namespace

EventPanel::EventPanel(Context& context, QWidget* parent)
    : Canvas(context, parent), search_(new QLineEdit(this)), rows_(new EventRows(context, this))
{
    search_->setObjectName("search");
    search_->setFrame(false);
    search_->setFocusPolicy(Qt::ClickFocus);
    typing_.setSingleShot(true);
    const auto search = [this] {
        typing_.stop();
        change([this](EventRequest& request) {
            request = {{request.filter.kinds, search_->text().toStdString(), request.filter.scope}, beginning};
        });
    };
    connect(&typing_, &QTimer::timeout, this, search);
    connect(search_, &QLineEdit::textEdited, this, [this] { typing_.start(typingPause); });
    connect(search_, &QLineEdit::returnPressed, this, [this, search] {
        search();
        window()->setFocus(); // the keys step again
    });
}

void EventPanel::change(const std::function<void(EventRequest&)>& edit)
{
    ViewQuery query = context().query();
    if (!query.events)
        return;
    edit(*query.events);
    context().ask(query);
}

void EventPanel::toggle()
{
    ViewQuery query = context().query();
    if (query.events)
        query.events.reset();
    else
        query.events = {{.text = search_->text().toStdString(), .scope = query.execution.scope}, beginning};
    context().ask(query);
}

void EventPanel::focusSearch()
{
    if (!context().query().events)
        toggle();
    search_->setFocus();
    search_->selectAll();
}

void EventPanel::arrange()
{
    QRectF area(QPointF(), QSizeF(size()) / theme().zoom);
    area.adjust(Theme::stroke, Theme::headerHeight, -Theme::stroke, -Theme::stroke);
    QFont font = theme().font(Font::Body);
    font.setPixelSize(qRound(font.pixelSize() * theme().zoom));
    search_->setFont(font);
    search_->setPlaceholderText(Ui::tr("Search by class, method, object or thread"));
    place(search_, inset(cutTop(area, fieldHeight, 0), Theme::padding + 8, 5), theme());
    cutTop(area, stripHeight + 4, 0);
    cutBottom(area, stripHeight + 4, 0);
    place(rows_, area, theme());
}

Canvas::Header EventPanel::header() const
{
    const EventListing& listing = snapshot().events;
    const bool settled = listing.request == context().query().events && listing.complete;
    const QString reached = listing.page && listing.request == context().query().events
                                ? Ui::tr("searching, at step %1…").arg(formatCount(listing.page->next.step))
                                : Ui::tr("searching…");
    return {Ui::tr("Events"), settled ? QString() : reached, {}, Tone::Primary};
}

void EventPanel::paintHeader(Painter& painter, const QRectF& box)
{
    const QRectF close =
        painter.badge({box.right(), box.center().y()}, Ui::tr("Close"), Tone::Plain, Qt::AlignRight, false);
    painter.region(close, {Ui::tr("Close")}, [this] { toggle(); });
}

void EventPanel::paint(Painter& painter, QSizeF viewport)
{
    if (!context().query().events)
        return;
    QRectF area = inset({{}, viewport}, Theme::padding, 0);
    painter.outline(cutTop(area, fieldHeight, 2), theme()[Tone::Plain].stroke);
    paintKinds(painter, cutTop(area, stripHeight));
    paintPaging(painter, cutBottom(area, stripHeight));
}

void EventPanel::paintKinds(Painter& painter, QRectF row)
{
    using enum EventKind;
    const std::pair<QString, u32> groups[] = {{Ui::tr("All"), ~0U},
                                              {Ui::tr("Calls"), bitsOf({Call, Return})},
                                              {"new", bitsOf({Allocation})},
                                              {Ui::tr("GCs"), bitsOf({Collection})},
                                              {Ui::tr("Fates"), bitsOf({Move, Promotion, Death})},
                                              {Ui::tr("Classes"), bitsOf({Class})},
                                              {"throw", bitsOf({Throw, Catch})},
                                              {Ui::tr("Threads"), bitsOf({Thread})}};
    const u32 chosen = context().query().events->filter.kinds;
    for (const auto& [name, bits] : groups) {
        const bool on = chosen == ~0U ? bits == ~0U : bits != ~0U && (chosen & bits) != 0;
        const QRectF chip =
            painter.badge({row.left(), row.center().y()}, name, on ? Tone::Primary : Tone::Plain, Qt::AlignLeft, on);
        cutLeft(row, chip.width(), 4);
        // From all of them a click picks one; after that it adds one or takes one away.
        const u32 next = chosen == ~0U || bits == ~0U ? bits : chosen ^ bits;
        painter.region(inset(chip, -2, -4), {name}, [this, next] {
            change([&](EventRequest& request) {
                request = {{next == 0 ? ~0U : next, request.filter.text, request.filter.scope}, beginning};
            });
        });
    }
}

void EventPanel::paintPaging(Painter& painter, QRectF row)
{
    const EventListing& listing = snapshot().events;
    const EventRequest& request = *context().query().events;
    const EventPage* page = listing.request == request && listing.complete ? listing.page.get() : nullptr;
    const bool forwards = request.direction == Direction::Forward;
    const bool hasRows = page && !page->rows.empty();
    const bool moreBefore = page && (forwards ? request.from != beginning : !page->isLast);
    const bool moreAfter = page && (forwards ? !page->isLast : request.from.step <= snapshot().run.furthest);

    const qreal width = row.width() / 5;
    const auto link = [&](const QString& name, bool enabled, EventCursor from, Direction direction) {
        const QRectF box = cutLeft(row, width, 0);
        if (enabled && painter.hovers(box))
            painter.fill(inset(box, 0, 2), theme().sunken, 6);
        painter.text(box, name, Font::Strong, enabled ? theme()[Tone::Primary].ink : theme()[Tone::Plain].stroke,
                     Qt::AlignHCenter);
        if (enabled)
            painter.region(box, {name}, [=, this] {
                change([&](EventRequest& asked) { asked = {asked.filter, from, direction}; });
            });
    };
    link(Ui::tr("First"), true, beginning, Direction::Forward);
    link(Ui::tr("Earlier"), moreBefore, hasRows ? page->rows.front().at : request.from, Direction::Backward);
    link(Ui::tr("From here"), true, {snapshot().at}, Direction::Forward);
    link(Ui::tr("Later"), moreAfter, hasRows ? page->rows.back().at : request.from, Direction::Forward);
    link(Ui::tr("Last"), true, {snapshot().run.furthest + 1}, Direction::Backward);
}

} // namespace glass
