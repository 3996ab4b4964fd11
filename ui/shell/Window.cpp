#include "ui/shell/Window.h"

#include "ui/explorer/ExplorerPage.h"
#include "ui/heap/HeapSettings.h"
#include "ui/shell/Appearance.h"
#include "ui/shell/Banner.h"
#include "ui/shell/Dialogs.h"
#include "ui/shell/EventPanel.h"
#include "ui/shell/Moves.h"
#include "ui/shell/Notice.h"
#include "ui/shell/Pages.h"
#include "ui/shell/Rail.h"
#include "ui/shell/TimelineBar.h"
#include "ui/shell/TransportBar.h"

#include <QDir>
#include <QMimeData>

namespace glass {
namespace {

constexpr QSizeF designedSize(1280, 720);
constexpr QSizeF smallestSize(1024, 560); // in logical units; zooming in stops here
constexpr qreal smallestZoom = 0.5;
constexpr int restMillis = 500; // between two steps of playing, at normal speed

QString droppedFile(const QMimeData& data)
{
    return data.urls().size() == 1 ? data.urls().front().toLocalFile() : QString();
}

qreal fit(QSizeF size, QSizeF into)
{
    return std::min(into.width() / size.width(), into.height() / size.height());
}

} // namespace

Window::Window(Preferences preferences, QSettings* settings)
    : preferences_(std::move(preferences)), settings_(settings), rail_(new Rail(*this)),
      transport_(new TransportBar(*this)), banner_(new Banner(*this)), timeline_(new TimelineBar(*this))
{
    for (const PageId page : allPages)
        pages_.push_back(makePage(page, *this, this));
    events_ = new EventPanel(*this, this);
    notice_ = new Notice(*this);
    explorer().attach({[this] { chooseClassFile(*this); },
                       [this](const Explorer::Copy& copy, bool ofRunningProgram) {
                           Launch launch = ofRunningProgram ? runner_.running() : runner_.requested().withProgram({});
                           launch.base.program = copy.mainClass;
                           launch.base.classPath = copy.classPath;
                           launch.base.isJar = false;
                           open(launch);
                       },
                       [this](const QString& heading, const QString& text) { tell({heading, text}); }});
    setWindowTitle("GlassVM");
    setAcceptDrops(true);
    setFocusPolicy(Qt::StrongFocus);
    resize(designedSize.toSize());

    connect(&animation_, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        if (animation_.state() != QAbstractAnimation::Running)
            return;
        progress_ = value.toReal();
        page().update();
        banner_->update();
    });
    connect(&animation_, &QVariantAnimation::finished, this, [this] { playOn(); });
    nextStep_.setSingleShot(true);
    connect(&nextStep_, &QTimer::timeout, this, [this] { runner_.push(stepMove({.grain = grain_})); });
    restyle_.setSingleShot(true);
    restyle_.setInterval(200);
    connect(&restyle_, &QTimer::timeout, this, [this] { styleApplication(theme_); });
    applyPreferences();
}

// Without a program no snapshot comes to turn the page.
Page& Window::page() const
{
    return *pages_[raw(snapshot().status == Snapshot::Status::Empty ? query_.page : snapshot().query.page)];
}

ExplorerPage& Window::explorer() const
{
    return *static_cast<ExplorerPage*>(pages_[raw(PageId::ClassFile)]);
}

void Window::prefer(const std::function<void(Preferences&)>& change)
{
    const Preferences before = preferences_;
    change(preferences_);
    if (preferences_.language != before.language)
        commands_.release()->deleteLater(); // one of them is running
    if (preferences_.zoom > before.zoom && theme_.zoom >= fit(smallestSize, size()))
        preferences_.zoom = before.zoom;
    applyPreferences();
    if (settings_)
        preferences_.save(*settings_);
}

void Window::applyPreferences()
{
    preferences_.zoom = std::clamp(preferences_.zoom, smallestZoom, 1 / smallestZoom);
    preferences_.speed = std::clamp(preferences_.speed, 0.25, 32.0);
    const bool recolours = theme_.dark != preferences_.dark || !commands_;
    if (recolours)
        theme_ = Theme(preferences_.dark);
    if (!commands_) {
        useLanguage(preferences_.language);
        for (QAction* action : actions())
            action->setShortcuts(QList<QKeySequence>());
        commands_ = std::make_unique<Commands>(*this);
    }
    refresh();
    if (recolours)
        styleApplication(theme_);
    else
        restyle_.start();
}

