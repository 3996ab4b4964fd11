#include "ui/heap/SubjectView.h"

#include "ui/heap/HeapWords.h"

namespace glass {
namespace {

constexpr qreal rootHeight = 44;
constexpr qreal arrowHeight = 24;
constexpr qreal objectHeight = 30;
constexpr qreal factHeight = 20;
constexpr qreal verdictHeight = 76; // in place of a path

QString verdictOn(const HeapSubject& subject)
{
    const bool young = subject.object.space == SpaceKind::Eden || subject.object.space == SpaceKind::Survivor;
    return young ? Ui::tr("No path leads to it from any root. It keeps its place until a collection frees it.")
                 : Ui::tr("No path leads to it from any root. It keeps its place until a full collection.");
}

} // namespace

QString kindOf(Lifeline::Root root)
{
    switch (root) {
    case Lifeline::Root::Local: return Ui::tr("Root: local variable");
    case Lifeline::Root::Operand: return Ui::tr("Root: operand stack");
    case Lifeline::Root::Static: return Ui::tr("Root: static field");
    case Lifeline::Root::Constant: return Ui::tr("Root: a loaded class");
    case Lifeline::Root::Thread: return Ui::tr("Root: a live thread");
    case Lifeline::Root::Monitor: return Ui::tr("Root: a monitor in use");
    case Lifeline::Root::Vm: return Ui::tr("Root: the VM");
    }
    return {};
}

QString detailOf(const Lifeline& lifeline)
{
    switch (lifeline.root) {
    case Lifeline::Root::Local: return Ui::tr("%1 in %2").arg(qt(lifeline.variable), qt(lifeline.holder));
    case Lifeline::Root::Operand: return qt(lifeline.holder);
    case Lifeline::Root::Static: return qt(lifeline.holder + '.' + lifeline.variable);
    case Lifeline::Root::Constant: return Ui::tr("its constants and Class object");
    default: return Ui::tr("held by the VM itself");
    }
}

QString strengthText(Reachable strength)
{
    switch (strength) {
    case Reachable::Softly: return Ui::tr("soft", "a link");
    case Reachable::Weakly: return Ui::tr("weak", "a link");
    case Reachable::Finalizer: return Ui::tr("finalizer", "a link");
    case Reachable::Phantom: return Ui::tr("phantom", "a link");
    default: return Ui::tr("strong", "a link");
    }
}

Canvas::Header SubjectView::header() const
{
    const std::optional<HeapSubject>& subject = storyboard_.heap().subject;
    const bool garbage = subject && subject->reachable == Reachable::Not;
    return {garbage ? Ui::tr("Garbage") : Ui::tr("Why alive?"),
            subject ? numberedName(subject->object.label) : QString(), term(garbage ? "garbage" : "gc-root")};
}

Canvas::Layout SubjectView::layOut(QSizeF viewport)
{
    const std::optional<HeapSubject>& subject = storyboard_.heap().subject;
    if (!subject)
        return {};
    const auto links = qreal(subject->lifeline.links.size());
    const qreal path = links == 0 ? verdictHeight : rootHeight + links * (arrowHeight + objectHeight);
    return {{viewport.width(),
             path + (showsFields_ ? factHeight * qreal(subject->object.members.size() + 1) : 0) + 3 * Theme::gap}};
}

void SubjectView::paint(Painter& painter, QSizeF viewport)
{
    QRectF column = inset({QPointF(0, 2), viewport}, Theme::padding, 0);
    const std::optional<HeapSubject>& subject = storyboard_.heap().subject;
    if (!subject) {
        const QString hint = !storyboard_.heap().traced ? Ui::tr("Pause to see why an object is alive.")
                             : selection().as<ObjectId>()
                                 ? Ui::tr("The selected object is not in the heap at this step.")
                                 : Ui::tr("None of the program's objects is alive. Step over a “new”, and its path "
                                          "from a root appears here.");
        painter.paragraph(column, hint, Font::Body, theme().muted);
        return;
    }

    const std::vector<Lifeline::Link>& links = subject->lifeline.links;
    if (links.empty())
        painter.paragraph(cutTop(column, verdictHeight, 0), verdictOn(*subject));
    else
        paintRoot(painter, column, subject->lifeline);
    for (const Lifeline::Link& link : links)
        paintLink(painter, column, link, &link == &links.back());
    cutTop(column, Theme::gap, 0);
    if (showsFields_)
        paintFacts(painter, column, *subject);
}

void SubjectView::paintRoot(Painter& painter, QRectF& column, const Lifeline& lifeline) const
{
    const QRectF box = cutTop(column, rootHeight, 0);
    const bool ofClass = lifeline.root == Lifeline::Root::Static || lifeline.root == Lifeline::Root::Constant;
    painter.card(box, {.tone = ofClass ? Tone::Class : Tone::Plain, .radius = 6});
    painter.region(box, term("gc-root"));
    QRectF lines = inset(box, 10, 4);
    painter.text(cutTop(lines, lines.height() / 2, 0), kindOf(lifeline.root), Font::Caption);
    painter.text(lines, detailOf(lifeline), Font::Small, theme().muted);
}

void SubjectView::paintLink(Painter& painter, QRectF& column, const Lifeline::Link& link, bool last) const
{
    QRectF gap = cutTop(column, arrowHeight, 0);
    const qreal shaft = cutLeft(gap, 28, 10).right();
    const QString strength = strengthText(link.strength);
    const bool strong = link.strength == Reachable::Strongly;
    painter.arrow({shaft, gap.top()}, {shaft, gap.bottom()}, theme().text, !strong || link.skipped != 0);
    if (strong)
        cutRight(gap, painter.text(gap, strength, Font::Small, theme().muted, Qt::AlignRight));
    else
        gap.setRight(painter.badge({gap.right(), gap.center().y()}, strength, Tone::Class, Qt::AlignRight).left());
    if (link.skipped != 0)
        painter.text(gap, Ui::tr("through %1 more").arg(formatCount(link.skipped)), Font::Small, theme().muted);
    else
        painter.text(gap, qt(link.via), Font::CodeSmall, theme().muted);

    const QRectF box = cutTop(column, objectHeight, 0);
    const Tone tone = last ? Tone::Primary : ownerOf(link.object.id) == Owner::Library ? Tone::Library : Tone::Plain;
    painter.card(box, {.tone = tone, .selected = selection().is(link.object.id), .radius = 6});
    const Font font = last ? Font::Strong : Font::Caption;
    painter.text(inset(box, 10, 0), fitted(numberedName(link.object), theme().metrics(font), box.width() - 20), font);
    painter.region(box, {}, [this, id = link.object.id] { context().select(id); });
}

void SubjectView::paintFacts(Painter& painter, QRectF& column, const HeapSubject& subject) const
{
    const ObjectView& object = subject.object;
    const HeapView& heap = storyboard_.heap();
    painter.text(cutTop(column, factHeight, 2),
                 Ui::tr("%1 in %2, age %3")
                     .arg(formatBytes(object.size), nameOf(heap.spaces[heap.spaceAt(object.address)].role),
                          QString::number(object.age)),
                 Font::Caption, theme().muted);
    if (!object.text.empty() && object.members.empty())
        painter.text(cutTop(column, factHeight, 0), qt(object.text), Font::CodeSmall);
    for (const MemberView& member : object.members) {
        QRectF row = cutTop(column, factHeight, 0);
        if (const ObjectId target = member.value.object.id; target != ObjectId::None)
            painter.region(row, {}, [this, target] { context().select(target); });
        cutLeft(row, painter.text({row.topLeft(), QSizeF(row.width() / 2, row.height())}, qt(member.name),
                                  Font::CodeSmall, theme().muted));
        painter.text(row, qt(textOf(member.value)), Font::CodeSmall, {}, Qt::AlignRight);
    }
}

} // namespace glass
