#include "base/Check.h"

#include <fmt/core.h>
#include <string_view>

namespace glass {

void failCheck(const char* expectation, const char* file, int line)
{
    const std::string_view path = file;
    throw CheckFailure(fmt::format("expected that {} ({}:{})", expectation, path.substr(path.rfind('/') + 1), line));
}

} // namespace glass
