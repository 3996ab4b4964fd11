// What the user asked to run. The options that java would take are kept as words, so that they can be shown and edited.
#pragma once

#include "session/CommandLine.h"

#include <QStringList>

namespace glass {

struct Launch {
    SessionOptions base; // without `flags`
    QStringList flags;   // -Xmx20m, -ea

    // A command line's program and options. Throws UsageError.
    static Launch fromArguments(std::span<const std::string> arguments);

    // Another program, on the same JDK and with the same encoding.
    Launch withProgram(const QString& path) const;
    // Demo.java.
    QString name() const;
    // Throws UsageError.
    SessionOptions options() const;
};

// The flags on a source file's first line, after `// flags:`. They can size the VM, and cannot widen what it may touch.
QStringList flagsDeclaredIn(const QString& path);

} // namespace glass
