#include "host/Host.h"

#include "base/Check.h"
#include "base/Digest.h"
#include "host/Files.h"
#include "host/InputLog.h"
#include "host/ZlibStreams.h"

#include <termios.h>
#include <unistd.h>

namespace glass {

u64 Host::State::bytesNotIn(const State* other) const
{
    return memory_.pages.bytesNotIn(other ? &other->memory_.pages : nullptr) +
           files_->overlay->bytesNotIn(other ? &*other->files_->overlay : nullptr) +
           zlib_->bytesNotIn(other ? other->zlib_.get() : nullptr) + console_.unread.size();
}

Host::Host(std::shared_ptr<Outside> outside)
    : outside_(std::move(outside)), memory_(jdk().image().bytes()), files_(std::make_unique<FileState>()),
      zlib_(std::make_unique<ZlibStreams>())
{
}

Host::~Host() = default;

Host::State Host::capture(const State* neighbour) const
{
    State state;
    state.logPosition_ = logPosition_;
    state.console_ = console_;
    state.memory_ = memory_.capture(neighbour ? &neighbour->memory_ : nullptr);
    state.files_ = std::make_shared<const FileState>(*files_);
    state.zlib_ = std::make_shared<const ZlibStreams>(*zlib_);
    return state;
}

void Host::restore(const State& state)
{
    check(outside_->settings().history, "a machine that is restored has kept its history");
    logPosition_ = state.logPosition_;
    console_ = state.console_;
    memory_.restore(state.memory_);
    *files_ = *state.files_;
    *zlib_ = *state.zlib_;
}

void Host::digest(Digest& digest) const
{
    digest.add(console_.length);
    digest.add(console_.unread);
    digest.add(console_.ended);
    memory_.digest(digest);
    for (const OpenFile& file : files_->descriptors) {
        digest.add(file.kind);
        digest.add(file.flags);
        digest.add(file.position);
    }
    files_->overlay->digest(digest);
    zlib_->digest(digest);
}

void Host::forgetFuture()
{
    outside_->log().forgetFrom(logPosition_);
    outside_->terminal().forgetAfter(console_);
}

bool Host::setEcho(bool on)
{
    return outside_->log().answer(logPosition_, [&] {
        termios mode{};
        if (!surroundings().isTerminal[STDIN_FILENO] || tcgetattr(STDIN_FILENO, &mode) != 0)
            return true;
        const bool wasOn = (mode.c_lflag & ECHO) != 0;
        mode.c_lflag = on ? mode.c_lflag | ECHO : mode.c_lflag & ~ECHO;
        tcsetattr(STDIN_FILENO, TCSANOW, &mode);
        return wasOn;
    });
}

Files Host::files(Step step, i64 wallTime)
{
    return {*this, step, wallTime};
}

void Host::finish(Step step, i64 wallTime)
{
    try {
        files(step, wallTime).flushMappings();
    } catch (const FileError&) {
        // As with real mappings, nobody is left to tell.
    }
}

std::vector<std::string> Host::saveOverlay(const std::string& folder) const
{
    return files_->overlay->save(folder, surroundings().workingFolder);
}

} // namespace glass
