#include "execution/Stepper.h"

#include "vm/Harness.h"

namespace glass::test {
namespace {

SessionOptions optionsFor(const std::string& program, const std::vector<std::string>& arguments, const std::string& jdk)
{
    useTestCache();
    std::vector<std::string> words = {"run", "--jdk", jdk.empty() ? supportedJdks().front().home.toStdString() : jdk,
                                      GLASSVM_SOURCE_DIR "/tests/execution/programs/" + program};
    words.insert(words.end(), arguments.begin(), arguments.end());
    return parseCommandLine(words).session;
}

} // namespace

Stepper::Stepper(const std::string& program, const std::vector<std::string>& arguments, const std::string& jdk)
    : session_(optionsFor(program, arguments, jdk), Audience::Window), timeline_(session_.startTimeline())
{
    timeline_.restart();
    session_.requireLaunch();
}

} // namespace glass::test
