// The Classes page's main picture: the loaders, each with the classes that it defined, and the last request's path.
#pragma once

#include "ui/classes/ClassCanvas.h"
#include "ui/classes/LoaderLayout.h"

namespace glass {

class LoaderTreeView : public ClassCanvas {
public:
    using ClassCanvas::ClassCanvas;

protected:
    Header header() const override;
    void paintHeader(Painter& painter, const QRectF& box) override;
    Layout layOut(QSizeF viewport) override;
    void paint(Painter& painter, QSizeF viewport) override;

private:
    void paintLink(Painter& painter, const LoaderBox& box);
    void paintLoader(Painter& painter, const LoaderBox& box);
    void paintTraits(Painter& painter, QRectF row, const LoaderView& loader);
    void paintTwins(Painter& painter);
    void paintFold(Painter& painter, const LoaderBox& box);
    void paintClass(Painter& painter, const ClassView& type, const QRectF& chip);

    LoaderLayout layout_;
};

} // namespace glass
