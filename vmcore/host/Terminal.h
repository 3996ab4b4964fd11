// The far side of the guest's console: the process's own streams, or a transcript and a queue of typed text for the
// window. It remembers when each piece of input arrived and how much has been printed, so a replay reads the same at
// the same steps and prints nothing twice.
#pragma once

#include "base/Types.h"

#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace glass {

enum class ConsoleInput : u8 { Process, Supplied };
enum class ConsoleOutput : u8 { Process, Transcript, Discarded };
enum class Stream : u8 { In, Out, Err };

struct ConsolePiece {
    Stream stream;
    std::string text; // the bytes as written, normally UTF-8

    bool operator==(const ConsolePiece&) const = default;
};

// How far one machine has got with the console.
struct ConsoleState {
    u64 length = 0;   // of all output and echoed input: the prefix of the transcript that this state has seen
    u64 arrivals = 0; // pieces of input received
    u64 waits = 0;    // waits that have ended
    Step firstUnpolled = 0;
    std::string unread; // received, and not yet read by the guest
    bool ended = false; // nothing follows `unread`

    bool isReadable() const { return ended || !unread.empty(); }
};

struct InputWait {
    enum class Kind : u8 {
        Arrived,  // input, or its end, after `nanos`
        TimedOut, // the timeout has really passed
        Skipped,  // nothing comes before the timeout, and no real time was spent: it is a sleep like any other
        NotYet,   // there is no timeout and nothing has been supplied. Nothing has changed: ask again later
    };
    Kind kind;
    i64 nanos = 0; // to add to the clock
};

class Terminal {
public:
    // The transcript keeps at least this much of its end.
    static constexpr u64 transcriptLimit = 32 * MiB;

    Terminal(ConsoleInput input, ConsoleOutput output, bool history) : input_(input), output_(output), history_(history)
    {
    }

    // These three may be called from any thread.
    void supplyInput(std::string_view text);
    void endInput();
    // Bytes [begin, end) of the transcript, with supplied input echoed where the guest received it.
    std::vector<ConsolePiece> transcript(u64 begin, u64 end) const;

    // For Host, which describes them.
    void write(ConsoleState& state, Stream stream, std::string_view text);
    bool poll(ConsoleState& state, Step now);
    InputWait wait(ConsoleState& state, Step now, std::optional<i64> timeout);
    bool hasInputAfter(const ConsoleState& state) const { return state.arrivals < arrivals_.size(); }
    void forgetAfter(const ConsoleState& state);

private:
    struct Arrival {
        Step step;
        u64 wait; // the number of the wait that it ended, from 1; 0 if a poll found it
        i64 nanos;
        std::string text; // empty at the end of input
    };
    struct Run {
        Stream stream;
        u64 end;
    };

    std::optional<std::string> fetch(std::optional<i64> timeout);
    void receive(ConsoleState& state, const Arrival& arrival);
    void receiveFirstTime(ConsoleState& state, Arrival arrival);
    void transcribe(Stream stream, std::string_view text);

    const ConsoleInput input_;
    const ConsoleOutput output_;
    const bool history_;

    std::vector<Arrival> arrivals_;
    Step firstUnpolled_ = 0;
    u64 waits_ = 0;
    std::optional<i64> waitingSince_;
    u64 length_ = 0;

    mutable std::mutex mutex_; // guards the rest
    std::string supplied_;
    bool supplyEnded_ = false;
    std::string text_; // the transcript, from byte `dropped_`
    u64 dropped_ = 0;
    std::vector<Run> runs_;
};

} // namespace glass
