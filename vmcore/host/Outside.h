// The world as one run of a program has met it. A machine can be put back to an earlier step, but the world cannot, so
// this is no part of a checkpoint: it remembers what it gave and what it was given, and a replay is served from that.
#pragma once

#include "host/Jdk.h"
#include "host/Surroundings.h"
#include "host/Terminal.h"

namespace glass {

class InputLog;
class RealFiles;
class Sandbox;

enum class Writes : u8 {
    Through, // to the disk
    Overlay, // kept in the machine's state
};

struct HostSettings {
    std::string workingFolder;             // empty for the process's own
    std::string classPath;                 // as java.class.path has it; readable, with what its manifests add
    std::vector<std::string> allowedPaths; // --allow-path: readable and writable
    Writes writes = Writes::Overlay;
    ConsoleInput input = ConsoleInput::Supplied;
    ConsoleOutput output = ConsoleOutput::Transcript;
    // Without history nothing is logged, so memory stays flat, and the machine can never be restored.
    bool history = true;
    std::optional<i64> startTime; // nanoseconds since 1970; by default, now
};

// It serves one machine at a time. Only terminal() may be used from other threads.
class Outside {
public:
    // Throws InputError if the working folder or an allowed path does not exist.
    Outside(std::shared_ptr<const Jdk> jdk, HostSettings settings);
    ~Outside();

    const Jdk& jdk() const { return *jdk_; }
    const HostSettings& settings() const { return settings_; }
    const Surroundings& surroundings() const { return surroundings_; }
    Terminal& terminal() { return terminal_; }
    const Terminal& terminal() const { return terminal_; }

    const Sandbox& sandbox() const { return *sandbox_; }
    InputLog& log() { return *log_; }
    RealFiles& realFiles() { return *realFiles_; }

private:
    std::shared_ptr<const Jdk> jdk_;
    HostSettings settings_;
    Surroundings surroundings_;
    Terminal terminal_;
    std::unique_ptr<Sandbox> sandbox_;
    std::unique_ptr<InputLog> log_;
    std::unique_ptr<RealFiles> realFiles_;
};

} // namespace glass
