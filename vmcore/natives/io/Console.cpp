#include "natives/FileNatives.h"

namespace glass {

namespace {

// A bit for each of the standard streams that is a terminal.
i32 terminalBits(NativeCall& call)
{
    const auto& isTerminal = call.vm.host.surroundings().isTerminal;
    return isTerminal[0] | isTerminal[1] << 1 | isTerminal[2] << 2;
}

bool isInteractive(NativeCall& call)
{
    return (terminalBits(call) & 3) == 3;
}

bool setEcho(NativeCall& call, bool on)
{
    return call.vm.host.setEcho(on);
}

} // namespace

void bindConsole(NativeTable& table)
{
    table.forClass("java/io/Console")
        .idle({"encoding"})
        .add("ttyStatus", terminalBits)
        .add("istty", isInteractive)
        .add("echo", setEcho);
    table.forClass("jdk/internal/io/JdkConsoleImpl").add("echo", setEcho);
}

} // namespace glass
