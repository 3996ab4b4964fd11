// What the page's canvases have in common: the explorer, scrolling to its selection, and keys of their own once they
// have been clicked.
#pragma once

#include "ui/explorer/Explorer.h"
#include "ui/kit/Canvas.h"

namespace glass {

class ExplorerView : public Canvas {
public:
    ExplorerView(Context& context, Explorer& explorer, QWidget* parent, Look look = Look::Panel);

protected:
    // Whether the view takes the key from the window's shortcuts, and what it then does.
    virtual bool wants(int) const { return false; }
    virtual void press(int) {}
    virtual void paintContent(Painter& painter, QSizeF viewport) = 0;

    // The focus for a layout: `box` if the selection has just moved out of sight, or the view has a new size.
    QRectF reveal(const QRectF& box);
    // Calls `paintRow` for those of `count` rows that are in sight.
    void paintRows(Painter& painter, size_t count, qreal height, qreal width,
                   const std::function<void(size_t, QRectF)>& paintRow) const;
    void paintRowBackground(Painter& painter, const QRectF& row, bool current, Tone tone = Tone::Primary) const;
    // A click that changes the explorer, after which everything is drawn again.
    std::function<void()> act(std::function<void()> change) const;
    // How many rows a key of navigation moves, or 0.
    static int rowsMovedBy(int key);

    const Structure& structure() const { return explorer_.structure(); }

    Explorer& explorer_;

private:
    void paint(Painter& painter, QSizeF viewport) final;
    bool event(QEvent* event) override;

    u32 revealed_ = 0;
    QSize revealedIn_;
    QRectF inSight_;
};

} // namespace glass
