#include "Interruption.h"

#include "host/Disk.h"

#include <atomic>
#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

namespace glass {

namespace {

constexpr int endingSignals[] = {SIGINT, SIGTERM, SIGHUP};

std::atomic<const RealFiles*> guarded; // a signal handler has no other way to it

// The guest may have been stopped anywhere, even inside malloc, so the removing is left to another process.
void removeFolderAndEnd(int number)
{
    if (const RealFiles* files = guarded; files && !files->temporaryFolder().empty()) {
        const pid_t child = _Fork();
        if (child == 0) {
            execl("/bin/rm", "rm", "-rf", "--", files->temporaryFolder().c_str(), nullptr);
            _exit(1);
        }
        if (child > 0)
            waitpid(child, nullptr, 0);
    }
    std::signal(number, SIG_DFL);
    std::raise(number);
}

} // namespace

InterruptionGuard::InterruptionGuard(const RealFiles& files)
{
    guarded = &files;
    struct sigaction action{};
    action.sa_handler = removeFolderAndEnd;
    sigfillset(&action.sa_mask);
    for (const int number : endingSignals) {
        // One that is ignored, as under nohup, stays so.
        struct sigaction old{};
        if (sigaction(number, nullptr, &old) == 0 && old.sa_handler != SIG_IGN)
            sigaction(number, &action, nullptr);
    }
}

InterruptionGuard::~InterruptionGuard()
{
    guarded = nullptr;
}

} // namespace glass
