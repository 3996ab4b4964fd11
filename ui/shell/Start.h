#pragma once

#include <string>
#include <vector>

namespace glass {

// Shows the window or renders a picture, as the arguments after the program's name say. Returns the exit status.
int start(const std::vector<std::string>& arguments);

} // namespace glass
