// The thread on which one program is compiled, booted and run. The window gives it moves, which never wait, and is
// handed snapshots. It holds only the newest snapshot, so one that is superseded before it is fetched is dropped.
#pragma once

#include "ui/worker/Driver.h"

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace glass {

// Something that the user must be told, as plain text.
struct Message {
    QString heading;
    QString text;
    bool isFailure = true;
};

class Worker {
public:
    struct News {
        std::shared_ptr<const Snapshot> snapshot;
        QString error; // why the program could not be opened or shown
        std::optional<Message> message;
    };

    // `notify` is called on the worker's thread when there is news, and once more when the thread is about to end.
    Worker(Launch launch, ViewQuery query, std::function<void()> notify);
    ~Worker();

    News fetch();
    void push(const Move& move);
    void pause();
    void setQuery(const ViewQuery& query);
    void type(const std::optional<std::string>& line);
    // Forgets the future, and gives the program this line in its place.
    void retype(const std::optional<std::string>& line);
    // Pauses, and copies the files that the program has written by now to the disk. The news says how it went.
    void saveFiles(const QString& folder);
    // Whether a move is waiting or under way, or a snapshot is still to come.
    bool isBusy() const;
    // Whether a move at full speed is waiting or under way.
    bool isRunning() const;
    // Of the move under way, once it has taken long enough to be noticed.
    std::optional<Progress> progress() const;

    // Asks the thread to end. Compiling cannot be interrupted, so that may take a while.
    void retire();
    bool hasFinished() const { return finished_; }

private:
    using Clock = std::chrono::steady_clock;

    void work(const Launch& launch);
    void serve(Driver& driver);
    void perform(Driver& driver, std::unique_lock<std::mutex>& lock);
    void research(Driver& driver, std::unique_lock<std::mutex>& lock);
    void save(Driver& driver, const QString& folder);
    void scout(Driver& driver);
    void reportProgress();
    void reportSearch(const Progress& progress);
    void publish(Snapshot snapshot);
    void interrupt(); // with the mutex held

    const std::function<void()> notify_;
    std::atomic<bool> finished_ = false;

    mutable std::mutex mutex_; // guards the members down to `news_`
    std::condition_variable wake_;
    Driver* driver_ = nullptr;
    std::deque<Move> moves_;
    std::optional<Move> current_;
    std::optional<Move> starved_; // the move that stopped for want of input
    std::optional<QString> saveTo_;
    ViewQuery query_;
    bool owesSnapshot_ = false;
    bool busy_ = true;
    bool scouting_ = false;
    bool researching_ = false;
    bool interrupted_ = false; // since the present job began
    std::optional<Progress> progress_;
    bool retired_ = false;
    News news_;

    Clock::time_point nextReport_ = Clock::time_point::max();
    Clock::time_point searchDue_ = Clock::time_point::max();
    Snapshot::Arrival arrival_ = Snapshot::Arrival::Jumped; // since the last snapshot
    std::thread thread_;
};

} // namespace glass
