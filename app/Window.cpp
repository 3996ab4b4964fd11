#include "Commands.h"
#include "host/Paths.h"

#include <fmt/core.h>

#include <cstring>
#include <unistd.h>

namespace glass {

void openWindow(char** arguments)
{
    std::string window = joinPath(parentOf(realPathOf("/proc/self/exe").value_or("/")), "glassvm-window");
    arguments[0] = window.data();
    execv(window.c_str(), arguments);
    throw InputError(fmt::format("cannot start {}: {}. Build it with scripts/run", window, std::strerror(errno)));
}

} // namespace glass
