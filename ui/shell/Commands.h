// Everything that the user can tell the window to do, each with its words and its keys, and the menus that list them.
#pragma once

#include "ui/kit/Move.h"

#include <QMenu>
#include <QPointer>

namespace glass {

class Window;

class Commands : public QObject {
public:
    // They are made anew when the language changes.
    explicit Commands(Window& window);
    ~Commands() override { qDeleteAll(menus_); }

    // Enables and checks the actions to match the window.
    void update();

    QAction *open, *explore, *reload, *settings, *exportPicture, *saveFiles, *quit;
    QAction *restart, *back, *step, *over, *out, *play, *run, *enterJdk, *endInput, *escape;
    QAction *events, *searchEvents, *bookmark, *goToStep, *zoomTimelineIn, *zoomTimelineOut;
    QAction *dark, *language, *fullScreen, *showMenu;
    std::vector<QAction*> pages;
    QMenu *programMenu, *stepMenu, *runToMenu, *speedMenu, *mainMenu;

private:
    QAction* add(QMenu* menu, const QString& text, const QString& keys, std::function<void()> act);
    QMenu* addMenu(const QString& title);
    void addProgramCommands();
    void addSamples();
    void addRunCommands();
    void addStepCommands();
    void addGoalCommands();
    void addTimelineCommands();
    void addBookmarkCommands(QMenu* parent);
    QAction* addMove(QMenu* menu, const QString& text, const QString& keys, Direction direction,
                     std::function<Move()> move);
    void addSpeedCommands();
    void addViewCommands();

    Window& window_;
    std::vector<QAction*> forwards_;
    std::vector<QAction*> needProgram_;
    std::vector<QAction*> grains_;
    std::vector<QPointer<QMenu>> menus_; // children of the window, as popups must be
};

} // namespace glass
