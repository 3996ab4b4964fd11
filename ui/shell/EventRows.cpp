#include "ui/shell/EventRows.h"

namespace glass {
namespace {

struct Wording {
    QString verb;
    Tone tone;
    QString subject;
    QString fact;
};

QString classVerb(const std::string& phase)
{
    const std::map<std::string, QString> verbs{{"load", Ui::tr("loaded")},
                                               {"verify", Ui::tr("verified")},
                                               {"prepare", Ui::tr("prepared")},
                                               {"initialize", Ui::tr("initialized")},
                                               {"unload", Ui::tr("unloaded")}};
    return verbs.contains(phase) ? verbs.at(phase) : qt(phase);
}

Wording wordingOf(const EventRow& row)
{
    const QString subject = qt(row.subject);
    const QString age = Ui::tr("age %1").arg(row.number);
    switch (row.kind) {
    case EventKind::Call: return {Ui::tr("call"), Tone::Primary, subject};
    case EventKind::Return: return {row.detail.empty() ? Ui::tr("return") : Ui::tr("unwound"), Tone::Plain, subject};
    case EventKind::Allocation: return {"new", Tone::Eden, subject, formatBytes(row.number)};
    case EventKind::Collection:
        return {row.subject == "young" ? Ui::tr("young GC") : Ui::tr("full GC"), Tone::Old, qt(row.detail),
                Ui::tr("%1 used").arg(formatBytes(row.number))};
    case EventKind::Move: return {Ui::tr("moved"), Tone::Survivor, subject, age};
    case EventKind::Promotion: return {Ui::tr("promoted"), Tone::Old, subject, age};
    case EventKind::Death: return {Ui::tr("freed"), Tone::Library, subject};
    case EventKind::Class: return {classVerb(row.detail), Tone::Class, subject};
    case EventKind::Throw: return {"throw", Tone::Danger, subject};
    case EventKind::Catch: return {"catch", Tone::Good, subject};
    case EventKind::Thread: break;
    }
    const QString change = row.detail == "started" ? Ui::tr("started")
                           : row.detail == "ended" ? Ui::tr("ended")
                                                   : Ui::tr("has its turn");
    return {Ui::tr("thread"), Tone::Plain, subject, change};
}

} // namespace

std::span<const EventRow> EventRows::rows() const
{
    const EventListing& listing = snapshot().events;
    return listing.page ? listing.page->rows : std::span<const EventRow>();
}

qreal EventRows::presentY() const
{
    const auto future = std::ranges::lower_bound(rows(), EventCursor{snapshot().at}, {}, &EventRow::at);
    return Theme::rowHeight * qreal(future - rows().begin());
}

Canvas::Layout EventRows::layOut(QSizeF viewport)
{
    // A page that the present is not on is read from the end at which it was entered.
    const qreal height = Theme::rowHeight * qreal(rows().size());
    const std::optional<EventRequest>& request = snapshot().events.request;
    const qreal entry = request && request->direction == Direction::Backward ? height : 0;
    const qreal present = presentY();
    return {{viewport.width(), height + 2}, {0, present > 0 && present < height ? present : entry, 1, 1}};
}

void EventRows::paint(Painter& painter, QSizeF viewport)
{
    if (rows().empty()) {
        if (snapshot().events.complete)
            painter.paragraph(inset({{}, viewport}, Theme::padding, Theme::gap),
                              Ui::tr("No event matches, as far as the program has run."), Font::Body, theme().muted);
        return;
    }
    const qreal stepWidth = theme().widthOf(formatCount(rows().back().at.step), Font::CodeSmall);
    QRectF box(4, 0, viewport.width() - 12, Theme::rowHeight);
    for (const EventRow& row : rows()) {
        if (painter.shows(box))
            paintRow(painter, row, box, stepWidth);
        box.translate(0, Theme::rowHeight);
    }
    const qreal y = std::max(presentY(), 1.0);
    painter.line({Theme::gap, y}, {box.right(), y}, theme()[Tone::Changed].stroke);
    painter.dot({Theme::gap - 2, y}, 4, theme()[Tone::Changed].stroke);
}

void EventRows::paintRow(Painter& painter, const EventRow& row, const QRectF& box, qreal stepWidth)
{
    constexpr qreal verbWidth = 82;
    const Wording wording = wordingOf(row);
    if (painter.hovers(box))
        painter.fill(box, theme().sunken, 5);
    if (row.object != ObjectId::None && selection().is(row.object))
        painter.selectionRing(inset(box, 4, 4), 3);
    QRectF rest = inset(box, Theme::gap, 0);
    painter.text(cutLeft(rest, stepWidth), formatCount(row.at.step), Font::CodeSmall, theme().muted, Qt::AlignRight);
    painter.badge({cutLeft(rest, verbWidth).left(), box.center().y()}, wording.verb, wording.tone, Qt::AlignLeft,
                  false);
    cutLeft(rest, painter.text(rest, wording.subject, Font::Body,
                               row.at.step < snapshot().at ? theme().text : theme().muted));

    const QString line = row.line == 0 ? QString() : Ui::tr("line %1").arg(row.line);
    const QString aside = wording.fact.isEmpty() ? line : wording.fact;
    if (theme().widthOf(aside, Font::Small) <= rest.width())
        painter.text(rest, aside, Font::Small, theme().muted, Qt::AlignRight);
    QStringList facts{wording.fact, qt(row.method), line, Ui::tr("thread %1").arg(qt(row.thread))};
    facts.removeAll(QString());
    painter.region(box, {wording.verb + ' ' + wording.subject, facts.join("  ·  ")},
                   [this, step = row.at.step, object = row.object] {
                       if (object != ObjectId::None && !selection().is(object))
                           context().select(object);
                       context().seekAfter(step);
                   });
}

} // namespace glass
