// The program that the window is showing and the one that it is opening. A program stays until
// the next has opened, so a compile error or a cancelled opening loses nothing.
#pragma once

#include "ui/worker/Launch.h"
#include "ui/worker/Worker.h"

#include <QObject>

namespace glass {

class Runner : public QObject {
public:
    class Listener {
    public:
        virtual void opened() = 0; // just before the new program's first snapshot
        virtual void present(std::shared_ptr<const Snapshot> snapshot) = 0;
        virtual void progressed() = 0; // a move is taking long
        virtual void tell(const Message& message) = 0;

    protected:
        ~Listener() = default;
    };

    explicit Runner(Listener& listener) : listener_(listener) {}

    void open(const Launch& launch, const ViewQuery& query);
    void cancelOpening();
    bool isOpening() const { return opening_ != nullptr; }
    bool hasProgram() const { return worker_ != nullptr; }
    bool isBusy() const { return isOpening() || (worker_ && worker_->isBusy()); }
    // Known at once, where a snapshot says so only after a while.
    bool isRunning() const { return worker_ && worker_->isRunning(); }
    std::optional<Progress> progress() const { return worker_ ? worker_->progress() : std::nullopt; }
    // The last that was asked for, whether or not it opened.
    const Launch& requested() const { return requested_; }
    const Launch& running() const { return running_; }

    // Each does nothing without a program.
    void push(const Move& move);
    void pause();
    void setQuery(const ViewQuery& query);
    void saveFiles(const QString& folder);
    void type(const std::optional<QString>& line, bool forgetsFuture = false);

private:
    void receive();
    void retire(std::unique_ptr<Worker>& worker);

    Listener& listener_;
    Launch requested_;
    Launch running_;
    std::unique_ptr<Worker> worker_;
    std::unique_ptr<Worker> opening_;
    std::vector<std::unique_ptr<Worker>> retired_; // until their threads have ended
};

} // namespace glass
