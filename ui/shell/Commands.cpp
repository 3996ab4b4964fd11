#include "ui/shell/Commands.h"

#include "ui/shell/Appearance.h"
#include "ui/shell/Dialogs.h"
#include "ui/shell/Pages.h"
#include "ui/shell/Window.h"

#include <QActionGroup>

namespace glass {
namespace {

constexpr double speeds[] = {0.25, 0.5, 1, 2, 4, 8, 32};
constexpr int pageKeys[] = {1, 2, 3, 6}; // 4 and 5 are kept for threads and the engine
constexpr double zoomFactor = 1.1;

} // namespace

Commands::Commands(Window& window) : window_(window)
{
    mainMenu = addMenu({});
    addProgramCommands();
    addStepCommands();
    addRunCommands();
    addTimelineCommands();
    addViewCommands();
    mainMenu->addSeparator();
    quit = add(mainMenu, Ui::tr("Quit"), "Ctrl+Q", [this] { window_.close(); });
    showMenu = add(nullptr, Ui::tr("All commands and their keys"), "F10; F1", [this] {
        mainMenu->popup(window_.mapToGlobal(QPoint(window_.width() - mainMenu->sizeHint().width(), 0)));
    });
    escape = add(nullptr, Ui::tr("Cancel"), "Esc", [this] { window_.escape(); });
    update();
}

QAction* Commands::add(QMenu* menu, const QString& text, const QString& keys, std::function<void()> act)
{
    auto* action = new QAction(text, this);
    if (!keys.isEmpty())
        action->setShortcuts(QKeySequence::listFromString(keys));
    connect(action, &QAction::triggered, this, std::move(act));
    window_.addAction(action);
    if (menu)
        menu->addAction(action);
    return action;
}

QMenu* Commands::addMenu(const QString& title)
{
    return menus_.emplace_back(new QMenu(title, &window_));
}

void Commands::addProgramCommands()
{
    QMenu* menu = programMenu = addMenu(Ui::tr("Program"));
    mainMenu->addMenu(menu);
    open = add(menu, Ui::tr("Open…"), "Ctrl+O", [this] { chooseProgram(window_); });
    explore = add(menu, Ui::tr("Inspect a class or jar…"), "Ctrl+I", [this] { chooseClassFile(window_); });
    reload = add(menu, Ui::tr("Compile and load again"), "F5", [this] { window_.open(window_.runner().requested()); });
    settings = add(menu, Ui::tr("Settings…"), "Ctrl+,", [this] { editSettings(window_); });
    exportPicture = add(menu, Ui::tr("Export picture…"), "Ctrl+E", [this] { chooseExport(window_); });
    saveFiles = add(menu, Ui::tr("Save the files that it wrote…"), "Ctrl+S", [this] { chooseFolderForFiles(window_); });
    menu->addSeparator();
    addSamples();
}

void Commands::addSamples()
{
    int number = 0;
    for (const SampleGroup& group : sampleGroups()) {
        const bool first = number == 0;
        QMenu* menu = first ? programMenu : addMenu(group.title);
        if (first)
            menu->addAction(group.title)->setEnabled(false);
        else
            programMenu->addMenu(menu);
        for (const SampleProgram& sample : group.samples)
            add(menu, sample.title, first ? QString("Alt+%1").arg(++number) : QString(),
                [this, sample] { window_.open(sample); });
    }
}

void Commands::addSpeedCommands()
{
    speedMenu = addMenu(Ui::tr("Speed"));
    const auto choose = [this](double speed) { window_.prefer([=](Preferences& p) { p.speed = speed; }); };
    const auto shift = [=, this](int by) {
        const auto present = std::ranges::lower_bound(speeds, window_.preferences().speed) - speeds;
        choose(speeds[std::clamp<qsizetype>(present + by, 0, std::size(speeds) - 1)]);
    };
    auto* group = new QActionGroup(this);
    for (const double speed : speeds) {
        QAction* action = group->addAction(add(speedMenu, QString("%1×").arg(speed), {}, [=] { choose(speed); }));
        action->setCheckable(true);
        action->setData(speed);
    }
    speedMenu->addSeparator();
    add(speedMenu, Ui::tr("Slower"), "[", [=] { shift(-1); });
    add(speedMenu, Ui::tr("Faster"), "]", [=] { shift(1); });
}

void Commands::addViewCommands()
{
    QMenu* menu = addMenu(Ui::tr("View"));
    mainMenu->addMenu(menu);
    for (const PageId page : allPages)
        pages.push_back(add(menu, titleOf(page), QString("Ctrl+%1").arg(pageKeys[raw(page)]),
                            [this, page] { window_.turnTo(page); }));
    menu->addSeparator();
    const auto changer = [this](void (*change)(Preferences&)) { return [this, change] { window_.prefer(change); }; };
    add(menu, Ui::tr("Zoom in"), "Ctrl++; Ctrl+=", changer([](Preferences& p) { p.zoom *= zoomFactor; }));
    add(menu, Ui::tr("Zoom out"), "Ctrl+-", changer([](Preferences& p) { p.zoom /= zoomFactor; }));
    add(menu, Ui::tr("Zoom to fit"), "Ctrl+0", changer([](Preferences& p) { p.zoom = 1; }));
    fullScreen = add(menu, Ui::tr("Full screen"), "F11",
                     [this] { window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen); });
    menu->addSeparator();
    dark = add(menu, Ui::tr("Dark theme"), "Ctrl+T", changer([](Preferences& p) { p.dark = !p.dark; }));
    dark->setCheckable(true);
    // A language is offered in its own words.
    language = add(menu, speaksChinese() ? "English" : "简体中文", "Ctrl+L",
                   changer([](Preferences& p) { p.language = speaksChinese() ? "en" : "zh"; }));
}

void Commands::update()
{
    const Snapshot& snapshot = window_.snapshot();
    const bool loaded = snapshot.status != Snapshot::Status::Empty;
    for (QAction* action : forwards_)
        action->setEnabled(loaded && (snapshot.status != Snapshot::Status::Ended || window_.isRunning()));
    for (QAction* action : needProgram_)
        action->setEnabled(loaded);
    for (QAction* action : {exportPicture, saveFiles})
        action->setEnabled(loaded);
    grains_[raw(window_.grain())]->setChecked(true);
    searchEvents->setEnabled(loaded && window_.query().page != PageId::ClassFile); // which has a search of its own
    events->setChecked(window_.query().events.has_value());
    zoomTimelineOut->setEnabled(window_.query().survey.has_value());
    reload->setEnabled(!window_.runner().requested().base.program.empty());
    endInput->setEnabled(snapshot.takesInput);
    enterJdk->setChecked(window_.query().execution.scope == Scope::All);
    dark->setChecked(window_.preferences().dark);
    for (QAction* action : speedMenu->actions())
        action->setChecked(action->data() == window_.preferences().speed);
}

} // namespace glass
