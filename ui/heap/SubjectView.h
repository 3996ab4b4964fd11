// Why an object is alive: the shortest path to it from a root. It shows the selected object, or else the newest.
#pragma once

#include "ui/heap/Storyboard.h"
#include "ui/kit/Canvas.h"

namespace glass {

// Of one link: strong, soft, weak.
QString strengthText(Reachable strength);
// What the root of a lifeline is, and where.
QString kindOf(Lifeline::Root root);
QString detailOf(const Lifeline& lifeline);

class SubjectView : public Canvas {
public:
    SubjectView(Context& context, const Storyboard& storyboard, QWidget* parent, bool showsFields = true)
        : Canvas(context, parent), storyboard_(storyboard), showsFields_(showsFields)
    {
    }

protected:
    Header header() const override;
    Layout layOut(QSizeF viewport) override;
    void paint(Painter& painter, QSizeF viewport) override;

private:
    void paintRoot(Painter& painter, QRectF& column, const Lifeline& lifeline) const;
    void paintLink(Painter& painter, QRectF& column, const Lifeline::Link& link, bool last) const;
    void paintFacts(Painter& painter, QRectF& column, const HeapSubject& subject) const;

    const Storyboard& storyboard_;
    bool showsFields_;
};

} // namespace glass
