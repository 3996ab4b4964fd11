// A machine's only door to the outside. What the guest has open, has written and has read so far is state, which is
// captured and restored with the rest of the machine. What lies beyond the door is the Outside, which is not.
#pragma once

#include "host/Outside.h"
#include "host/RawMemory.h"

namespace glass {

class Files;
class ZlibStreams;
struct FileState;

class Host {
public:
    // A copyable value. Copies share what they have in common.
    class State {
    public:
        // About how much memory it holds that `other`, if there is one, does not share.
        u64 bytesNotIn(const State* other) const;

    private:
        friend class Host;
        u64 logPosition_ = 0;
        ConsoleState console_;
        RawMemory::Image memory_;
        std::shared_ptr<const FileState> files_;
        std::shared_ptr<const ZlibStreams> zlib_;
    };

    explicit Host(std::shared_ptr<Outside> outside);
    ~Host();

    State capture(const State* neighbour) const;
    void restore(const State& state);
    void digest(Digest& digest) const;
    // Makes the present the furthest that this run has been: what was read, typed and printed after it is forgotten,
    // and states captured after it must not be restored. For a restart, or a changed past.
    void forgetFuture();

    Outside& outside() { return *outside_; }
    const Outside& outside() const { return *outside_; }
    const Jdk& jdk() const { return outside_->jdk(); }
    const Surroundings& surroundings() const { return outside_->surroundings(); }
    // Nanoseconds since 1970.
    i64 startTime() const { return surroundings().startTime; }

    RawMemory& memory() { return memory_; }
    const RawMemory& memory() const { return memory_; }
    ZlibStreams& zlib() { return *zlib_; }
    // The file system at step `step`, when the guest's clock says `wallTime`.
    Files files(Step step, i64 wallTime);
    // To be called when the guest exits: what it stored in mapped files reaches them.
    void finish(Step step, i64 wallTime);
    // Writes the files that the guest created or changed in the overlay into `folder`, those of the working folder
    // under their relative paths, and returns the paths written. Throws InputError.
    std::vector<std::string> saveOverlay(const std::string& folder) const;

    // How much of Terminal::transcript this state has seen.
    u64 consoleLength() const { return console_.length; }
    // The VM's own output, among the guest's. A replay must print the same at the same steps.
    void print(std::string_view text) { outside_->terminal().write(console_, Stream::Out, text); }
    // Whether a later step of this run has received input.
    bool hasInputAhead() const { return outside_->terminal().hasInputAfter(console_); }
    // Whether a read of stdin would return at once. It never waits. A read that would wait fails with EAGAIN; its
    // thread then blocks, and the scheduler asks this at points that depend only on the machine's state.
    bool pollInput(Step now) { return outside_->terminal().poll(console_, now); }
    // For when no thread can run. `timeout` is in nanoseconds. Only the process's own stdin is really waited for.
    InputWait waitForInput(Step now, std::optional<i64> timeout)
    {
        return outside_->terminal().wait(console_, now, timeout);
    }
    // Whether a terminal shows what is typed, which Console.readPassword turns off. Returns what it was.
    bool setEcho(bool on);

private:
    friend class Files;

    std::shared_ptr<Outside> outside_;
    u64 logPosition_ = 0;
    ConsoleState console_;
    RawMemory memory_;
    std::unique_ptr<FileState> files_;
    std::unique_ptr<ZlibStreams> zlib_;
};

} // namespace glass
