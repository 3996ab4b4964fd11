#include "host/Terminal.h"

#include "host/Time.h"

#include <algorithm>
#include <cerrno>
#include <poll.h>
#include <unistd.h>
#include <utility>

namespace glass {

namespace {

i64 realNanos()
{
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return nanosOf(now);
}

// As for a PrintStream, output that cannot be written is lost.
void writeFully(int file, std::string_view text)
{
    while (!text.empty()) {
        const ssize_t count = ::write(file, text.data(), text.size());
        pollfd request{file, POLLOUT, 0};
        if (count >= 0)
            text.remove_prefix(count);
        else if (errno == EAGAIN)
            ::poll(&request, 1, -1);
        else if (errno != EINTR)
            return;
    }
}

} // namespace

void Terminal::supplyInput(std::string_view text)
{
    const std::lock_guard lock(mutex_);
    supplied_ += text;
}

void Terminal::endInput()
{
    const std::lock_guard lock(mutex_);
    supplyEnded_ = true;
}

std::vector<ConsolePiece> Terminal::transcript(u64 begin, u64 end) const
{
    const std::lock_guard lock(mutex_);
    std::vector<ConsolePiece> pieces;
    begin = std::max(begin, dropped_);
    for (auto run = std::ranges::upper_bound(runs_, begin, {}, &Run::end); run != runs_.end() && begin < end; ++run) {
        pieces.push_back({run->stream, text_.substr(begin - dropped_, std::min(end, run->end) - begin)});
        begin = run->end;
    }
    return pieces;
}

void Terminal::transcribe(Stream stream, std::string_view text)
{
    const std::lock_guard lock(mutex_);
    text_ += text;
    if (runs_.empty() || runs_.back().stream != stream)
        runs_.push_back({stream, 0});
    runs_.back().end = dropped_ + text_.size();
    if (text_.size() > 2 * transcriptLimit) {
        dropped_ += text_.size() - transcriptLimit;
        text_.erase(0, text_.size() - transcriptLimit);
        std::erase_if(runs_, [&](const Run& run) { return run.end <= dropped_; });
    }
}

void Terminal::write(ConsoleState& state, Stream stream, std::string_view text)
{
    state.length += text.size();
    if (state.length <= length_)
        return;
    length_ = state.length;
    if (output_ == ConsoleOutput::Transcript)
        transcribe(stream, text);
    else if (output_ == ConsoleOutput::Process && stream != Stream::In)
        writeFully(stream == Stream::Out ? STDOUT_FILENO : STDERR_FILENO, text);
}

// Empty at the end of input, and nothing if there is none yet.
std::optional<std::string> Terminal::fetch(std::optional<i64> timeout)
{
    if (input_ == ConsoleInput::Supplied) {
        const std::lock_guard lock(mutex_);
        if (supplied_.empty() && !supplyEnded_)
            return {};
        return std::exchange(supplied_, {});
    }
    const i64 start = realNanos();
    for (char buffer[64 * KiB];;) {
        pollfd request{STDIN_FILENO, POLLIN, 0};
        const timespec left = timespecOf(std::max<i64>(0, timeout.value_or(0) - (realNanos() - start)));
        const int ready = ppoll(&request, 1, timeout ? &left : nullptr, nullptr);
        if (ready == 0)
            return {};
        const ssize_t count = ready < 0 ? ready : read(STDIN_FILENO, buffer, sizeof buffer);
        if (count >= 0 || (errno != EINTR && errno != EAGAIN))
            return std::string(buffer, std::max<ssize_t>(count, 0));
    }
}

void Terminal::receive(ConsoleState& state, const Arrival& arrival)
{
    ++state.arrivals;
    state.unread += arrival.text;
    state.ended = arrival.text.empty();
    write(state, Stream::In, arrival.text);
}

void Terminal::receiveFirstTime(ConsoleState& state, Arrival arrival)
{
    receive(state, arrival);
    waitingSince_.reset();
    if (history_)
        arrivals_.push_back(std::move(arrival));
}

// Only a step's first poll looks outside, so a replay needs no record of the polls that found nothing.
bool Terminal::poll(ConsoleState& state, Step now)
{
    state.firstUnpolled = now + 1;
    if (state.isReadable())
        return true;
    if (state.arrivals < arrivals_.size()) {
        if (const Arrival& next = arrivals_[state.arrivals]; next.wait == 0 && next.step <= now)
            receive(state, next);
    } else if (now >= firstUnpolled_) {
        firstUnpolled_ = now + 1;
        if (auto text = fetch(0))
            receiveFirstTime(state, {now, 0, 0, std::move(*text)});
    }
    return state.isReadable();
}

InputWait Terminal::wait(ConsoleState& state, Step now, std::optional<i64> timeout)
{
    using enum InputWait::Kind;
    state.firstUnpolled = now + 1;
    if (state.isReadable())
        return {Arrived};
    if (state.waits < waits_) {
        ++state.waits;
        if (state.arrivals == arrivals_.size() || arrivals_[state.arrivals].wait != state.waits)
            return {Skipped, timeout.value_or(0)};
        const Arrival& next = arrivals_[state.arrivals];
        receive(state, next);
        return {Arrived, next.nanos};
    }

    firstUnpolled_ = std::max(firstUnpolled_, now + 1);
    const i64 since = waitingSince_.value_or(realNanos());
    auto text = fetch(timeout);
    if (!text && !timeout) {
        waitingSince_ = since;
        return {NotYet};
    }
    waits_ = ++state.waits;
    if (!text)
        return {input_ == ConsoleInput::Process ? TimedOut : Skipped, *timeout};
    const i64 nanos = std::min(realNanos() - since, timeout.value_or(INT64_MAX));
    receiveFirstTime(state, {now, state.waits, nanos, std::move(*text)});
    return {Arrived, nanos};
}

void Terminal::forgetAfter(const ConsoleState& state)
{
    arrivals_.resize(std::min<u64>(state.arrivals, arrivals_.size()));
    firstUnpolled_ = state.firstUnpolled;
    waits_ = state.waits;
    waitingSince_.reset();
    length_ = state.length;

    const std::lock_guard lock(mutex_);
    supplied_.clear();
    supplyEnded_ = false;
    if (output_ != ConsoleOutput::Transcript)
        return;
    dropped_ = std::min(dropped_, length_);
    text_.resize(length_ - dropped_);
    if (const auto last = std::ranges::lower_bound(runs_, length_, {}, &Run::end); last != runs_.end()) {
        last->end = length_;
        runs_.erase(text_.empty() ? last : last + 1, runs_.end());
    }
}

} // namespace glass
