// Where a class lives: its metadata in the method area, and its Class object, with the statics in it, on the heap.
#pragma once

#include "ui/classes/ClassCanvas.h"

namespace glass {

class MetadataPicture : public ClassCanvas {
public:
    using ClassCanvas::ClassCanvas;

protected:
    Header header() const override;
    Layout layOut(QSizeF viewport) override;
    void paint(Painter& painter, QSizeF viewport) override;

private:
    void paintMetaspace(Painter& painter, const MetadataView& metadata) const;
    void paintParts(Painter& painter, QRectF area, const MetadataView& metadata) const;
    void paintMirror(Painter& painter, const MetadataView& metadata) const;

    QRectF metaspace_;
    QRectF heap_;
    QRectF note_;
};

} // namespace glass
