#pragma once

#include <string>

namespace glass {

struct Vm;

// For a machine in which no thread can run: what each of the program's threads waits for, who holds that, and where.
std::string describeDeadlock(const Vm& vm);

} // namespace glass
