// Writes a machine's events as JSON Lines (docs/command-line.md). A trace has millions of lines, so all that is the
// same each time that an instruction runs, or a class is named, is formatted once.
#pragma once

#include "events/Observer.h"

#include <memory>
#include <string>
#include <vector>

namespace glass {

struct Vm;

std::vector<std::string_view> traceEventNames();

class Trace final : public Observer {
public:
    // `path` may be "-" for standard output. `events` are names, or empty for all. Throws InputError.
    Trace(const Vm& vm, const std::string& path, const std::vector<std::string>& events);
    ~Trace() override;

    EventTypes types() const;
    void observe(const Event& event) override;
    // Throws InputError if anything could not be written.
    void flush();

private:
    class Writer;
    std::unique_ptr<Writer> writer_;
};

} // namespace glass
