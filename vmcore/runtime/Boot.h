// Starting the JDK's class library, in the order in which it expects HotSpot to.
#pragma once

namespace glass {

struct Vm;

// Loads the classes without which no object can exist, and creates the main thread with the Boot task on it. The task
// sets Vm::booted and makes the step count zero, then goes on as the Launch task.
void beginBoot(Vm& vm);

} // namespace glass
