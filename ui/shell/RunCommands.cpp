// The commands that move through the run. Shift turns a move's key backwards.
#include "ui/shell/Commands.h"

#include "ui/shell/Dialogs.h"
#include "ui/shell/EventPanel.h"
#include "ui/shell/Moves.h"
#include "ui/shell/TimelineBar.h"
#include "ui/shell/Window.h"

#include <QActionGroup>

namespace glass {

using enum Direction;

QAction* Commands::addMove(QMenu* menu, const QString& text, const QString& keys, Direction direction,
                           std::function<Move()> move)
{
    QAction* action = add(menu, text, keys, [this, move = std::move(move)] { window_.perform(move()); });
    (direction == Forward ? forwards_ : needProgram_).push_back(action);
    return action;
}

void Commands::addStepCommands()
{
    QMenu* menu = stepMenu = addMenu(Ui::tr("Step"));
    mainMenu->addMenu(menu);
    auto* group = new QActionGroup(this);
    const auto addGrain = [&](const QString& text, const QString& key, Grain grain) {
        grains_.push_back(group->addAction(add(menu, text, key, [this, grain] { window_.setGrain(grain); })));
        grains_.back()->setCheckable(true);
    };
    addGrain(Ui::tr("By instruction"), "Alt+I", Grain::Instruction);
    addGrain(Ui::tr("By source line"), "Alt+L", Grain::Line);
    addGrain(Ui::tr("By event"), "Alt+E", Grain::Event);

    const auto addStep = [&](const QString& text, const QString& keys, Direction direction, Reach reach) {
        return addMove(menu, text, keys, direction,
                       [=, this] { return stepMove({direction, window_.grain(), reach}); });
    };
    menu->addSeparator();
    step = addStep(Ui::tr("Step forwards"), "F7; Right; PgDown", Forward, Reach::Into);
    over = addStep(Ui::tr("Step over a call"), "F8; Down", Forward, Reach::Over);
    out = addStep(Ui::tr("Step out of this method"), "Shift+F8; Up", Forward, Reach::Out);
    menu->addSeparator();
    back = addStep(Ui::tr("Step back"), "Shift+F7; Left; PgUp", Backward, Reach::Into);
    addStep(Ui::tr("Step back over a call"), "Shift+Down", Backward, Reach::Over);
    addStep(Ui::tr("Step back out to the call"), "Shift+Up", Backward, Reach::Out);
    menu->addSeparator();
    enterJdk = add(menu, Ui::tr("Step into the JDK's code too"), "J", [this] {
        ViewQuery query = window_.query();
        query.execution.scope = query.execution.scope == Scope::Own ? Scope::All : Scope::Own;
        window_.ask(query);
    });
    enterJdk->setCheckable(true);
}

void Commands::addRunCommands()
{
    QMenu* menu = addMenu(Ui::tr("Run", "menu"));
    mainMenu->addMenu(menu);
    restart = addMove(menu, Ui::tr("Restart"), "Ctrl+R; Home", Backward, restartMove);
    play = add(menu, Ui::tr("Play step by step, or pause"), "Space", [this] { window_.togglePlaying(); });
    addSpeedCommands();
    menu->addMenu(speedMenu);
    run = add(menu, Ui::tr("Run at full speed, or pause"), "F9", [this] { window_.toggleRunning(); });
    forwards_.insert(forwards_.end(), {play, run});
    addGoalCommands();
    menu->addMenu(runToMenu);
    menu->addSeparator();
    endInput = add(menu, Ui::tr("End input"), "Ctrl+D", [this] { window_.type(std::nullopt); });
}

void Commands::addGoalCommands()
{
    const struct {
        Goal goal;
        QString key;
        QString next;
        QString previous;
    } goals[] = {{Goal::Allocation, "A", Ui::tr("Next allocation"), Ui::tr("Previous allocation")},
                 {Goal::Collection, "G", Ui::tr("Next collection"), Ui::tr("Previous collection")},
                 {Goal::Promotion, "P", Ui::tr("Next promotion"), Ui::tr("Previous promotion")},
                 {Goal::ClassLoad, "L", Ui::tr("Next class load"), Ui::tr("Previous class load")},
                 {Goal::Exception, "E", Ui::tr("Next exception"), Ui::tr("Previous exception")}};
    runToMenu = addMenu(Ui::tr("Run to"));
    for (const auto& each : goals)
        addMove(runToMenu, each.next, each.key, Forward, [goal = each.goal] { return runToMove(goal, Forward); });
    runToMenu->addSeparator();
    for (const auto& each : goals)
        addMove(runToMenu, each.previous, "Shift+" + each.key, Backward,
                [goal = each.goal] { return runToMove(goal, Backward); });
    addMove(runToMenu, Ui::tr("Previous breakpoint, or the start"), "Shift+F9", Backward,
            [] { return runMove(Backward); });
}

void Commands::addTimelineCommands()
{
    QMenu* menu = addMenu(Ui::tr("Timeline"));
    mainMenu->addMenu(menu);
    goToStep = add(menu, Ui::tr("Go to step…"), "Ctrl+G", [this] { chooseStep(window_); });
    addMove(menu, Ui::tr("Go to the furthest step"), "End", Backward,
            [this] { return Move::to(window_.snapshot().run.furthest); });
    addBookmarkCommands(menu);
    menu->addSeparator();
    events = add(menu, Ui::tr("Event list"), "V", [this] { window_.eventPanel().toggle(); });
    events->setCheckable(true);
    searchEvents = add(menu, Ui::tr("Search the events"), "Ctrl+F", [this] { window_.eventPanel().focusSearch(); });
    menu->addSeparator();
    const auto zoomer = [this](double factor) { return [this, factor] { window_.timelineBar().zoom(factor); }; };
    zoomTimelineIn = add(menu, Ui::tr("Zoom the timeline in"), "+; =", zoomer(3));
    zoomTimelineOut = add(menu, Ui::tr("Zoom the timeline out"), "-", zoomer(1.0 / 3));
    QAction* whole = add(menu, Ui::tr("Show the whole run"), "0", zoomer(0));
    needProgram_.insert(needProgram_.end(), {goToStep, bookmark, events, searchEvents, zoomTimelineIn, whole});
}

void Commands::addBookmarkCommands(QMenu* parent)
{
    QMenu* menu = addMenu(Ui::tr("Bookmarks"));
    parent->addMenu(menu);
    bookmark = add(menu, Ui::tr("Bookmark this step…"), "B", [this] { editBookmark(window_); });
    add(menu, Ui::tr("Remove this step's bookmark"), "Shift+B",
        [this] { window_.setBookmark(window_.snapshot().at, std::nullopt); });
    const auto goTo = [this](Step step) { window_.perform(exactMove(step)); };
    const auto goToNearest = [=, this](Direction direction) {
        if (const auto step = nearestBookmark(window_.bookmarks(), window_.snapshot().at, direction))
            goTo(*step);
    };
    add(menu, Ui::tr("Next bookmark"), "N", [=] { goToNearest(Forward); });
    add(menu, Ui::tr("Previous bookmark"), "Shift+N", [=] { goToNearest(Backward); });
    menu->addSeparator();
    connect(menu, &QMenu::aboutToShow, this, [=, this, fixed = menu->actions().size()] {
        qDeleteAll(menu->actions().mid(fixed));
        for (const auto& [step, note] : window_.bookmarks())
            menu->addAction(formatCount(step) + "   " + note.left(60).replace('&', "&&"), this,
                            [=, step = step] { goTo(step); });
    });
}

} // namespace glass
