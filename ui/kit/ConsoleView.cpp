#include "ui/kit/ConsoleView.h"

#include <QLineEdit>

namespace glass {
namespace {

constexpr qreal rowHeight = 21;
constexpr qreal inputHeight = 36;
constexpr qreal footMargin = 8;

} // namespace

ConsoleView::ConsoleView(Context& context, QWidget* parent) : Canvas(context, parent), input_(new QLineEdit(this))
{
    input_->setFrame(false);
    input_->hide();
    connect(input_, &QLineEdit::returnPressed, this, [this] {
        const QString line = input_->text();
        input_->clear();
        this->context().type(line);
    });
}

qreal ConsoleView::wantedHeight(int rows) const
{
    const std::vector<ConsoleSpan>& spans = snapshot().console;
    if (spans.empty() && !snapshot().takesInput)
        return 0;
    qsizetype lines = spans.empty() || spans.back().text.endsWith('\n') ? 0 : 1;
    for (const ConsoleSpan& span : spans)
        lines += span.text.count('\n');
    return Theme::headerHeight + rowHeight * qreal(std::min<qsizetype>(lines, rows)) + footMargin +
           (snapshot().takesInput ? inputHeight : 0);
}

Canvas::Header ConsoleView::header() const
{
    return {Ui::tr("Console"), {}, {}, snapshot().takesInput ? Tone::Primary : Tone::Plain};
}

void ConsoleView::paintHeader(Painter& painter, const QRectF& box)
{
    if (!snapshot().takesInput)
        return;
    const QRectF button =
        painter.badge({box.right(), box.center().y()}, Ui::tr("End input"), Tone::Primary, Qt::AlignRight, false);
    painter.region(button, {{}, Ui::tr("Close the program's standard input (Ctrl+D)")},
                   [this] { context().type(std::nullopt); });
}

void ConsoleView::breakIntoRows(qreal width)
{
    rows_.assign(1, {});
    qreal room = width;
    const auto startRow = [&] {
        rows_.emplace_back();
        room = width;
    };
    for (const ConsoleSpan& span : snapshot().console) {
        bool first = true;
        for (QStringView line : QStringView(span.text).split('\n')) {
            if (!std::exchange(first, false))
                startRow();
            while (!line.isEmpty()) {
                const QString part = line.left(theme().fitting(line, Font::Code, room)).toString();
                rows_.back().push_back({span.stream, part});
                line = line.mid(part.size());
                if (!line.isEmpty())
                    startRow();
            }
        }
        room = width;
        for (const ConsoleSpan& part : rows_.back())
            room -= theme().widthOf(part.text, Font::Code);
    }
    if (rows_.back().empty())
        rows_.pop_back();
}

Canvas::Layout ConsoleView::layOut(QSizeF viewport)
{
    breakIntoRows(viewport.width() - 2 * Theme::padding);
    const bool takesInput = snapshot().takesInput;
    const qreal height = rowHeight * qreal(rows_.size()) + (takesInput ? inputHeight : 0) + footMargin / 2;
    // The line stays where it is while the text scrolls behind it.
    const QRectF line(2 * Theme::padding, Theme::headerHeight + viewport.height() - inputHeight + 4,
                      viewport.width() - 3 * Theme::padding, inputHeight - 12);
    placeInput(takesInput ? line : QRectF());
    return {{viewport.width(), height}, {0, height - 1, 1, 1}};
}

void ConsoleView::placeInput(const QRectF& box)
{
    const bool appears = input_->isHidden() && !box.isEmpty();
    if (!box.isEmpty()) {
        QFont font = theme().font(Font::Code);
        font.setPixelSize(qRound(font.pixelSize() * theme().zoom));
        input_->setFont(font);
        input_->setPlaceholderText(Ui::tr("Type a line and press Enter"));
    }
    place(input_, box, theme());
    if (appears)
        input_->setFocus();
}

void ConsoleView::paint(Painter& painter, QSizeF viewport)
{
    QRectF box(Theme::padding, 0, viewport.width(), rowHeight);
    for (const std::vector<ConsoleSpan>& row : rows_) {
        QRectF rest = box;
        box.translate(0, rowHeight);
        if (!painter.shows(rest))
            continue;
        for (const ConsoleSpan& span : row) {
            const bool typed = span.stream == ConsoleSpan::Stream::Input;
            const Tone tone = span.stream == ConsoleSpan::Stream::Error ? Tone::Danger
                              : typed                                   ? Tone::Primary
                                                                        : Tone::Plain;
            cutLeft(rest, painter.text(rest, span.text, typed ? Font::CodeStrong : Font::Code, theme()[tone].ink), 0);
        }
    }
    if (snapshot().takesInput) {
        const QRectF field(Theme::padding, painter.visible().bottom() - inputHeight,
                           viewport.width() - 2 * Theme::padding, inputHeight - 4);
        painter.fill(field, theme().panel);
        painter.outline(field, theme()[Tone::Primary].stroke);
    }
}

} // namespace glass
