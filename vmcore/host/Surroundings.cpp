#include "host/Surroundings.h"

#include "base/Check.h"
#include "host/Outside.h"
#include "host/Paths.h"
#include "host/Time.h"

#include <climits>
#include <clocale>
#include <ctime>
#include <grp.h>
#include <langinfo.h>
#include <pwd.h>
#include <sys/utsname.h>
#include <unistd.h>

namespace glass {

namespace {

void readUser(Surroundings& into)
{
    into.userId = getuid();
    into.groupId = getgid();
    into.groups.resize(getgroups(0, nullptr));
    into.groups.resize(getgroups(static_cast<int>(into.groups.size()), into.groups.data()));
    into.groups.push_back(into.groupId);

    char buffer[16 * KiB];
    passwd user{}, *foundUser = nullptr;
    if (getpwuid_r(into.userId, &user, buffer, sizeof buffer, &foundUser) == 0 && foundUser) {
        into.userName = user.pw_name;
        into.userHome = user.pw_dir;
    }
    group team{}, *foundGroup = nullptr;
    if (getgrgid_r(into.groupId, &team, buffer, sizeof buffer, &foundGroup) == 0 && foundGroup)
        into.groupName = team.gr_name;
}

// A locale that is named but not installed counts as "C", as it does for java.
void readLocale(Surroundings& into, bool withEncoding)
{
    locale_t locale = newlocale(LC_ALL_MASK, "", nullptr);
    if (!locale)
        locale = newlocale(LC_ALL_MASK, "C", nullptr);
    into.messageLocale = nl_langinfo_l(_NL_LOCALE_NAME(LC_MESSAGES), locale);
    into.formatLocale = nl_langinfo_l(_NL_LOCALE_NAME(LC_CTYPE), locale);
    if (withEncoding)
        into.encoding = nl_langinfo_l(CODESET, locale);
    freelocale(locale);
}

// TZ or the link /etc/localtime, either of which may be a path into the zone database.
std::string timeZoneName()
{
    std::string name = environmentVariable("TZ");
    if (char target[PATH_MAX]; name.empty())
        if (const ssize_t length = readlink("/etc/localtime", target, sizeof target); length > 0)
            name.assign(target, length);
    for (const std::string_view prefix : {":", "zoneinfo/", "posix/"})
        if (const size_t at = name.find(prefix); at == 0 || (at != std::string::npos && prefix.ends_with('/')))
            name.erase(0, at + prefix.size());
    return name;
}

} // namespace

Surroundings::Surroundings(const HostSettings& settings) : timeZone(timeZoneName())
{
    timespec now{};
    clock_gettime(CLOCK_REALTIME, &now);
    startTime = settings.startTime.value_or(nanosOf(now));
    tm local{};
    utcOffset = localtime_r(&now.tv_sec, &local) ? local.tm_gmtoff : 0;

    const std::string folder = settings.workingFolder.empty() ? "." : settings.workingFolder;
    const auto resolved = realPathOf(folder + "/.");
    if (!resolved)
        throw InputError("the working folder " + folder + " does not exist");
    workingFolder = *resolved;

    for (char** variable = environ; *variable; ++variable)
        environment.emplace_back(*variable);
    utsname system{};
    uname(&system);
    osName = system.sysname;
    osVersion = system.release;
    readUser(*this);

    const bool isLikeJava = settings.writes == Writes::Through && settings.output == ConsoleOutput::Process;
    readLocale(*this, isLikeJava);
    for (int stream = 0; stream < 3; ++stream)
        isTerminal[stream] = isLikeJava && isatty(stream);
}

} // namespace glass
