// glassvm-window: the window, and `render`. `glassvm` starts it with its own arguments, so the other commands never pay
// for loading Qt.
#include "ui/shell/Start.h"

int main(int argc, char** argv)
{
    return glass::start({argv + 1, argv + argc});
}