ViewQuery Window::freshQuery() const
{
    return {.page = query_.page,
            .fileTab = query_.fileTab,
            .execution = {.scope = query_.execution.scope},
            .heapTab = query_.heapTab,
            .classesTab = query_.classesTab};
}

void Window::open(const Launch& launch)
{
    playing_ = false;
    nextStep_.stop();
    notice_->dismiss();
    runner_.open(launch, freshQuery());
    refresh();
}

void Window::open(const QString& path)
{
    open(runner_.requested().withProgram(path));
}

void Window::open(const SampleProgram& sample, const std::optional<Launch>& like)
{
    Launch launch = like.value_or(runner_.requested()).withProgram(unpack(sample, samples_.path()));
    if (like) {
        launch.flags << like->flags;
    } else {
        query_.page = sample.page;
        query_.heapTab = sample.heapTab;
        query_.classesTab = sample.classesTab;
    }
    open(launch);
}

void Window::explore(const QString& path)
{
    notice_->dismiss();
    if (explorer().open(path, runner_.requested().base.jdk))
        turnTo(PageId::ClassFile);
    refresh();
}

void Window::editHeapSettings()
{
    showHeapSettings(*this, *this, runner_.running(), [this](const Launch& launch) { open(launch); });
}

void Window::opened()
{
    ViewQuery query = freshQuery();
    if (runner_.running().base.program == std::exchange(program_, runner_.running().base.program))
        query.breakpoints = query_.breakpoints; // they go by names, so they outlive an edit
    query_ = query;
    bookmarks_.clear();
    explorer().programOpened(runner_.running().base.classPath);
    runner_.setQuery(query_); // the page may have been turned meanwhile
    snapshot_ = std::make_shared<Snapshot>();
    setWindowTitle(runner_.running().name() + " – GlassVM");
}

void Window::present(std::shared_ptr<const Snapshot> snapshot)
{
    const bool moved = snapshot->arrival != Snapshot::Arrival::Unchanged;
    const bool turned = snapshot->query.page != snapshot_->query.page;
    previous_ = std::exchange(snapshot_, std::move(snapshot));
    bookmarks_.erase(bookmarks_.upper_bound(snapshot_->run.furthest), bookmarks_.end()); // of a forgotten future
    if (moved || turned) {
        animation_.stop();
        progress_ = 1;
    }
    if (snapshot_->status == Snapshot::Status::Ended)
        playing_ = false;
    if (moved && snapshot_->standing.kind == Standing::Kind::Failed)
        notice_->tell({Ui::tr("%1 has stopped").arg(snapshot_->run.title), qt(snapshot_->standing.message)});
    const int millis = snapshot_->status == Snapshot::Status::Empty ? 0 : page().present();
    refresh();
    if (millis > 0 && isVisible() && !isRunning())
        animate(millis);
    else if (animation_.state() != QAbstractAnimation::Running)
        playOn();
}

void Window::tell(const Message& message)
{
    notice_->tell(message);
    refresh();
}

void Window::perform(const Move& move)
{
    playing_ = false;
    nextStep_.stop();
    notice_->dismiss();
    if (move.kind < Move::Kind::Jump && (isRunning() || runner_.isRunning()))
        runner_.pause();
    // A frame that was chosen by hand is let go, so that the picture follows the program again.
    ViewQuery query = query_;
    query.execution.frame.reset();
    query.execution.thread = ThreadId::None;
    if (query.selection.as<Selection::Frame>())
        query.selection = {};
    runner_.push(move);
    ask(query);
    commands_->update();
    transport_->update();
}

void Window::togglePlaying()
{
    if (playing_ || isRunning()) {
        playing_ = false;
        nextStep_.stop();
        runner_.pause();
    } else {
        perform(stepMove({.grain = grain_}));
        playing_ = true;
    }
    refresh();
}

void Window::toggleRunning()
{
    if (isRunning() || runner_.isRunning())
        runner_.pause();
    else
        perform(runMove(Direction::Forward));
}

void Window::playOn()
{
    if (playing_ && snapshot().status == Snapshot::Status::Paused && !nextStep_.isActive())
        nextStep_.start(qRound(restMillis / preferences_.speed));
}

