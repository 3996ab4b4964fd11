// The main pictures of the Heap page, of which one is shown at a time. Each is a page of its own, and is given the
// area between the row of tabs and the row with the source.
#pragma once

#include "ui/kit/Page.h"

namespace glass {

class Storyboard;

inline constexpr HeapTab allHeapTabs[] = {HeapTab::Spaces,   HeapTab::Addresses, HeapTab::Object,     HeapTab::Bytes,
                                          HeapTab::Pointers, HeapTab::Graph,     HeapTab::References, HeapTab::Tables};

Page* makeHeapTab(HeapTab tab, Context& context, const Storyboard& storyboard, QWidget* parent);

class HeapTabBar : public Canvas {
public:
    static constexpr qreal rowHeight = 30;

    HeapTabBar(Context& context, QWidget* parent) : Canvas(context, parent, Look::Bare) {}

protected:
    void paint(Painter& painter, QSizeF viewport) override;
};

} // namespace glass
