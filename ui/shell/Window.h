// The one frame around all pages: the rail, the transport bar, the sentence and the timeline. It holds the context that
// the views share, and passes the user's commands to the runner.
#pragma once

#include "ui/kit/Page.h"
#include "ui/shell/Bookmarks.h"
#include "ui/shell/Commands.h"
#include "ui/shell/Preferences.h"
#include "ui/shell/Runner.h"
#include "ui/shell/Samples.h"

#include <QTemporaryDir>
#include <QTimer>
#include <QVariantAnimation>

namespace glass {

class EventPanel;
class ExplorerPage;
class Notice;
class TimelineBar;

class Window : public QWidget, public Context, public Runner::Listener {
public:
    // Changes to the preferences are saved in `settings`, if there are any.
    explicit Window(Preferences preferences = {}, QSettings* settings = nullptr);

    void open(const Launch& launch);
    void open(const QString& path);
    void open(const SampleProgram& sample, const std::optional<Launch>& like = std::nullopt);
    void perform(const Move& move) override;
    // Shows a class or a jar on the Class file page, without running it.
    void explore(const QString& path);
    void saveFiles(const QString& folder) { runner_.saveFiles(folder); }
    // What Step, Back and Play go by.
    void setGrain(Grain grain);
    // No note removes the bookmark.
    void setBookmark(Step step, const std::optional<QString>& note);
    void togglePlaying();
    void toggleRunning();
    // Undoes the nearest thing: opening, a notice, running, or the selection.
    void escape();
    void turnTo(PageId page);
    void prefer(const std::function<void(Preferences&)>& change);

    const Preferences& preferences() const { return preferences_; }
    const Runner& runner() const { return runner_; }
    const Commands& commands() const { return *commands_; }
    bool isPlaying() const { return playing_; }
    bool isRunning() const { return snapshot().status == Snapshot::Status::Running || runner_.progress(); }
    Grain grain() const { return grain_; }
    const Bookmarks& bookmarks() const { return bookmarks_; }
    TimelineBar& timelineBar() { return *timeline_; }
    EventPanel& eventPanel() { return *events_; }
    // What the banner says.
    Sentence sentence() const;

    void ask(const ViewQuery& query) override;
    void refresh() override;
    void animate(int millis, qreal from = 0, qreal to = 1) override;
    void editHeapSettings() override;
    void type(const std::optional<QString>& line) override;

    void opened() override;
    void present(std::shared_ptr<const Snapshot> snapshot) override;
    void progressed() override { refresh(); }
    void tell(const Message& message) override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    Page& page() const;
    ExplorerPage& explorer() const;
    void arrange();
    void applyPreferences();
    void finishAnimation();
    void playOn();
    void deselect();
    ViewQuery freshQuery() const;

    Preferences preferences_;
    QSettings* settings_;
    QTemporaryDir samples_;
    Runner runner_{*this};
    std::unique_ptr<Commands> commands_;

    Canvas* rail_;
    Canvas* transport_;
    Canvas* banner_;
    TimelineBar* timeline_;
    std::vector<Page*> pages_;
    EventPanel* events_;
    Notice* notice_;

    QVariantAnimation animation_;
    std::string program_; // that the breakpoints were set in
    Bookmarks bookmarks_;
    Grain grain_ = Grain::Instruction;
    bool playing_ = false;
    QTimer nextStep_;
    QTimer restyle_; // restyling is too slow to follow a resize as it happens
};

} // namespace glass
