#include "ui/shell/Start.h"

#include "ui/shell/Export.h"
#include "ui/shell/Pages.h"
#include "ui/shell/Window.h"

#include <QApplication>
#include <QScreen>
#include <QSettings>

#include <poll.h>
#include <unistd.h>

#include <cstdio>

namespace glass {
namespace {

Preferences overridden(Preferences preferences, const CommandLine& command)
{
    if (!command.theme.empty())
        preferences.dark = command.theme == "dark";
    if (!command.language.empty())
        preferences.language = qt(command.language);
    return preferences;
}

ViewQuery queryOf(const CommandLine& command)
{
    return {.page = pageNamed(command.page), .execution = {.scope = command.scope}};
}

// Looking ahead must not wait for input that the picture does not need.
bool inputWouldBlock()
{
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
    return poll(&input, 1, 0) == 0;
}

void goOffscreen()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Qt's complaints about a missing desktop mean nothing to a command that writes a file.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtFatalMsg)
            std::fprintf(stderr, "glassvm: %s\n", qPrintable(message));
    });
}

int render(const CommandLine& command, const Launch& launch)
{
    const ViewQuery query = queryOf(command);
    pictureFormatOf(qt(command.output));
    Driver driver(launch, false);
    Timeline& timeline = driver.timeline();
    timeline.setScope(command.scope);
    driver.launch();
    if (!inputWouldBlock())
        driver.scout();
    timeline.seek(command.at.front());
    if (timeline.now() < timeline.start() && command.scope == Scope::Own)
        timeline.restart();
    if (timeline.standing().kind == Standing::Kind::Failed)
        throw InputError(timeline.standing().message);

    Window window(overridden({}, command));
    window.resize(int(command.width), int(command.height));
    window.ask(query);
    window.present(std::make_shared<Snapshot>(driver.capture(query, false)));
    exportPicture(window, window.theme(), qt(command.output));
    return 0;
}

int showWindow(const CommandLine& command, Launch launch)
{
    QSettings settings("GlassVM", "GlassVM");
    const Preferences preferences = overridden(Preferences::load(settings), command);
    if (launch.base.jdk.empty())
        launch.base.jdk = preferences.jdk.toStdString();
    if (launch.base.encoding == SessionOptions().encoding && !preferences.encoding.isEmpty())
        launch.base.encoding = preferences.encoding.toStdString();

    QApplication::setWindowIcon(applicationIcon());
    Window window(preferences, &settings);
    window.ask(queryOf(command));
    window.setMinimumSize(800, 450);
    window.resize(QSize(int(command.width), int(command.height)).boundedTo(window.screen()->availableSize()));
    window.show();
    window.activateWindow(); // with no window manager, nothing else gives it the keyboard
    if (launch.base.program.empty())
        window.open(sampleGroups().front().samples.front(), launch);
    else
        window.open(launch);
    return QApplication::exec();
}

int complain(const std::exception& error, ExitStatus status)
{
    std::fprintf(stderr, "glassvm: %s\n", error.what());
    return raw(status);
}

} // namespace

int start(const std::vector<std::string>& arguments)
{
    try {
        const CommandLine command = parseCommandLine(arguments);
        const Launch launch = Launch::fromArguments(arguments);
        const bool renders = command.command == Command::Render;
        if (renders)
            goOffscreen();
        else if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                     qEnvironmentVariableIsEmpty))
            throw InputError(
                "the window needs a display, and DISPLAY is not set; run, trace, state and render need none");

        // Qt is given no arguments: it would take those of the guest's that look like its own.
        char name[] = "glassvm";
        char* words[] = {name, nullptr};
        int count = 1;
        const QApplication application(count, words);
        QApplication::setStyle("Fusion");
        return renders ? render(command, launch) : showWindow(command, launch);
    } catch (const UsageError& error) {
        return complain(error, ExitStatus::Usage);
    } catch (const InputError& error) {
        return complain(error, ExitStatus::CannotLoad);
    } catch (const std::exception& error) {
        return complain(error, ExitStatus::InternalError);
    }
}

} // namespace glass
