// Where the objects are drawn. An object stands to the right of the one that holds it, and the nodes of a list stand
// under one another. Only the links between objects decide this, and the order in which they were made; which variable
// refers to what does not. So calls, returns and assignments to variables move arrows, and never cards.
#pragma once

#include "ui/execution/ArrowRouter.h"
#include "ui/execution/Changes.h"
#include "ui/kit/Theme.h"

#include <QPolygonF>

namespace glass {

struct Card {
    static constexpr qreal titleHeight = 28;
    static constexpr qreal rowHeight = 22;
    static constexpr qreal padding = 10;
    static constexpr qreal indexHeight = 15; // under each cell of an array of primitives

    CardKey key;
    const ObjectView* object = nullptr; // null for a class's statics
    const std::vector<MemberView>* members = nullptr;
    std::string className;
    QString title;
    QString detail;     // its space and size
    QString text;       // of a string or box, beside the title
    QString note;       // a last row, such as how much is left out
    bool cells = false; // its members lie side by side, as in an array of primitives

    bool loose = false; // it has no links, and lies across the columns instead of widening one
    int column = 0;
    QRectF box;
    std::vector<QRectF> memberBoxes; // from the card's corner

    QRectF memberBox(size_t index) const { return memberBoxes[index].translated(box.topLeft()); }
    QPointF port(size_t index) const { return {box.right() - padding - 3, memberBox(index).center().y()}; }
    qreal inletY() const { return box.top() + titleHeight / 2 + 1; }
};

struct GraphLayout {
    struct Link {
        size_t from;
        size_t member;
        size_t to;
        QPolygonF path;
    };
    struct Column {
        qreal left = 0;
        qreal right = 0;
    };

    std::vector<Card> cards;
    std::vector<Link> links;
    std::vector<Column> columns;
    std::vector<std::vector<ArrowRouter::Span>> spans; // of each column's cards
    QSizeF size;
    QSizeF essentialSize; // without the strings that variables hold, which come and go

    const Card* find(CardKey key) const;
};

struct GraphOptions {
    QSizeF room;
    bool details = true;
    bool staticsHold = false; // as objects do, so that what they refer to stands to their right
};

// The layout points into `graph`.
GraphLayout layOutGraph(const ObjectGraph& graph, const GraphOptions& options, const Theme& theme);

} // namespace glass
