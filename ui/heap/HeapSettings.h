// A dialog for the heap's options and its collector, with presets. It edits the same flags as java would take.
#pragma once

#include "ui/kit/Context.h"
#include "ui/worker/Launch.h"

class QWidget;

namespace glass {

// Returns at once. `restart` is called with the new options if they are accepted.
void showHeapSettings(QWidget& parent, const Context& context, const Launch& launch,
                      std::function<void(const Launch&)> restart);

} // namespace glass
