// The heap by address and to scale, with its TLABs, allocation pointers, holes and dirty cards. It shows every space at
// one scale, or a part of one space, down to the header of a single object.
#pragma once

#include "ui/heap/MemoryBar.h"
#include "ui/heap/Storyboard.h"
#include "ui/kit/Page.h"

namespace glass {

class AddressMap : public Canvas {
public:
    AddressMap(Context& context, const Storyboard& storyboard, QWidget* parent);

protected:
    void paint(Painter& painter, QSizeF viewport) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    // One line of the map.
    struct Row {
        MemoryBar bar;
        const SpaceView& space;
        std::span<const Band> bands;
        std::span<const HeapObject> objects;
        std::span<const ByteRange> dirtyCards;
    };

    void paintTools(Painter& painter, QRectF row);
    void paintLegend(Painter& painter, QRectF row) const;
    void paintWholeHeap(Painter& painter, QRectF area);
    void paintWindow(Painter& painter, QRectF area, const HeapWindow& window);
    void paintRow(Painter& painter, const Row& row);
    void paintObject(Painter& painter, const Row& row, const HeapObject& object) const;
    void paintPointers(Painter& painter, const Row& row) const;

    // By a power of two; in for a positive one. Without an address, about the middle or the newest object.
    void zoomBy(int doublings, std::optional<u32> address = {}) const;
    void zoomTo(HeapZoom zoom) const;

    const Storyboard& storyboard_;
    std::vector<MemoryBar> bars_; // as last drawn, for the wheel
    int wheelRest_ = 0;
};

class AddressTab : public Page {
public:
    AddressTab(Context& context, const Storyboard& storyboard, QWidget* parent)
        : Page(context, parent), map_(new AddressMap(context, storyboard, this))
    {
    }

    void arrange(QRectF area) override { place(map_, area); }

private:
    AddressMap* map_;
};

} // namespace glass
