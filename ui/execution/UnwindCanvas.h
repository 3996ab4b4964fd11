// The frames that an exception has just passed, above those that are left. For the program it all took one step; the
// animation goes through it beat by beat, and can be stepped in both directions.
#pragma once

#include "ui/execution/Scene.h"
#include "ui/kit/Page.h"

namespace glass {

class UnwindCanvas : public SceneCanvas {
public:
    using SceneCanvas::SceneCanvas;

    // Each is 0 if the last step threw nothing on the thread that is shown.
    qreal wantedHeight() const;
    int millis() const;
    // Of the beat under way. None once the last has been reached.
    std::optional<Sentence> sentence() const;

protected:
    Header header() const override;
    void paintHeader(Painter& painter, const QRectF& box) override;
    Layout layOut(QSizeF viewport) override;
    void paint(Painter& painter, QSizeF viewport) override;

private:
    // The trial of one entry of a frame's table, or with no entry the frame's fate.
    struct Beat {
        const UnwoundFrame* frame;
        const UnwoundFrame::Entry* entry;
    };

    std::span<const UnwoundFrame> path() const;
    std::vector<Beat> beats() const;
    int currentBeat() const;
    std::function<void()> restingAt(int beat) const;
    void paintFrame(Painter& painter, const UnwoundFrame& frame, const QRectF& box, int firstBeat) const;
    void paintEntry(Painter& painter, const UnwoundFrame::Entry& entry, const QRectF& box, int beat) const;
};

} // namespace glass
