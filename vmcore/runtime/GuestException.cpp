#include "runtime/GuestException.h"

namespace glass {

void raise(std::string_view className, GuestException::Argument argument)
{
    throw GuestException{std::string(className), std::move(argument)};
}

} // namespace glass
