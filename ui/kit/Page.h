// One page of the window: a few canvases, where they go, and the sentence over them. A page is listed in
// ui/shell/Pages.cpp. It hears only of the snapshots that arrive while it is the current one.
#pragma once

#include "ui/kit/Canvas.h"

namespace glass {

// What just happened, with the real values. Both parts are plain text.
struct Sentence {
    QString lead; // idiv, Young GC 3
    QString text;
    Tip tip; // of the lead
    Tone tone = Tone::Changed;
};

class Page : public QWidget {
public:
    Page(Context& context, QWidget* parent) : QWidget(parent), context_(context) {}

    // The context has a new snapshot. Returns how long its arrival is animated at normal speed, in milliseconds, or 0.
    // Playing waits for the animation, and any key ends it.
    virtual int present() { return 0; }
    // Places the canvases in `area`. Called after `present`, on `Context::refresh` and when the size changes.
    virtual void arrange(QRectF area) = 0;
    // Asked on every frame of an animation. Without one, the banner describes the last instruction.
    virtual std::optional<Sentence> sentence() const { return std::nullopt; }

protected:
    Context& context() const { return context_; }
    const Snapshot& snapshot() const { return context_.snapshot(); }
    void place(QWidget* child, const QRectF& box) const { glass::place(child, box, context_.theme()); }

private:
    Context& context_;
};

} // namespace glass
