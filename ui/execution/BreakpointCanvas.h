// The list of breakpoints, with how often each has been hit so far. Kinds that have no place in the picture are added
// here.
#pragma once

#include "ui/execution/Scene.h"

namespace glass {

class BreakpointCanvas : public SceneCanvas {
public:
    using SceneCanvas::SceneCanvas;

    // 0 while the list is closed.
    qreal wantedHeight() const;

protected:
    Header header() const override;
    void paintHeader(Painter& painter, const QRectF& box) override;
    Layout layOut(QSizeF viewport) override;
    void paint(Painter& painter, QSizeF viewport) override;

private:
    void paintRow(Painter& painter, size_t index, QRectF box);
    void paintHits(Painter& painter, size_t index, QRectF& rest);
    void change(size_t index, const std::function<void(Breakpoint&)>& edit) const;
    std::vector<Choice> countChoices(size_t index);
    void offerKinds();
    void addByName(const QString& question, const std::function<Trigger(const QString&)>& make);
};

// Opens the list, or closes it.
void toggleBreakpointList(Context& context);

} // namespace glass
