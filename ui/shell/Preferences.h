// The viewer's choices, which last from one day to the next.
#pragma once

#include <QString>

class QSettings;

namespace glass {

struct Preferences {
    bool dark = false;
    QString language; // en, zh, or empty to follow the system
    double zoom = 1;  // on top of the zoom that fits the window
    double speed = 1;
    QString jdk; // empty to find one
    QString encoding;

    static Preferences load(const QSettings& settings);
    void save(QSettings& settings) const;
};

} // namespace glass
