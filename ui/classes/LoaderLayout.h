// Where each loader and class goes. The bootstrap loader is at the top, each generation of children is a row under it,
// and siblings share their parent's width.
#pragma once

#include "ui/kit/Painter.h"
#include "ui/kit/Snapshot.h"

namespace glass {

struct LoaderBox {
    const LoaderView* loader = nullptr;
    QRectF card;
    QRectF label;
    std::vector<QRectF> chips; // one for each of its listed classes
    QRectF fold;               // the chip that stands for the rest, or folds them again; null if there is none
    bool unfolded = false;

    // On the card's top edge: where a request leaves upwards, and where the answer comes down.
    QPointF askPoint() const;
    QPointF answerPoint() const;
};

struct LoaderLayout {
    std::vector<LoaderBox> boxes; // in the tree's order
    QSizeF size;

    const LoaderBox* find(LoaderId id) const;
};

// It points into the tree.
LoaderLayout layOutLoaders(const LoaderTree& tree, std::span<const LoaderId> unfolded, const Theme& theme, QSizeF room);

} // namespace glass
