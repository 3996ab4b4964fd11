#include "ui/shell/Preferences.h"

#include <QSettings>

namespace glass {

Preferences Preferences::load(const QSettings& settings)
{
    return {settings.value("dark", false).toBool(), settings.value("language").toString(),
            settings.value("zoom", 1).toDouble(),   settings.value("speed", 1).toDouble(),
            settings.value("jdk").toString(),       settings.value("encoding").toString()};
}

void Preferences::save(QSettings& settings) const
{
    settings.setValue("dark", dark);
    settings.setValue("language", language);
    settings.setValue("zoom", zoom);
    settings.setValue("speed", speed);
    settings.setValue("jdk", jdk);
    settings.setValue("encoding", encoding);
}

} // namespace glass
