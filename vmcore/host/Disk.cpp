#include "host/Disk.h"

#include "host/InputLog.h"
#include "host/Outside.h"
#include "host/Paths.h"
#include "host/Time.h"

#include <climits>
#include <cstring>
#include <dirent.h>
#include <fcntl.h>
#include <filesystem>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/statvfs.h>
#include <unistd.h>

namespace glass {

namespace {

template <typename T>
T checked(T result)
{
    failIf(result < 0, errno);
    return result;
}

int descriptorOf(FileHandle file)
{
    return static_cast<int>(file);
}

FileStatus statusFrom(const struct stat& status)
{
    return {
        status.st_mode, {status.st_dev, status.st_ino},   static_cast<u32>(status.st_nlink), status.st_uid,
        status.st_gid,  static_cast<u64>(status.st_size), nanosOf(status.st_atim),           nanosOf(status.st_mtim)};
}

// Returns -1 on failure, as the system call does.
i64 readFully(int file, u64 position, void* into, u64 length)
{
    u64 done = 0;
    while (done < length) {
        const i64 count =
            pread(file, static_cast<u8*>(into) + done, length - done, static_cast<off_t>(position + done));
        if (count < 0)
            return count;
        if (count == 0)
            break;
        done += count;
    }
    return static_cast<i64>(done);
}

} // namespace

std::string FileError::message() const
{
    if (code == outsideSandbox)
        return "Permission denied: GlassVM keeps a program to its own folder; --allow-path DIR opens another";
    if (code == overlayFull)
        return "No space left on device: GlassVM's overlay of written files is full";
    return strerrordesc_np(code) ? strerrordesc_np(code) : "Unknown error";
}

// As java does. Programs that never close their files count on it, until the collector does that for them.
RealFiles::RealFiles()
{
    if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

RealFiles::~RealFiles()
{
    for (const int descriptor : descriptors)
        ::close(descriptor);
    removeTemporaryFolder();
}

void RealFiles::removeTemporaryFolder()
{
    std::error_code ignored;
    if (!temporaryFolder_.empty())
        std::filesystem::remove_all(temporaryFolder_, ignored);
}

std::string RealFiles::realPath(const std::string& guestPath)
{
    if (!isWithin(guestPath, Surroundings::temporaryFolder))
        return guestPath;
    if (temporaryFolder_.empty()) {
        const std::string parent = environmentVariable("TMPDIR");
        std::string name = joinPath(parent.empty() ? "/tmp" : parent, "glassvm-guest-XXXXXX");
        const bool isMade = mkdtemp(name.data()) != nullptr;
        failIf(!isMade, errno);
        temporaryFolder_ = name;
    }
    return temporaryFolder_ + guestPath.substr(Surroundings::temporaryFolder.size());
}

std::string readRealFile(const std::string& path, u64 position, u64 length)
{
    std::string bytes(length, '\0');
    const int file = checked(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK));
    const i64 count = readFully(file, position, bytes.data(), length);
    ::close(file);
    bytes.resize(checked(count));
    return bytes;
}

template <typename Ask>
auto Disk::logged(Ask ask)
{
    return outside_.log().answer(logPosition_, ask);
}

template <typename Call>
i64 Disk::loggedCall(Call call)
{
    return logged([&] { return checked<i64>(call()); });
}

std::string Disk::real(const std::string& path)
{
    return outside_.realFiles().realPath(path);
}

std::optional<FileStatus> Disk::find(const std::string& path)
{
    return logged([&]() -> std::optional<FileStatus> {
        struct stat status{};
        if (lstat(real(path).c_str(), &status) == 0)
            return statusFrom(status);
        failIf(errno != ENOENT, errno);
        return {};
    });
}

std::string Disk::readLink(const std::string& path)
{
    return logged([&] {
        char target[PATH_MAX];
        return std::string(target, checked(readlink(real(path).c_str(), target, sizeof target)));
    });
}

std::vector<std::string> Disk::list(const std::string& path)
{
    return logged([&] {
        DIR* const folder = opendir(real(path).c_str());
        failIf(!folder, errno);
        std::vector<std::string> names;
        while (const dirent* entry = readdir(folder))
            if (const std::string_view name = entry->d_name; name != "." && name != "..")
                names.emplace_back(name);
        closedir(folder);
        return names;
    });
}

void Disk::checkAccess(const std::string& path, int access)
{
    loggedCall([&] { return ::access(real(path).c_str(), access); });
}

void Disk::makeFolder(const std::string& path, u32 mode)
{
    loggedCall([&] { return mkdir(real(path).c_str(), mode); });
}

void Disk::makeLink(const std::string& target, const std::string& path)
{
    loggedCall([&] { return symlink(target.c_str(), real(path).c_str()); });
}

void Disk::makeHardLink(const std::string& existing, const std::string& path)
{
    loggedCall([&] { return link(real(existing).c_str(), real(path).c_str()); });
}

void Disk::unlink(const std::string& path)
{
    loggedCall([&] { return ::unlink(real(path).c_str()); });
}

void Disk::removeFolder(const std::string& path)
{
    loggedCall([&] { return rmdir(real(path).c_str()); });
}

void Disk::rename(const std::string& from, const std::string& to)
{
    loggedCall([&] { return ::rename(real(from).c_str(), real(to).c_str()); });
}

void Disk::setMode(const std::string& path, u32 mode)
{
    loggedCall([&] { return chmod(real(path).c_str(), mode); });
}

void Disk::setTimes(const std::string& path, i64 accessed, i64 modified)
{
    const timespec times[] = {timespecOf(accessed), timespecOf(modified)};
    loggedCall([&] { return utimensat(AT_FDCWD, real(path).c_str(), times, AT_SYMLINK_NOFOLLOW); });
}

FileHandle Disk::open(const std::string& path, int flags, u32 mode)
{
    return logged([&] {
        const int file = checked(::open(real(path).c_str(), flags | O_CLOEXEC | O_NOFOLLOW, mode));
        return FileHandle(*outside_.realFiles().descriptors.insert(file).first);
    });
}

FileHandle Disk::duplicate(FileHandle file)
{
    return logged([&] {
        const int copy = checked(fcntl(descriptorOf(file), F_DUPFD_CLOEXEC, 0));
        return FileHandle(*outside_.realFiles().descriptors.insert(copy).first);
    });
}

void Disk::close(FileHandle file)
{
    loggedCall([&] {
        outside_.realFiles().descriptors.erase(descriptorOf(file));
        return ::close(descriptorOf(file));
    });
}

FileStatus Disk::status(FileHandle file)
{
    return logged([&] {
        struct stat status{};
        checked(fstat(descriptorOf(file), &status));
        return statusFrom(status);
    });
}

u64 Disk::read(FileHandle file, u64 position, std::span<u8> into)
{
    const auto readNow = [&] { return checked(readFully(descriptorOf(file), position, into.data(), into.size())); };
    if (!outside_.log().isKept())
        return readNow();
    const auto bytes = logged([&] { return std::vector<u8>(into.begin(), into.begin() + readNow()); });
    std::ranges::copy(bytes, into.begin());
    return bytes.size();
}

void Disk::write(FileHandle file, u64 position, std::span<const u8> bytes)
{
    for (u64 done = 0; done < bytes.size();)
        done += loggedCall([&] {
            return pwrite(descriptorOf(file), &bytes[done], bytes.size() - done, static_cast<off_t>(position + done));
        });
}

void Disk::resize(FileHandle file, u64 size)
{
    loggedCall([&] { return ftruncate(descriptorOf(file), static_cast<off_t>(size)); });
}

Cow<std::string> Disk::readPart(const std::string& path, u64 position, u64 length)
{
    return logged([&] {
        Cow<std::string> part;
        part.edit() = readRealFile(path, position, length);
        return part;
    });
}

DiskSpace Disk::space(const std::string& path)
{
    return logged([&] {
        struct statvfs space{};
        checked(statvfs(real(path).c_str(), &space));
        return DiskSpace{space.f_frsize, space.f_blocks, space.f_bfree, space.f_bavail};
    });
}

void Disk::readEntropy(std::span<u8> into)
{
    const auto bytes = logged([&] {
        std::vector<u8> fresh(into.size());
        for (u64 done = 0; done < fresh.size();)
            done += checked(getrandom(&fresh[done], fresh.size() - done, 0));
        return fresh;
    });
    std::ranges::copy(bytes, into.begin());
}

} // namespace glass
