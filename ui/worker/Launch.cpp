#include "ui/worker/Launch.h"

#include "ui/kit/Words.h"

#include <QFile>
#include <QFileInfo>
#include <QProcess>

namespace glass {
namespace {

bool isJavaFlag(const QString& word)
{
    constexpr const char* prefixes[] = {"-X",   "-D",      "-verbose", "-ea",          "-da",           "-esa",
                                        "-dsa", "-enable", "-disable", "--collector=", "--jdk-objects="};
    return std::ranges::any_of(prefixes, [&](const char* prefix) { return word.startsWith(prefix); });
}

} // namespace

Launch Launch::fromArguments(std::span<const std::string> arguments)
{
    const size_t programArguments = parseCommandLine(arguments).session.vm.arguments.size();
    Launch launch;
    std::vector<std::string> others;
    for (size_t index = 0; index < arguments.size(); ++index) {
        if (index + programArguments < arguments.size() && isJavaFlag(qt(arguments[index])))
            launch.flags << qt(arguments[index]);
        else
            others.push_back(arguments[index]);
    }
    launch.base = parseCommandLine(others).session;
    if (launch.flags.isEmpty())
        launch.flags = flagsDeclaredIn(qt(launch.base.program));
    return launch;
}

Launch Launch::withProgram(const QString& path) const
{
    Launch launch{.flags = flagsDeclaredIn(path)};
    launch.base.program = path.toStdString();
    launch.base.jdk = base.jdk;
    launch.base.encoding = base.encoding;
    return launch;
}

QString Launch::name() const
{
    return QFileInfo(qt(base.program)).fileName();
}

SessionOptions Launch::options() const
{
    std::vector<std::string> words;
    for (const QString& flag : flags)
        words.push_back(flag.toStdString());
    SessionOptions options = base;
    parseOptions(words, options);
    return options;
}

QStringList flagsDeclaredIn(const QString& path)
{
    constexpr QLatin1String marker("// flags:");
    constexpr qint64 longestLine = 1024;
    QFile file(path);
    if (!path.endsWith(".java") || !QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    const QString line = QString::fromUtf8(file.readLine(longestLine));
    if (!line.startsWith(marker))
        return {};
    QStringList flags = QProcess::splitCommand(line.mid(marker.size()));
    flags.removeIf([](const QString& word) { return !isJavaFlag(word); });
    return flags;
}

} // namespace glass
