// What the canvases of the Execution page share: the changes of the step, and one way to draw and click a value.
#pragma once

#include "ui/execution/Changes.h"
#include "ui/kit/Canvas.h"

namespace glass {

class SceneCanvas : public Canvas {
public:
    SceneCanvas(Context& context, const Changes& changes, QWidget* parent, Look look = Look::Panel)
        : Canvas(context, parent, look), changes_(changes)
    {
    }

    // Where a place is drawn, in the page's coordinates. None if this canvas does not have it in view.
    std::optional<QRectF> locate(const Spot& place);
    // The part of the page through which the content is seen.
    QRectF window() const;

protected:
    // In the content's coordinates.
    virtual std::optional<QRectF> boxOf(const Spot&) const { return std::nullopt; }

    const ExecutionView& view() const { return snapshot().execution; }
    const Changes& changes() const { return changes_; }
    bool hasCard(const ValueView& value) const;
    // 0 while a value is on its way to `place`, and 1 once it is there.
    qreal arrival(const Spot& place) const;

    // Right-aligned, in the largest of the code fonts that fits. Returns the width drawn.
    qreal paintValue(Painter& painter, const QRectF& box, const ValueView& value, Font font, QColor colour = {}) const;
    // Makes `box` explain the value, and select or unfold the object that it refers to.
    // With the `place` that holds it, its menu can ask where it came from.
    void offerValue(Painter& painter, const QRectF& box, const ValueView& value, Tip tip,
                    std::optional<ValuePlace> place) const;
    void toggleUnfolded(ObjectId object) const;

private:
    const Changes& changes_;
};

// The part of the animation by whose end travelling values have arrived.
inline constexpr qreal travelTime = 0.8;

// A value's text in a slot. An empty array is named by its length, as String[0].
QString slotText(const ValueView& value);

// The two halves of an entry of an exception table.
QString rangeText(const HandlerView& handler);
QString catchText(const HandlerView& handler);

// For frames that are folded into one. `method` is empty if theirs differ.
QString foldText(u32 count, const QString& method);

// Cuts a pill off the right of a panel's header.
void paintHeaderButton(Painter& painter, QRectF& rest, const QString& text, Tone tone, std::function<void()> click);

// A small triangle that points right, or down if it is open.
void paintDisclosure(Painter& painter, QPointF centre, bool open, const QColor& colour);

// A line through the points, with its corners rounded.
QPainterPath roundedPath(const QPolygonF& points);

} // namespace glass
