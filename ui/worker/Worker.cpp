#include "ui/worker/Worker.h"

#include "ui/kit/Words.h"

namespace glass {
namespace {

using namespace std::chrono_literals;

constexpr auto quietMove = 80ms; // a shorter one shows only its result
constexpr auto reportInterval = 33ms;
constexpr auto scoutingTime = 400ms;
constexpr auto researchSlice = 500ms;   // after which what has been found is shown
constexpr size_t waitingMoveLimit = 16; // a key that is held down must not go on stepping long after its release

using Arrival = Snapshot::Arrival;

Arrival after(Arrival sofar, const Move& move)
{
    if (!move.goesForward() || sofar == Arrival::Jumped)
        return Arrival::Jumped;
    return sofar == Arrival::Unchanged && move.kind == Move::Kind::Step ? Arrival::Stepped : Arrival::Ran;
}

} // namespace

Worker::Worker(Launch launch, ViewQuery query, std::function<void()> notify)
    : notify_(std::move(notify)), query_(std::move(query)),
      thread_([this, launch = std::move(launch)] { work(launch); })
{
}

Worker::~Worker()
{
    retire();
    thread_.join();
}

Worker::News Worker::fetch()
{
    const std::lock_guard lock(mutex_);
    return std::exchange(news_, {});
}

void Worker::interrupt()
{
    interrupted_ = true;
    if (driver_)
        driver_->timeline().cancel();
}

void Worker::push(const Move& move)
{
    const std::lock_guard lock(mutex_);
    const bool replaces = move.kind >= Move::Kind::Jump;
    if (replaces)
        moves_.clear();
    const bool drags = move.kind == Move::Kind::Scrub && (!current_ || current_->kind == Move::Kind::Scrub);
    if ((replaces && !drags) || scouting_ || researching_)
        interrupt();
    if (moves_.size() < waitingMoveLimit)
        moves_.push_back(move);
    wake_.notify_one();
}

void Worker::pause()
{
    const std::lock_guard lock(mutex_);
    moves_.clear();
    current_.reset();
    owesSnapshot_ = true;
    interrupt();
    wake_.notify_one();
}

void Worker::setQuery(const ViewQuery& query)
{
    const std::lock_guard lock(mutex_);
    query_ = query;
    if (researching_)
        interrupt();
    owesSnapshot_ = true;
    wake_.notify_one();
}

void Worker::type(const std::optional<std::string>& line)
{
    const std::lock_guard lock(mutex_);
    if (driver_)
        driver_->type(line);
    if (starved_)
        moves_.push_back(*std::exchange(starved_, std::nullopt));
    if (researching_)
        interrupt();
    wake_.notify_one();
}

void Worker::retype(const std::optional<std::string>& line)
{
    push({Move::Kind::Jump, [this, line](Timeline& timeline, Findings& findings) {
              timeline.forgetFuture();
              driver_->type(line);
              findings.remark = Ui::tr("A new future starts here");
          }});
}

std::optional<Progress> Worker::progress() const
{
    const std::lock_guard lock(mutex_);
    return progress_;
}

void Worker::saveFiles(const QString& folder)
{
    {
        const std::lock_guard lock(mutex_);
        saveTo_ = folder;
    }
    pause();
}

bool Worker::isBusy() const
{
    const std::lock_guard lock(mutex_);
    return news_.snapshot || (!finished_ && (busy_ || owesSnapshot_ || !moves_.empty()));
}

bool Worker::isRunning() const
{
    const std::lock_guard lock(mutex_);
    return (current_ && current_->runs()) || std::ranges::any_of(moves_, &Move::runs);
}

void Worker::retire()
{
    const std::lock_guard lock(mutex_);
    retired_ = true;
    interrupt();
    wake_.notify_one();
}

void Worker::work(const Launch& launch)
{
    std::optional<Driver> driver;
    QString error;
    try {
        driver.emplace(
            launch, true, [this] { reportProgress(); }, [this](const Progress& progress) { reportSearch(progress); });
        serve(*driver);
    } catch (const InputError& cause) {
        error = qt(cause.what());
    } catch (const std::exception& cause) {
        error = Ui::tr("GlassVM has a bug, and stopped this program: %1").arg(qt(cause.what()));
    }
    {
        const std::lock_guard lock(mutex_);
        driver_ = nullptr;
        news_.error = error;
    }
    driver.reset();
    finished_ = true;
    notify_();
}

void Worker::serve(Driver& driver)
{
    std::unique_lock lock(mutex_);
    driver_ = &driver;
    if (retired_)
        return;
    lock.unlock();
    driver.launch();
    lock.lock();
    owesSnapshot_ = true;
    for (bool scouted = false, hasNewFuture = false; !retired_;) {
        const ViewQuery query = query_;
        driver.follow(query);
        driver.timeline().resume();
        const bool showsFirst = !moves_.empty() && moves_.front().kind == Move::Kind::Scrub &&
                                arrival_ != Arrival::Unchanged && !interrupted_;
        interrupted_ = false;
        if (!moves_.empty() && !showsFirst) {
            hasNewFuture = hasNewFuture || moves_.front().replacesFuture;
            perform(driver, lock);
        } else if (const auto folder = std::exchange(saveTo_, std::nullopt)) {
            owesSnapshot_ = true;
            lock.unlock();
            save(driver, *folder);
            lock.lock();
        } else if (std::exchange(owesSnapshot_, false)) {
            lock.unlock();
            Snapshot snapshot = driver.capture(query, false);
            snapshot.arrival = std::exchange(arrival_, Arrival::Unchanged);
            publish(std::move(snapshot));
            lock.lock();
        } else if (std::exchange(hasNewFuture, false) ||
                   (!std::exchange(scouted, true) && driver.timeline().now() == driver.timeline().start())) {
            scouting_ = owesSnapshot_ = true;
            lock.unlock();
            scout(driver);
            lock.lock();
        } else if (driver.research().review(driver.timeline(), query)) {
            research(driver, lock);
        } else {
            busy_ = false;
            wake_.wait(lock);
            busy_ = true;
        }
    }
}

void Worker::perform(Driver& driver, std::unique_lock<std::mutex>& lock)
{
    const Move move = moves_.front();
    moves_.pop_front();
    current_ = move;
    owesSnapshot_ = true;
    lock.unlock();
    nextReport_ = searchDue_ = Clock::now() + quietMove;
    driver.perform(move);
    nextReport_ = searchDue_ = Clock::time_point::max();
    arrival_ = after(arrival_, move);
    lock.lock();
    progress_.reset();
    current_ = starved_ = std::nullopt;
    if (driver.timeline().standing().kind == Standing::Kind::WaitingForInput)
        starved_ = move.runs() ? move : Move();
}

void Worker::research(Driver& driver, std::unique_lock<std::mutex>& lock)
{
    const bool surveys = driver.research().needsSurvey();
    researching_ = owesSnapshot_ = true;
    lock.unlock();
    if (!surveys)
        searchDue_ = Clock::now() + researchSlice;
    driver.research().advance(driver.timeline());
    searchDue_ = Clock::time_point::max();
    lock.lock();
    researching_ = false;
    if (surveys && interrupted_)
        driver.research().redoSurvey();
}

void Worker::save(Driver& driver, const QString& folder)
{
    Message message;
    try {
        const QStringList paths = driver.saveFiles(folder);
        message = {Ui::tr("Saved %n file(s)", nullptr, int(paths.size())),
                   paths.isEmpty() ? Ui::tr("The program has written no files up to this step.") : paths.join('\n'),
                   false};
    } catch (const InputError& error) {
        message = {Ui::tr("The files could not be saved"), qt(error.what())};
    }
    const std::lock_guard lock(mutex_);
    news_.message = std::move(message);
}

void Worker::scout(Driver& driver)
{
    const Step present = driver.timeline().now();
    nextReport_ = Clock::now() + scoutingTime;
    driver.scout();
    nextReport_ = Clock::time_point::max();
    // The way back is short, and must not be cut off.
    const std::lock_guard lock(mutex_);
    scouting_ = false;
    driver.timeline().resume();
    driver.timeline().seek(present);
}

void Worker::reportProgress()
{
    const Clock::time_point begun = Clock::now();
    if (begun < nextReport_)
        return;
    std::unique_lock lock(mutex_);
    if (scouting_)
        return interrupt();
    if (news_.snapshot)
        return;
    const ViewQuery query = query_;
    lock.unlock();
    Snapshot snapshot = driver_->capture(query, true);
    snapshot.arrival = Arrival::Ran;
    publish(std::move(snapshot));
    // Watching takes at most a fifth of the time.
    const Clock::time_point now = Clock::now();
    nextReport_ = now + std::max<Clock::duration>(reportInterval, 4 * (now - begun));
}

void Worker::reportSearch(const Progress& progress)
{
    if (Clock::now() < searchDue_)
        return;
    std::unique_lock lock(mutex_);
    if (researching_)
        return interrupt();
    const bool first = !std::exchange(progress_, progress);
    lock.unlock();
    if (first) // after that, the banner asks as it draws
        notify_();
}

void Worker::publish(Snapshot snapshot)
{
    {
        const std::lock_guard lock(mutex_);
        if (news_.snapshot && snapshot.arrival == Arrival::Unchanged)
            snapshot.arrival = news_.snapshot->arrival;
        else if (news_.snapshot && snapshot.arrival == Arrival::Stepped &&
                 news_.snapshot->arrival != Arrival::Unchanged)
            snapshot.arrival = Arrival::Ran;
        news_.snapshot = std::make_shared<Snapshot>(std::move(snapshot));
    }
    notify_();
}

} // namespace glass
