// The verifier at work: its four stages, what one of them found, and a method's types instruction by instruction.
#pragma once

#include "ui/explorer/ExplorerView.h"

namespace glass {

class StageStrip : public ExplorerView {
public:
    StageStrip(Context& context, Explorer& explorer, QWidget* parent)
        : ExplorerView(context, explorer, parent, Look::Bare)
    {
    }

protected:
    void paintContent(Painter& painter, QSizeF viewport) override;

private:
    void paintStage(Painter& painter, Stage stage, const QRectF& box);
};

// In the third stage it is the list of methods.
class FindingList : public ExplorerView {
public:
    using ExplorerView::ExplorerView;

protected:
    Header header() const override;
    Layout layOut(QSizeF viewport) override;
    void paintContent(Painter& painter, QSizeF viewport) override;
    bool wants(int key) const override { return rowsMovedBy(key) != 0; }
    void press(int key) override;

private:
    const std::vector<Finding>& findings() const { return explorer_.audit().findings(explorer_.stage()); }
    qreal rowHeight() const { return explorer_.stage() < Stage::Bytecode ? 48 : 28; }
    qsizetype current() const;
    void choose(const Finding& finding);
};

class TypedCode : public ExplorerView {
public:
    using ExplorerView::ExplorerView;

protected:
    Header header() const override;
    void paintHeader(Painter& painter, const QRectF& row) override;
    Layout layOut(QSizeF viewport) override;
    void paintContent(Painter& painter, QSizeF viewport) override;
    bool wants(int key) const override { return rowsMovedBy(key) != 0; }
    void press(int key) override;

private:
    const Item& code() const { return structure()[structure()[explorer_.instruction()].parent]; }
    ItemId first() const { return structure()[explorer_.instruction()].parent + 1; }
    void paintInstruction(Painter& painter, ItemId id, QRectF row);
};

// The frames of types round the selected instruction.
class TypeFrames : public ExplorerView {
public:
    using ExplorerView::ExplorerView;

protected:
    Header header() const override;
    Layout layOut(QSizeF viewport) override;
    void paintContent(Painter& painter, QSizeF viewport) override;

private:
    struct Piece {
        enum class Kind : u8 { Block, Heading, Label, Slot, Message };
        Kind kind;
        QRectF box;
        QString text;
        Tone tone = Tone::Plain;
        QString number; // of a local
        QString tip;
    };
    struct Block {
        QString heading;
        const TypeFrame* frame;
        Tone tone = Tone::Plain;
        const TypeFrame* earlier = nullptr; // what differs from it is marked as changed
        bool isBlamed = false;              // the slot that the error names is marked
    };

    std::vector<Block> blocks() const;
    void addBlock(const Block& block, const QString& blame, qreal width);
    void addSlots(const Block& block, bool ofStack, const QString& blame, qreal width);

    std::vector<Piece> pieces_;
    qreal bottom_ = 0;
};

} // namespace glass
