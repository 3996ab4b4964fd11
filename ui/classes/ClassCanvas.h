// What the canvases of the Classes page share: the page's view of the step, links to steps, and a column of blocks.
#pragma once

#include "inspect/ClassesView.h"
#include "ui/kit/Canvas.h"

namespace glass {

// Empty unless the snapshot was taken for this page.
const ClassesView& classesOf(const Snapshot& snapshot);

// Drawings of known heights, one under another. It is filled while a canvas is laid out.
class BlockColumn {
public:
    using Paint = std::function<void(Painter&, QRectF)>;

    BlockColumn() = default;
    BlockColumn(QPointF origin, qreal width) : next_(origin, QSizeF(width, 0)) {}

    QRectF add(qreal height, Paint paint, qreal gap = Theme::gap);
    void addHeading(const QString& title, const Tip& tip);
    void addText(const Theme& theme, const QString& text);
    void paint(Painter& painter) const;

    qreal width() const { return next_.width(); }
    qreal bottom() const { return next_.top(); }

private:
    QRectF next_;
    std::vector<std::pair<QRectF, Paint>> blocks_;
};

// What Painter::paragraph needs.
qreal heightOf(const Theme& theme, const QString& text, Font font, qreal width);
// A card with a small caption over a line of code.
void paintLabelled(Painter& painter, const QRectF& box, const QString& caption, const QString& text, CardStyle style);

class ClassCanvas : public Canvas {
public:
    using Canvas::Canvas;

protected:
    const ClassesView& classes() const { return classesOf(snapshot()); }
    // With the subject's name.
    Header headerOf(const QString& title, const char* key) const;
    // Says why the subject has nothing to show here.
    void paintAbsence(Painter& painter, QSizeF viewport, const QString& text = {}) const;

    // A pill that leads to just after a step, cut off the right of `row`. `exactly` enters the JDK's code if need be.
    void paintStepLink(Painter& painter, QRectF& row, Step step, bool exactly = false) const;
    // A pill, with its right edge at `anchor`, that opens the subject on the Class file page.
    QRectF paintFileLink(Painter& painter, QPointF anchor, const QString& text, FileTab tab) const;
    // Changes the query, with the subject selected so that it stays the subject.
    void follow(const std::function<void(ViewQuery&)>& change) const;
};

} // namespace glass
