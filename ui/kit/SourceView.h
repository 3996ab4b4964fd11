// The source of the chosen frame, coloured, with the current line marked and kept in view. Every page has one.
#pragma once

#include "ui/kit/Canvas.h"
#include "ui/kit/JavaSyntax.h"

namespace glass {

class SourceView : public Canvas {
public:
    SourceView(Context& context, QWidget* parent) : Canvas(context, parent) {}

protected:
    Header header() const override;
    void paintHeader(Painter& painter, const QRectF& box) override;
    Layout layOut(QSizeF viewport) override;
    void paint(Painter& painter, QSizeF viewport) override;

private:
    // A line that is too wide goes on in further rows.
    struct Row {
        u32 line;
        int begin;
        int end;
        qreal indent;
    };

    void breakIntoRows(qreal width);
    QRectF boxOf(u32 line) const;
    void paintNumber(Painter& painter, u32 line, const QRectF& row) const;
    void paintRow(Painter& painter, const Row& row, const QRectF& box) const;

    std::shared_ptr<const SourceListing> source_;
    std::vector<std::vector<Token>> tokens_; // by line
    std::vector<Row> rows_;
    qreal brokenAt_ = 0;
    qreal gutter_ = 0;
    Font font_ = Font::Code;
};

} // namespace glass
