// The spaces as cards. Beside them is what the last step did to objects, or else why one is alive.
#pragma once

#include "ui/heap/Storyboard.h"
#include "ui/kit/Page.h"

namespace glass {

class SpacesTab : public Page {
public:
    SpacesTab(Context& context, const Storyboard& storyboard, QWidget* parent);

    int present() override;
    void arrange(QRectF area) override;

private:
    const Storyboard& storyboard_;
    Canvas* spaces_;
    Canvas* subject_;
    Canvas* fates_;
    Canvas* birth_;
};

// Of the panel on the right of a tab, and of each chart under it.
inline qreal sideWidthIn(const QRectF& area)
{
    return std::clamp(std::round(area.width() * 0.21), 210.0, 340.0);
}

} // namespace glass
