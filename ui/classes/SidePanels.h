// What goes with the main picture: its tabs, the hops of the request that is drawn, and the classes to choose from.
#pragma once

#include "ui/classes/ClassCanvas.h"

namespace glass {

class ClassTabBar : public Canvas {
public:
    ClassTabBar(Context& context, QWidget* parent);

protected:
    void paint(Painter& painter, QSizeF viewport) override;

private:
    void choose(size_t tab);
};

class HopList : public ClassCanvas {
public:
    using ClassCanvas::ClassCanvas;

protected:
    Header header() const override;
    void paintHeader(Painter& painter, const QRectF& box) override;
    Layout layOut(QSizeF viewport) override;
    void paint(Painter& painter, QSizeF viewport) override;

private:
    void showHop(size_t index) const;
};

class ClassPicker : public ClassCanvas {
public:
    using ClassCanvas::ClassCanvas;

protected:
    Header header() const override;
    Layout layOut(QSizeF viewport) override;
    void paint(Painter& painter, QSizeF viewport) override;

private:
    std::vector<QRectF> chips_;
};

} // namespace glass