void Window::escape()
{
    if (runner_.isOpening())
        runner_.cancelOpening();
    else if (notice_->isTelling())
        notice_->dismiss();
    else if (playing_ || isRunning())
        togglePlaying();
    else if (focusWidget() && focusWidget() != this)
        setFocus();
    else if (query_.events)
        events_->toggle();
    else
        deselect();
    refresh();
}

void Window::deselect()
{
    ViewQuery query = query_;
    query.selection = {};
    query.execution = freshQuery().execution;
    ask(query);
}

void Window::setGrain(Grain grain)
{
    grain_ = grain;
    refresh();
}

void Window::setBookmark(Step step, const std::optional<QString>& note)
{
    if (note)
        bookmarks_[step] = *note;
    else
        bookmarks_.erase(step);
    refresh();
}

void Window::type(const std::optional<QString>& line)
{
    if (!snapshot().hasInputAhead)
        return runner_.type(line);
    setFocus();
    confirmNewFuture(*this, [this, line] { runner_.type(line, true); });
}

void Window::turnTo(PageId page)
{
    ViewQuery query = query_;
    query.page = page;
    ask(query);
}

void Window::ask(const ViewQuery& query)
{
    if (query == query_)
        return;
    query_ = query;
    if (query_.events)
        query_.events->filter.scope = query_.execution.scope;
    runner_.setQuery(query_);
    refresh();
}

void Window::animate(int millis, qreal from, qreal to)
{
    animation_.stop();
    animation_.setDuration(std::max(1, qRound(millis * std::abs(to - from) / preferences_.speed)));
    animation_.setStartValue(from);
    animation_.setEndValue(to);
    progress_ = from;
    animation_.start();
    update();
}

void Window::finishAnimation()
{
    if (animation_.state() == QAbstractAnimation::Running)
        animation_.setCurrentTime(animation_.duration());
}

Sentence Window::sentence() const
{
    // A class file has something to say whatever the program is doing.
    if (const auto own = &page() == &explorer() && !runner_.isOpening() ? page().sentence() : std::nullopt)
        return *own;
    return sentenceOf(*this, snapshot().status == Snapshot::Status::Empty ? std::nullopt : page().sentence());
}

void Window::refresh()
{
    commands_->update();
    arrange();
    for (QWidget* child : findChildren<QWidget*>()) {
        if (auto* canvas = dynamic_cast<Canvas*>(child))
            canvas->invalidate();
    }
    update();
}

void Window::arrange()
{
    // The event list makes everything a little smaller, so that the page still fits beside it.
    const qreal list = query_.events && snapshot().status != Snapshot::Status::Empty ? EventPanel::logicalWidth : 0;
    theme_.zoom = std::min(fit(designedSize, size()) * preferences_.zoom, fit(smallestSize + QSizeF(list, 0), size()));
    QRectF area(QPointF(), QSizeF(size()) / theme_.zoom);
    place(rail_, cutLeft(area, Rail::logicalWidth, 0), theme_);
    area = inset(area, 10, Theme::gap);
    place(transport_, cutTop(area, 38), theme_);
    place(banner_, cutTop(area, 48), theme_);
    const bool hasRun = snapshot().status != Snapshot::Status::Empty;
    place(timeline_, cutBottom(area, hasRun ? TimelineBar::logicalHeight : 0), theme_);
    place(events_, cutRight(area, list), theme_);
    events_->arrange();

    const bool loaded = hasRun || &page() == &explorer();
    for (Page* each : pages_)
        place(each, loaded && each == &page() ? area : QRectF(), theme_);
    if (loaded)
        page().arrange({QPointF(), QSizeF(page().size()) / theme_.zoom});
    place(notice_, notice_->isTelling() || !loaded ? area : QRectF(), theme_);
}

bool Window::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride)
        finishAnimation();
    return QWidget::event(event);
}

void Window::paintEvent(QPaintEvent*)
{
    QPainter(this).fillRect(rect(), theme_.window);
}

void Window::resizeEvent(QResizeEvent*)
{
    refresh();
    restyle_.start();
}

void Window::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        prefer([&](Preferences& preferences) { preferences.zoom *= std::pow(1.1, event->angleDelta().y() / 120.0); });
}

void Window::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFile(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void Window::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    open(droppedFile(*event->mimeData()));
}

} // namespace glass
