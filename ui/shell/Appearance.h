// What is set for the whole application: its language, and the look of Qt's own menus, dialogs and tooltips.
#pragma once

#include "ui/kit/Theme.h"
#include "ui/kit/Words.h"

namespace glass {

// `language` is en, zh, or empty for the system's.
void useLanguage(const QString& language);

void styleApplication(const Theme& theme);
// A style sheet that makes fields and buttons look like the window's.
QString formStyleOf(const Theme& theme);

} // namespace glass
