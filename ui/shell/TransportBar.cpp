#include "ui/shell/TransportBar.h"

#include "ui/shell/Window.h"

namespace glass {
namespace {

constexpr qreal buttonGap = 5;
constexpr qreal groupGap = 14;
constexpr qreal roomForAllLabels = 1090;

} // namespace

TransportBar::TransportBar(Window& window) : Canvas(window, &window, Look::Bare), window_(window) {}

void TransportBar::paint(Painter& painter, QSizeF viewport)
{
    const Commands& commands = window_.commands();
    QRectF area({}, viewport);
    paintMoves(painter, area, viewport.width() < roomForAllLabels);
    paintJdkSwitch(painter, area);

    Button menu = Button::of(commands.showMenu, {}, Icon::Menu);
    menu.look = Button::Look::Quiet;
    paintMenuButton(painter, cutRight(area, menu.width(theme()), 0), menu, commands.mainMenu);
    const QString& title = snapshot().run.title;
    const Button program{.label = title.isEmpty() ? Ui::tr("Open") : title,
                         .tip = {title, Ui::tr("Open a program or a sample")},
                         .look = Button::Look::Quiet,
                         .dropsDown = true};
    paintMenuButton(painter, cutRight(area, std::min(program.width(theme()), area.width())), program,
                    commands.programMenu);
}

void TransportBar::paintMoves(Painter& painter, QRectF& area, bool terse)
{
    const Commands& commands = window_.commands();
    const auto add = [&](const Button& button, qreal gap) {
        button.paint(painter, cutLeft(area, button.width(theme()), gap));
    };
    // A button that turns into Pause keeps its width.
    const auto addToggle = [&](Button button, bool on) {
        const Button pause{Ui::tr("Pause"), Icon::Pause, button.tip, button.click, Button::Look::Primary};
        (on ? pause : button)
            .paint(painter, cutLeft(area, std::max(button.width(theme()), pause.width(theme())), buttonGap));
    };
    const bool moving = window_.isPlaying() || window_.isRunning();

    add(Button::of(commands.restart, {}, Icon::Restart), buttonGap);
    add(Button::of(commands.back, Ui::tr("Back"), Icon::Back), buttonGap);
    const QString stepLabels[] = {Ui::tr("Step"), Ui::tr("Line"), Ui::tr("Event")};
    Button step = Button::of(commands.step, stepLabels[raw(window_.grain())], Icon::Step);
    step.look = moving ? Button::Look::Normal : Button::Look::Primary;
    add(step, 1);
    const Button grains{.icon = Icon::Dropdown,
                        .tip = {Ui::tr("Step by instruction, line or event, and backwards")},
                        .look = step.look};
    paintMenuButton(painter, cutLeft(area, 24, buttonGap), grains, commands.stepMenu);
    add(Button::of(commands.over, terse ? QString() : Ui::tr("Over"), Icon::Over), buttonGap);
    add(Button::of(commands.out, terse ? QString() : Ui::tr("Out"), Icon::Out), groupGap);

    addToggle(Button::of(commands.play, Ui::tr("Play"), Icon::Play), window_.isPlaying());
    const Button speed{.label = QString("%1×").arg(window_.preferences().speed),
                       .tip = {Ui::tr("Speed of playing and of animations"), "[  ·  ]"},
                       .dropsDown = true};
    paintMenuButton(painter, cutLeft(area, speed.width(theme()), groupGap), speed, commands.speedMenu);

    addToggle(Button::of(commands.run, Ui::tr("Run"), Icon::Run), window_.isRunning() && !window_.isPlaying());
    const Button runTo{
        .label = Ui::tr("Run to"), .tip = {Ui::tr("Run to the next or previous event of a kind")}, .dropsDown = true};
    paintMenuButton(painter, cutLeft(area, runTo.width(theme()), groupGap), runTo, commands.runToMenu);
}

void TransportBar::paintJdkSwitch(Painter& painter, QRectF& area)
{
    constexpr QSizeF trackSize(34, 20);
    QAction* action = window_.commands().enterJdk;
    const Button button = Button::of(action, Ui::tr("Into JDK"));
    const bool on = action->isChecked();
    const QRectF box = cutLeft(area, trackSize.width() + Theme::gap + theme().widthOf(button.label, Font::Strong), 0);
    const QRectF track({box.left(), box.center().y() - trackSize.height() / 2}, trackSize);
    const qreal radius = track.height() / 2;
    painter.fill(track, theme()[on ? Tone::Primary : Tone::Plain].stroke, radius);
    painter.dot({on ? track.right() - radius : track.left() + radius, track.center().y()}, radius - 3, theme().panel);
    painter.text(box, button.label, Font::Strong, on ? theme().text : theme().muted, Qt::AlignRight);
    painter.region(box, button.tip, button.click);
}

void TransportBar::paintMenuButton(Painter& painter, const QRectF& box, Button button, QMenu* menu)
{
    button.click = [this, box, menu] {
        QPoint corner = mapToGlobal(((box.bottomLeft() + QPointF(0, 4)) * theme().zoom).toPoint());
        corner.setX(std::min(corner.x(), mapToGlobal(rect().topRight()).x() - menu->sizeHint().width()));
        menu->popup(corner);
    };
    if (std::ranges::none_of(menu->actions(), &QAction::isEnabled))
        button.click = {};
    button.paint(painter, box);
}

} // namespace glass
