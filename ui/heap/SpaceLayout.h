// Where the spaces and their cards go. Cards stand in address order on a grid, which gets finer as a space fills.
// When the finest is full, the objects that do not fit are counted by class.
#pragma once

#include "inspect/HeapView.h"

#include <QRectF>

namespace glass {

struct SpaceLayout {
    struct Card {
        const HeapObject* object;
        QRectF box;
    };
    // Objects without a card of their own.
    struct Pile {
        const ClassTally* type; // null: of all other classes
        Tally all;
        Tally garbage;
        QRectF box;
    };

    struct Hole {
        u32 size;
        QRectF box;
    };

    SpaceLayout() = default;
    SpaceLayout(const SpaceView& space, const QRectF& panel);

    // The object's card, or else the pile that counts it.
    QRectF boxOf(const ObjectLabel& object) const;
    const Card* cardOf(ObjectId object) const;

    const SpaceView* space = nullptr;
    QRectF panel;
    QRectF title;
    QRectF meter;
    QRectF body;
    QRectF library; // where the JDK's objects are counted
    std::vector<Card> cards;
    std::vector<Pile> piles;
    std::vector<Hole> holes; // of the free list, if all of them fit among the cards
};

using HeapLayout = std::array<SpaceLayout, HeapView::SpaceCount>;

// It points into `heap`.
HeapLayout layOutHeap(const HeapView& heap, QSizeF size);

} // namespace glass
