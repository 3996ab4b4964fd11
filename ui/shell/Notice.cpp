#include "ui/shell/Notice.h"

#include "ui/shell/Button.h"
#include "ui/shell/Window.h"

#include <QClipboard>
#include <QGuiApplication>

namespace glass {
namespace {

constexpr qreal margin = 24;
constexpr qreal headingHeight = 38;
constexpr qreal rowHeight = 22;
constexpr qsizetype longestText = 20'000;

} // namespace

Notice::Notice(Window& window) : Canvas(window, &window, Look::Bare), window_(window) {}

Canvas::Layout Notice::layOut(QSizeF viewport)
{
    if (!isTelling())
        return {};
    const qreal width = std::min(980.0, viewport.width() - 2 * margin);
    rows_.clear();
    for (const QString& line : message_.text.trimmed().left(longestText).replace('\t', ' ').split('\n'))
        rows_ << theme().wrap(line, Font::Code, width - 2 * (margin + Theme::padding));
    const qreal height = 2 * (margin + headingHeight + Theme::padding + Theme::gap) + rowHeight * qreal(rows_.size());
    card_ = {(viewport.width() - width) / 2, std::max(margin, (viewport.height() - height) / 3), width, height};
    return {{viewport.width(), card_.bottom() + margin}, {0, 0, 1, 1}};
}

void Notice::paint(Painter& painter, QSizeF viewport)
{
    if (isTelling())
        paintMessage(painter);
    else
        paintWelcome(painter, viewport);
}

void Notice::paintMessage(Painter& painter)
{
    QColor veil = theme().window;
    veil.setAlphaF(0.88F);
    painter.fill(painter.visible(), veil, 0);
    const Tone tone = message_.isFailure ? Tone::Danger : Tone::Good;
    painter.panel(card_, tone);
    QRectF rest = inset(card_, margin, margin);

    QRectF heading = cutTop(rest, headingHeight, 4);
    painter.dot(cutLeft(heading, 28, 10).center(), 14, theme()[tone].stroke);
    painter.text({rest.left(), heading.top(), 28, headingHeight}, message_.isFailure ? "!" : "✓", Font::Title,
                 theme()[tone].onStroke, Qt::AlignHCenter);
    painter.text(heading, message_.heading, Font::Title);

    // The buttons come before the text, which may be long.
    const Commands& commands = window_.commands();
    Button reload = Button::of(commands.reload, Ui::tr("Try again"));
    reload.look = Button::Look::Primary;
    const Button copy{.label = Ui::tr("Copy"),
                      .click = [this] { QGuiApplication::clipboard()->setText(message_.text); }};
    QRectF buttons = cutTop(rest, headingHeight, Theme::padding);
    std::vector<Button> choices;
    if (message_.isFailure)
        choices = {reload, Button::of(commands.open, commands.open->text()),
                   Button::of(commands.settings, commands.settings->text()), copy};
    if (const QString path = qt(window_.runner().requested().base.program);
        message_.isFailure && (path.endsWith(".class") || path.endsWith(".jar"))) {
        const QString label = Ui::tr("Look inside it");
        choices.insert(choices.begin() + 1, {label, Icon::File, {label}, [=, this] { window_.explore(path); }});
    }
    choices.push_back(Button::of(commands.escape, Ui::tr("Close")));
    for (const Button& button : choices)
        button.paint(painter, cutLeft(buttons, button.width(theme())));

    painter.fill(rest, theme().window);
    rest = inset(rest, Theme::padding, Theme::padding);
    for (const QString& row : rows_)
        painter.text(cutTop(rest, rowHeight, 0).adjusted(0, 0, Theme::padding, 0), row, Font::Code);
}

void Notice::paintWelcome(Painter& painter, QSizeF viewport)
{
    painter.panel({{}, viewport});
    QRectF column(0, viewport.height() / 2 - 110, viewport.width(), 220);
    const QRectF tile(column.center().x() - 44, cutTop(column, 88, 20).top(), 88, 88);
    painter.fill(tile, theme().rail, 20);
    drawLogo(painter.raw, inset(tile, 16, 16), theme());
    if (window_.runner().isOpening())
        return;
    painter.text(cutTop(column, 30, 16), Ui::tr("Drop a .java, .class or .jar file here."), Font::Banner, theme().muted,
                 Qt::AlignHCenter);
    Button open = Button::of(window_.commands().open, window_.commands().open->text());
    open.look = Button::Look::Primary;
    open.paint(painter, {column.center().x() - 70, column.top(), 140, 38});
}

} // namespace glass
