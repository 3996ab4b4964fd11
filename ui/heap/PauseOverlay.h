// Dims the source while a collection is played: no thread runs until it is over.
#pragma once

#include "ui/heap/Storyboard.h"
#include "ui/kit/Canvas.h"

namespace glass {

class PauseOverlay : public Canvas {
public:
    PauseOverlay(Context& context, const Storyboard& storyboard, QWidget* parent)
        : Canvas(context, parent, Look::Overlay), storyboard_(storyboard)
    {
    }

protected:
    void paint(Painter& painter, QSizeF viewport) override
    {
        if (!storyboard_.beat().collection)
            return;
        QColor veil = theme().panel;
        veil.setAlphaF(0.45F);
        painter.fill(inset({QPointF(), viewport}, Theme::stroke, Theme::stroke), veil);

        QStringList threads;
        for (const ThreadView& thread : snapshot().execution.threads)
            threads << qt(thread.name);
        QString text = Ui::tr("Stopped: %1").arg(threads.join(", "));
        if (threads.isEmpty() || theme().widthOf(text, Font::Caption) > viewport.width() * 0.45)
            text = Ui::tr("All threads are stopped");
        painter.badge({viewport.width() - Theme::gap, Theme::headerHeight / 2 + 1}, text, Tone::Danger, Qt::AlignRight);
    }

private:
    const Storyboard& storyboard_;
};

} // namespace glass
