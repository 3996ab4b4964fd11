#include "host/Outside.h"

#include "host/Disk.h"
#include "host/InputLog.h"
#include "host/Sandbox.h"

namespace glass {

Outside::Outside(std::shared_ptr<const Jdk> jdk, HostSettings settings)
    : jdk_(std::move(jdk)), settings_(std::move(settings)), surroundings_(settings_),
      terminal_(settings_.input, settings_.output, settings_.history),
      sandbox_(std::make_unique<Sandbox>(jdk_->home(), surroundings_.workingFolder, settings_)),
      log_(std::make_unique<InputLog>(settings_.history)), realFiles_(std::make_unique<RealFiles>())
{
}

Outside::~Outside() = default;

} // namespace glass
