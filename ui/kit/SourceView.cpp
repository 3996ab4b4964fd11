#include "ui/kit/SourceView.h"

#include "ui/kit/Stops.h"

namespace glass {
namespace {

constexpr qreal margin = 6;

int indentOf(const QString& line)
{
    return static_cast<int>(std::ranges::find_if(line, [](QChar c) { return c != ' '; }) - line.begin());
}

QColor colourOf(Token::Kind kind, const Theme& theme)
{
    switch (kind) {
    case Token::Kind::Keyword: return theme.syntax.keyword;
    case Token::Kind::Type: return theme.syntax.type;
    case Token::Kind::Literal: return theme.syntax.literal;
    case Token::Kind::Number: return theme.syntax.number;
    case Token::Kind::Comment: return theme.syntax.comment;
    case Token::Kind::Plain: break;
    }
    return theme.text;
}

} // namespace

Canvas::Header SourceView::header() const
{
    return {Ui::tr("Source"), snapshot().source ? snapshot().source->name : QString()};
}

void SourceView::paintHeader(Painter& painter, const QRectF& box)
{
    if (snapshot().line != 0)
        painter.text(box, Ui::tr("line %1").arg(snapshot().line), Font::Small, theme().muted, Qt::AlignRight);
}

void SourceView::breakIntoRows(qreal width)
{
    rows_.clear();
    const QStringList& lines = source_->lines;
    gutter_ = margin + theme().widthOf(QString::number(lines.size() * 10), Font::CodeSmall) + margin;
    const qreal room = width - gutter_ - margin;
    // Indentation is drawn at half its width, and the larger font is used if nearly every line then fits.
    const qreal large = theme().widthOf("m", Font::Code);
    const auto tooWide = std::ranges::count_if(
        lines, [&](const QString& line) { return (qreal(line.size()) - indentOf(line) / 2.0) * large > room; });
    font_ = tooWide * 8 <= lines.size() ? Font::Code : Font::CodeSmall;
    const qreal column = theme().widthOf("m", font_);

    u32 number = 0;
    for (const QString& line : lines) {
        ++number;
        int begin = indentOf(line);
        const qreal first = std::min(begin * column / 2, room / 3);
        qreal indent = first;
        do {
            const int end =
                begin + static_cast<int>(theme().fitting(QStringView(line).mid(begin), font_, room - indent));
            rows_.push_back({number, begin, end, indent});
            begin = end;
            indent = first + 3 * column;
        } while (begin < line.size());
    }
}

Canvas::Layout SourceView::layOut(QSizeF viewport)
{
    const bool changed = source_ != snapshot().source;
    source_ = snapshot().source;
    if (!source_ || source_->lines.isEmpty()) {
        rows_.clear();
        return {};
    }
    if (changed)
        tokens_ = tokenize(source_->lines);
    if (changed || brokenAt_ != viewport.width())
        breakIntoRows(viewport.width());
    brokenAt_ = viewport.width();
    return {{viewport.width(), Theme::rowHeight * qreal(rows_.size()) + margin},
            boxOf(std::max(snapshot().line, snapshot().lastLine))};
}

QRectF SourceView::boxOf(u32 line) const
{
    const auto rows = std::ranges::equal_range(rows_, line, {}, &Row::line);
    if (rows.empty())
        return {};
    return {2, Theme::rowHeight * qreal(rows.begin() - rows_.begin()), brokenAt_ - 4,
            Theme::rowHeight * qreal(rows.size())};
}

void SourceView::paint(Painter& painter, QSizeF viewport)
{
    if (rows_.empty()) {
        const QString why = source_ && !source_->name.isEmpty()
                                ? Ui::tr("%1 was not found, so only its bytecode can be shown.").arg(source_->name)
                                : Ui::tr("This code has no source file.");
        painter.paragraph(inset({{}, viewport}, Theme::padding, margin), why, Font::Body, theme().muted);
        return;
    }
    if (const QRectF current = boxOf(snapshot().line); !current.isNull()) {
        painter.fill(current, theme()[Tone::Changed].fill, 5);
        painter.fill({current.topLeft(), QSizeF(4, current.height())}, theme()[Tone::Changed].stroke, 2);
    }
    QRectF box(0, 0, viewport.width(), Theme::rowHeight);
    u32 previous = 0;
    for (const Row& row : rows_) {
        if (painter.shows(box)) {
            if (row.line != previous)
                paintNumber(painter, row.line, box);
            paintRow(painter, row, box);
        }
        previous = row.line;
        box.translate(0, Theme::rowHeight);
    }
}

void SourceView::paintNumber(Painter& painter, u32 line, const QRectF& row) const
{
    const QRectF box(0, row.top(), gutter_ - Theme::gap, row.height());
    const QColor ink = line == snapshot().line ? theme()[Tone::Changed].ink : theme().muted;
    const auto isCode = [&](const Token& token) {
        return token.kind != Token::Kind::Comment &&
               !QStringView(source_->lines[line - 1]).mid(token.begin, token.end - token.begin).trimmed().isEmpty();
    };
    if (std::ranges::any_of(tokens_[line - 1], isCode))
        paintStopNumber(painter, context(), box, boxOf(line), line, ink, AtLine{source_->path, line});
    else
        painter.text(box, QString::number(line), Font::CodeSmall, ink, Qt::AlignRight);
}

void SourceView::paintRow(Painter& painter, const Row& row, const QRectF& box) const
{
    QRectF rest = box.adjusted(gutter_ + row.indent, 0, margin, 0);
    for (const Token& token : tokens_[row.line - 1]) {
        const int begin = std::max(token.begin, row.begin);
        const int end = std::min(token.end, row.end);
        if (begin < end) {
            const QString text = source_->lines[row.line - 1].mid(begin, end - begin);
            cutLeft(rest, painter.text(rest, text, font_, colourOf(token.kind, theme())), 0);
        }
    }
}

} // namespace glass
