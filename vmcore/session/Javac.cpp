#include "session/Javac.h"

#include "base/Text.h"
#include "host/Jdk.h"
#include "host/Paths.h"
#include "session/Cache.h"
#include "session/TextFile.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <fcntl.h>
#include <filesystem>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace glass {

namespace fs = std::filesystem;

namespace {

std::vector<char*> pointersTo(std::vector<std::string>& words)
{
    std::vector<char*> pointers;
    for (std::string& word : words)
        pointers.push_back(word.data());
    pointers.push_back(nullptr);
    return pointers;
}

// Runs a command in `folder` with its output in the file `log`, and says whether it succeeded. Java takes the encoding
// of file names from the locale, so that is always UTF-8.
bool succeeds(std::vector<std::string> command, const std::string& folder, const std::string& log)
{
    std::vector<std::string> environment{"LC_ALL=C.UTF-8"};
    for (char** variable = environ; *variable; ++variable)
        if (!std::string_view(*variable).starts_with("LC_ALL="))
            environment.emplace_back(*variable);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    pid_t child = 0;
    const int error = posix_spawn(&child, command.front().c_str(), &actions, nullptr, pointersTo(command).data(),
                                  pointersTo(environment).data());
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0)
        throw InputError(fmt::format("cannot run {}: {}. Source files need a whole JDK, not only its runtime",
                                     command.front(), std::strerror(error)));
    int status = -1;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return status == 0;
}

// The language that javac would have spoken in the user's own locale.
void addLanguage(std::vector<std::string>& command)
{
    for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        const std::string locale = environmentVariable(variable);
        if (locale.size() >= 5 && locale[2] == '_')
            command.insert(command.end(),
                           {"-J-Duser.language=" + locale.substr(0, 2), "-J-Duser.country=" + locale.substr(3, 2)});
        if (!locale.empty())
            return;
    }
}

std::string withUsersPaths(std::string_view messages, const SourceSet& sources)
{
    std::string result;
    for (std::string& line : splitLines(messages)) {
        for (const SourceFile& file : sources.files)
            if (const std::string staged = "src/" + file.name + ":"; line.starts_with(staged))
                line.replace(0, staged.size() - 1, file.path);
        result += (result.empty() ? "" : "\n") + line;
    }
    return result;
}

// The packages that the sources may refer to, as folders.
std::set<std::string> mentionedPackages(const SourceSet& sources)
{
    std::set<std::string> packages;
    for (const SourceFile& file : sources.files) {
        packages.insert(slashed(file.outline.package));
        for (const std::string& name : file.outline.names)
            for (size_t dot = 0; dot != std::string::npos;) {
                dot = name.find('.', dot + 1);
                packages.insert(slashed(name.substr(0, dot)));
            }
    }
    return packages;
}

// A library's constants are compiled into its users, so a change to one calls for compiling again. A folder on the
// class path may be someone's whole home, so only the packages that are mentioned are looked at.
void addLibraries(Digest& key, const SourceSet& sources, const std::string& classPath)
{
    std::error_code ignored;
    const auto addFile = [&](const std::string& path) {
        key.add(path);
        key.add(fs::last_write_time(path, ignored).time_since_epoch().count());
    };
    for (const std::string& entry : splitAt(classPath, ':')) {
        if (!fs::is_directory(entry, ignored))
            addFile(entry);
        else
            for (const std::string& package : mentionedPackages(sources))
                std::ranges::for_each(filesIn(joinPath(entry, package), ".class"), addFile);
    }
}

} // namespace

std::string compile(const SourceSet& sources, const Jdk& jdk, const std::string& classPath)
{
    std::vector<std::string> command{jdk.tool("javac"),
                                     "-J-XX:TieredStopAtLevel=1",
                                     "-g",
                                     "-proc:none",
                                     "-encoding",
                                     "UTF-8",
                                     "-d",
                                     "classes",
                                     "-sourcepath",
                                     "src",
                                     "-Xprefer:source",
                                     "-cp",
                                     classPath.empty() ? "classes" : classPath};
    Digest key;
    for (const SourceFile& file : sources.files) {
        key.add(file.name);
        key.add(file.text);
        if (file.mustCompile)
            command.push_back("src/" + file.name);
    }
    for (const std::string& word : command)
        key.add(word);
    key.add(jdk.version());
    addLibraries(key, sources, classPath);

    const std::string folder = cachedFolder(key, [&](const std::string& draft) {
        // In reverse, so that of two files with one name the nearer to the main file remains.
        for (auto file = sources.files.rbegin(); file != sources.files.rend(); ++file)
            writeCacheFile(draft + "/src/" + file->name, file->text);
        addLanguage(command);
        const std::string log = draft + "/javac.log";
        if (!succeeds(command, draft, log)) {
            const std::string messages = withUsersPaths(readProgramFile(log), sources);
            throw CompileError(messages.empty() ? command.front() + " failed, and did not say why" : messages);
        }
    });
    return folder + "/classes";
}

} // namespace glass
