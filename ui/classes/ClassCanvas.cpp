#include "ui/classes/ClassCanvas.h"

namespace glass {

const ClassesView& classesOf(const Snapshot& snapshot)
{
    static const ClassesView none;
    return snapshot.classes ? *snapshot.classes : none;
}

QRectF BlockColumn::add(qreal height, Paint paint, qreal gap)
{
    next_.setHeight(height);
    blocks_.emplace_back(next_, std::move(paint));
    next_.translate(0, height + gap);
    return blocks_.back().first;
}

void BlockColumn::addHeading(const QString& title, const Tip& tip)
{
    next_.translate(0, blocks_.empty() ? 0 : 4);
    add(
        20,
        [=](Painter& painter, QRectF box) {
            painter.text(box, title, Font::Strong);
            painter.region(box, tip);
        },
        4);
}

void BlockColumn::addText(const Theme& theme, const QString& text)
{
    add(heightOf(theme, text, Font::Body, width()),
        [=](Painter& painter, QRectF box) { painter.paragraph(box, text, Font::Body, painter.theme.muted); });
}

void BlockColumn::paint(Painter& painter) const
{
    for (const auto& [box, paintBlock] : blocks_) {
        if (painter.shows(box))
            paintBlock(painter, box);
    }
}

qreal heightOf(const Theme& theme, const QString& text, Font font, qreal width)
{
    return qreal(theme.wrap(text, font, width).size()) * std::round(theme.font(font).pixelSize() * 1.35);
}

void paintLabelled(Painter& painter, const QRectF& box, const QString& caption, const QString& text, CardStyle style)
{
    const Theme& theme = painter.theme;
    painter.card(box, style);
    QRectF rest = inset(box, 10, (box.height() - 38) / 2);
    painter.text(cutTop(rest, 17, 0), caption, Font::Small,
                 style.tone == Tone::Plain ? theme.muted : theme[style.tone].ink);
    const bool fits = theme.widthOf(text, Font::CodeStrong) <= rest.width();
    painter.text(rest, text, fits ? Font::CodeStrong : Font::CodeSmall, style.dashed ? theme.muted : theme.text);
    painter.region(box, {text, caption});
}

Canvas::Header ClassCanvas::headerOf(const QString& title, const char* key) const
{
    const std::optional<ClassDetail>& subject = classes().subject;
    return {title,
            subject ? Ui::tr("%1, of %2").arg(qt(simpleName(subject->view.name)), qt(subject->loaderName)) : QString(),
            term(key)};
}

void ClassCanvas::paintAbsence(Painter& painter, QSizeF viewport, const QString& text) const
{
    const QString why = !text.isEmpty() ? text
                        : classes().subject
                            ? Ui::tr("The class has been unloaded, and the method area holds nothing of it.")
                            : Ui::tr("None of the program's classes has been loaded yet.");
    painter.paragraph({viewport.width() * 0.15, viewport.height() * 0.4, viewport.width() * 0.7, 120}, why,
                      Font::Banner, theme().muted, Qt::AlignHCenter);
}

void ClassCanvas::paintStepLink(Painter& painter, QRectF& row, Step step, bool exactly) const
{
    const QString text = Ui::tr("step %1").arg(formatCount(step));
    const QRectF pill = painter.badge({row.right(), row.center().y()}, text, Tone::Primary, Qt::AlignRight, false);
    const QString hint =
        exactly ? Ui::tr("Go to this step, inside the JDK's code if it is there") : Ui::tr("Go to this step");
    painter.region(pill, {text, hint}, [this, step, exactly] {
        if (exactly) {
            ViewQuery query = context().query();
            query.execution.scope = Scope::All;
            context().ask(query);
        } else {
            follow([](ViewQuery&) {});
        }
        context().seekAfter(step);
    });
    row.setRight(pill.left() - 6);
}

QRectF ClassCanvas::paintFileLink(Painter& painter, QPointF anchor, const QString& text, FileTab tab) const
{
    const QRectF pill = painter.badge(anchor, text + " ›", Tone::Plain, Qt::AlignRight, false);
    painter.region(pill, {text, Ui::tr("Open it on the Class file page")}, [this, tab] {
        follow([tab](ViewQuery& query) {
            query.page = PageId::ClassFile;
            query.fileTab = tab;
        });
    });
    return pill;
}

void ClassCanvas::follow(const std::function<void(ViewQuery&)>& change) const
{
    ViewQuery query = context().query();
    if (const std::optional<ClassDetail>& subject = classes().subject)
        query.selection = {subject->view.id};
    change(query);
    context().ask(query);
}

} // namespace glass
