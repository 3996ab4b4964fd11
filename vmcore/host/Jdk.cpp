#include "host/Jdk.h"

#include "base/Check.h"
#include "host/Paths.h"

#include <algorithm>
#include <fmt/core.h>
#include <fstream>
#include <glob.h>
#include <map>
#include <unistd.h>

namespace glass {

namespace {

bool exists(const std::string& path)
{
    return access(path.c_str(), F_OK) == 0;
}

// Its lines are KEY="value".
std::map<std::string, std::string> readReleaseFile(const std::string& home)
{
    std::map<std::string, std::string> values;
    std::ifstream file(home + "/release");
    for (std::string line; std::getline(file, line);) {
        std::erase_if(line, [](char c) { return c == '"' || c == '\r'; });
        if (const size_t equals = line.find('='); equals != std::string::npos)
            values[line.substr(0, equals)] = line.substr(equals + 1);
    }
    return values;
}

// Up to Java 8 a version reads "1.8.0_392".
u32 featureOf(const std::string& version)
{
    return static_cast<u32>(std::strtoul(version.c_str() + (version.starts_with("1.") ? 2 : 0), nullptr, 10));
}

std::string problemOf(const JdkInstallation& jdk, std::map<std::string, std::string>& release)
{
    if (jdk.feature < Jdk::oldestFeature || jdk.feature > Jdk::newestFeature)
        return fmt::format("it is JDK {} ({}), and GlassVM boots JDK {} to {}", jdk.feature, jdk.version,
                           Jdk::oldestFeature, Jdk::newestFeature);
    if (release["JVM_VARIANT"] == "Openj9" || exists(jdk.home + "/lib/j9vm"))
        return "it is an OpenJ9 JDK, and GlassVM boots only OpenJDK's class library";
    if (const std::string& system = release["OS_NAME"]; !system.empty() && system != "Linux")
        return fmt::format("it is a JDK for {}, and GlassVM boots only those for Linux", system);
    if (!exists(jdk.home + "/lib/modules"))
        return "it has no lib/modules";
    return {};
}

// A conda environment keeps its JDK in lib/jvm.
std::optional<JdkInstallation> installationAt(const std::string& folder)
{
    for (const char* inner : {"", "/lib/jvm"}) {
        const auto home = realPathOf(folder + inner);
        if (!home)
            continue;
        auto release = readReleaseFile(*home);
        JdkInstallation jdk{*home, release["JAVA_VERSION"], release["IMPLEMENTOR"]};
        // Some builds of JDK 8 have no release file.
        if (jdk.version.empty() && exists(*home + "/jre/lib/rt.jar"))
            jdk.version = "1.8";
        if (jdk.version.empty())
            continue;
        jdk.feature = featureOf(jdk.version);
        jdk.problem = problemOf(jdk, release);
        return jdk;
    }
    return {};
}

std::string homeOfJavacOnPath()
{
    for (const std::string& folder : splitAt(environmentVariable("PATH"), ':'))
        if (const auto javac = folder.empty() ? std::nullopt : realPathOf(folder + "/javac"))
            return parentOf(parentOf(*javac));
    return {};
}

std::vector<std::string> candidateFolders()
{
    std::vector<std::string> folders = splitAt(environmentVariable("GLASSVM_JDKS"), ':');
    folders.insert(folders.end(),
                   {environmentVariable("JAVA_HOME"), homeOfJavacOnPath(), environmentVariable("CONDA_PREFIX")});
    for (const char* pattern : {"/usr/lib/jvm/*", "/usr/java/*", "/opt/*", "~/.jdks/*", "~/.sdkman/candidates/java/*",
                                "~/{.conda,*conda3,miniforge3,micromamba}/envs/*"}) {
        glob_t matches{};
        if (glob(pattern, GLOB_TILDE | GLOB_BRACE, nullptr, &matches) == 0)
            folders.insert(folders.end(), matches.gl_pathv, matches.gl_pathv + matches.gl_pathc);
        globfree(&matches);
    }
    std::erase(folders, "");
    return folders;
}

[[noreturn]] void refuse(std::string_view reason, std::string_view refusedHome = {})
{
    for (const JdkInstallation& jdk : Jdk::installations())
        if (jdk.problem.empty() && jdk.home != refusedHome)
            throw InputError(
                fmt::format("{}. This machine has JDK {}: choose it with --jdk {}", reason, jdk.feature, jdk.home));
    throw InputError(fmt::format("{}. Install OpenJDK 17, 21 or 25 (on Debian: default-jdk-headless), or name its "
                                 "folder with --jdk",
                                 reason));
}

} // namespace

Jdk::Jdk(JdkInstallation installation) : installation_(std::move(installation)), image_(home() + "/lib/modules") {}

std::shared_ptr<const Jdk> Jdk::find(const std::string& folder)
{
    std::string chosen = folder;
    std::string_view origin;
    if (chosen.empty()) {
        chosen = environmentVariable("JAVA_HOME");
        origin = " (from JAVA_HOME)";
    }
    if (chosen.empty()) {
        chosen = homeOfJavacOnPath();
        origin = " (from the javac on PATH)";
    }
    if (chosen.empty())
        refuse("no JDK was found: JAVA_HOME is not set and there is no javac on PATH");

    const auto installation = installationAt(chosen);
    if (!installation)
        refuse(fmt::format("there is no JDK in {}{}: {}", chosen, origin,
                           exists(chosen) ? "it has no release file" : "the folder does not exist"));
    if (!installation->problem.empty())
        refuse(fmt::format("cannot use the JDK in {}{}: {}", chosen, origin, installation->problem));
    try {
        return std::make_shared<const Jdk>(*installation);
    } catch (const InputError& error) {
        refuse(error.what(), installation->home);
    }
}

std::vector<JdkInstallation> Jdk::installations()
{
    std::vector<JdkInstallation> found;
    for (const std::string& folder : candidateFolders())
        if (const auto jdk = installationAt(folder);
            jdk && !std::ranges::count(found, jdk->home, &JdkInstallation::home))
            found.push_back(*jdk);
    std::ranges::sort(found, {}, [](const JdkInstallation& jdk) { return std::tie(jdk.feature, jdk.home); });
    return found;
}

} // namespace glass
