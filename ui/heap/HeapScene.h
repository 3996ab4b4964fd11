// One frame of the spaces, as shapes to draw: which picture each space shows, and where each card is on its way.
#pragma once

#include "ui/heap/SpaceLayout.h"
#include "ui/heap/Storyboard.h"

#include <map>

namespace glass {

struct HeapScene {
    struct Space {
        const SpaceLayout* layout;
        SpaceView::Role role;
        u32 used;
        qreal opacity = 1; // of the counts of objects that have no card
    };
    struct Sprite {
        const HeapObject* object;
        QRectF box;
        Tone tone = Tone::Plain;
        QString note;
        u8 age = 0;
        bool dashed = false;
        bool hollow = false;
        qreal opacity = 1;
        QString story; // for its tip
    };
    struct Trail {
        QRectF from;
        QRectF to;
        qreal opacity;
    };

    struct Callout {
        QRectF card;
        QString text; // empty for none
    };

    std::vector<Space> spaces;
    std::vector<Sprite> sprites; // from back to front
    std::vector<Trail> trails;
    Callout callout;
};

// Lays out every picture of a step once, and makes the scene of any moment from them.
class HeapStage {
public:
    explicit HeapStage(const Storyboard& storyboard) : storyboard_(storyboard) {}

    void layOut(QSizeF size);
    HeapScene scene() const;

private:
    const Storyboard& storyboard_;
    std::map<const HeapView*, HeapLayout> layouts_;
};

} // namespace glass
