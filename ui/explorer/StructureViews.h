// The structure of a class file in four pictures: a map of its parts, the tree, the bytes, and the selected item.
#pragma once

#include "ui/explorer/ExplorerView.h"

namespace glass {

// The parts of a class file that have a colour each.
struct FilePart {
    QString title;
    Tone tone;
    ItemId item; // that a click selects
    u32 begin, end;
};
std::vector<FilePart> partsOf(const Structure& structure);
Tone toneAt(const std::vector<FilePart>& parts, u32 offset);

class FileMap : public ExplorerView {
public:
    FileMap(Context& context, Explorer& explorer, QWidget* parent) : ExplorerView(context, explorer, parent, Look::Bare)
    {
    }

protected:
    void paintContent(Painter& painter, QSizeF viewport) override;
};

class ItemTree : public ExplorerView {
public:
    using ExplorerView::ExplorerView;

protected:
    Header header() const override;
    Layout layOut(QSizeF viewport) override;
    void paintContent(Painter& painter, QSizeF viewport) override;
    bool wants(int key) const override;
    void press(int key) override;

private:
    void paintItem(Painter& painter, ItemId id, QRectF row);
    qsizetype selectedRow() const;

    std::vector<FilePart> parts_;
    qreal indent_ = 0;
};

class HexView : public ExplorerView {
public:
    using ExplorerView::ExplorerView;

protected:
    Header header() const override;
    void paintHeader(Painter& painter, const QRectF& row) override;
    Layout layOut(QSizeF viewport) override;
    void paintContent(Painter& painter, QSizeF viewport) override;
    bool wants(int key) const override;
    void press(int key) override;

private:
    QRectF cell(u32 offset) const;
    void paintRuns(Painter& painter, u32 begin, u32 end);
    void paintByte(Painter& painter, u32 offset);
    bool isLit(u32 offset) const;

    std::vector<FilePart> parts_;
    u32 columns_ = 16;
    int digits_ = 4;
    qreal left_ = 0;
    qreal cellWidth_ = 0;
    std::optional<u8> typed_; // the first digit of a new byte
    u32 typedAt_ = 0;         // the explorer's revision then
};

class ItemCard : public ExplorerView {
public:
    using ExplorerView::ExplorerView;

protected:
    Header header() const override;
    void paintHeader(Painter& painter, const QRectF& row) override;
    void paintContent(Painter& painter, QSizeF viewport) override;
};

} // namespace glass
