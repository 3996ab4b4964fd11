// The window's dialogs. Each returns at once, and acts on the window when it is accepted.
#pragma once

#include <functional>

namespace glass {

class Window;

void chooseProgram(Window& window);
void chooseClassFile(Window& window);
void chooseExport(Window& window);
void chooseFolderForFiles(Window& window);
void editSettings(Window& window);
void editBookmark(Window& window);
void chooseStep(Window& window);
void confirmNewFuture(Window& window, std::function<void()> proceed);

} // namespace glass
