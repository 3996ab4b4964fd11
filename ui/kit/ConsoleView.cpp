#include "ui/kit/ConsoleView.h"

#include <QLineEdit>

namespace glass {
namespace {

constexpr qreal rowHeight = 21;
constexpr qreal inputHeight = 36;
constexpr qreal footMargin = 8;

QString describeRepeat(const ConsoleSpan& span)
{
    const QString times = formatCount(span.repeats);
    return "    " + (span.repeatedLines == 1
                         ? Ui::tr("… %1 more times").arg(times)
                         : Ui::tr("… these %1 lines, %2 more times").arg(span.repeatedLines).arg(times));
}

Tone toneOf(ConsoleSpan::Stream stream)
{
    constexpr Tone tones[] = {Tone::Plain, Tone::Danger, Tone::Primary, Tone::Library};
    return tones[raw(stream)];
}

} // namespace

ConsoleView::ConsoleView(Context& context, QWidget* parent) : Canvas(context, parent), input_(new QLineEdit(this))
{
    input_->setFrame(false);
    input_->setFocusPolicy(Qt::ClickFocus);
    input_->setObjectName("input");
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
    if (spans.empty() && !showsInput())
        return 0;
    qsizetype lines = spans.empty() || spans.back().text.endsWith('\n') ? 0 : 1;
    for (const ConsoleSpan& span : spans)
        lines += span.text.count('\n');
    return Theme::headerHeight + rowHeight * qreal(std::min<qsizetype>(lines, rows)) + footMargin +
           (showsInput() ? inputHeight : 0);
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
        const QString text = span.stream == ConsoleSpan::Stream::Repeat ? describeRepeat(span) + '\n' : span.text;
        bool first = true;
        for (QStringView line : QStringView(text).split('\n')) {
            if (!std::exchange(first, false))
                startRow();
            while (!line.isEmpty()) {
                const QString part = line.left(theme().fitting(line, Font::Code, room)).toString();
                rows_.back().push_back({span.stream, part, span.offset});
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
    const bool takesInput = showsInput();
    const qreal height = rowHeight * qreal(rows_.size()) + (takesInput ? inputHeight : 0) + footMargin / 2;
    // The line stays where it is while the text scrolls behind it.
    const QRectF line(2 * Theme::padding, Theme::headerHeight + viewport.height() - inputHeight + 4,
                      viewport.width() - 3 * Theme::padding, inputHeight - 12);
    placeInput(takesInput ? line : QRectF());
    return {{viewport.width(), height}, {0, height - 1, 1, 1}};
}

void ConsoleView::placeInput(const QRectF& box)
{
    const bool appears = !std::exchange(wasAsking_, snapshot().takesInput) && snapshot().takesInput;
    if (!box.isEmpty()) {
        QFont font = theme().font(Font::Code);
        font.setPixelSize(qRound(font.pixelSize() * theme().zoom));
        input_->setFont(font);
        input_->setPlaceholderText(snapshot().takesInput ? Ui::tr("Type a line and press Enter")
                                                         : Ui::tr("Type other input here"));
    }
    const bool wasVisible = input_->isVisible();
    place(input_, box, theme());
    if (appears || (snapshot().takesInput && !wasVisible))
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
        if (!row.empty() && painter.hovers(rest))
            painter.fill(rest.adjusted(-6, 0, -2 * Theme::padding + 6, 0), theme().sunken, 4);
        for (const ConsoleSpan& span : row) {
            painter.region(rest, {Ui::tr("Go to the step that printed this"), span.text}, [this, offset = span.offset] {
                context().perform(
                    {Move::Kind::Jump, [offset](Timeline& timeline, Findings&) { timeline.goToOutput(offset); }});
            });
            const Font font = span.stream == ConsoleSpan::Stream::Input ? Font::CodeStrong : Font::Code;
            cutLeft(rest, painter.text(rest, span.text, font, theme()[toneOf(span.stream)].ink), 0);
        }
    }
    if (showsInput()) {
        const QRectF field(Theme::padding, painter.visible().bottom() - inputHeight,
                           viewport.width() - 2 * Theme::padding, inputHeight - 4);
        painter.fill(field, theme().panel);
        painter.outline(field, snapshot().takesInput ? theme()[Tone::Primary].stroke : theme().border);
    }
}

} // namespace glass
