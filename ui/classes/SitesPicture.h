// A class's invokedynamic instructions, each with its bootstrap method and, once that has run, what it was linked to.
#pragma once

#include "ui/classes/ClassCanvas.h"
#include "ui/kit/Page.h"

namespace glass {

class SitesPicture : public ClassCanvas {
public:
    using ClassCanvas::ClassCanvas;

protected:
    Header header() const override;
    Layout layOut(QSizeF viewport) override;
    void paint(Painter& painter, QSizeF viewport) override;

private:
    void paintSite(Painter& painter, QRectF box, const CallSiteView& site) const;
    void paintTarget(Painter& painter, QRectF area, const CallSiteView& site, Tone tone) const;

    BlockColumn blocks_;
};

// None unless the step that led here ran one of the call sites that are shown.
std::optional<Sentence> describeCallSite(const Snapshot& snapshot);

} // namespace glass
