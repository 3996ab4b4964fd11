// The program's statics and the objects that they and the frames lead to, as cards joined by arrows.
#pragma once

#include "ui/execution/GraphLayout.h"
#include "ui/execution/Scene.h"

namespace glass {

class ObjectsCanvas : public SceneCanvas {
public:
    using SceneCanvas::SceneCanvas;

    // Paths, in the page's coordinates, from points to the left of this panel to the cards of objects.
    struct Approach {
        QPointF from;
        ObjectId object;
    };
    std::vector<QPolygonF> routeFromOutside(const std::vector<Approach>& approaches);
    // 0 while cards glide to new places, when arrows would point at nothing, and 1 once they are there.
    qreal settled() const;

protected:
    Header header() const override;
    void paintHeader(Painter& painter, const QRectF& box) override;
    Layout layOut(QSizeF viewport) override;
    void paint(Painter& painter, QSizeF viewport) override;
    std::optional<QRectF> boxOf(const Spot& place) const override;

private:
    struct Fitted {
        GraphLayout layout;
        qreal scale = 1;
    };

    Fitted fit(const ObjectGraph& graph, QSizeF room) const;
    QRectF focus() const;
    void paintCard(Painter& painter, const Card& card) const;
    void paintTitle(Painter& painter, const Card& card) const;
    void paintRow(Painter& painter, const Card& card, size_t index) const;
    void paintCell(Painter& painter, const Card& card, size_t index) const;
    void offerMember(Painter& painter, const Card& card, size_t index) const;
    void paintLinks(Painter& painter) const;

    GraphLayout layout_;
    qreal scale_ = 1;

    std::map<CardKey, QPointF> cameFrom_; // the cards that the step moved
};

} // namespace glass
