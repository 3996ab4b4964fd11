// The end of a program's transcript, as the console shows it.
#pragma once

#include "ui/kit/Snapshot.h"

namespace glass {

class Host;

// Lines that repeat, as those of a deep stack trace do, are folded.
std::vector<ConsoleSpan> readConsole(const Host& host);

// Tabs become spaces, and other control characters their pictures, so that all of a line can be seen and exported.
QString printable(std::string_view line, int tabWidth);

} // namespace glass
