// Where files are kept: the real disk, or the overlay above it. The operations are POSIX's, on absolute paths whose
// folders have already been resolved, and none follows a link. Following links and the sandbox are left to Files.
#pragma once

#include "base/Types.h"

#include <cerrno>
#include <optional>
#include <span>
#include <string>
#include <sys/stat.h>
#include <vector>

namespace glass {

// How every file operation fails.
struct FileError {
    // Two codes of our own, beside errno's.
    static constexpr int outsideSandbox = 1000;
    static constexpr int overlayFull = 1001;

    int code;

    std::string message() const;
};

inline void failIf(bool fails, int code)
{
    if (fails)
        throw FileError{code};
}

struct FileIdentity {
    u64 device = 0, inode = 0;

    bool operator==(const FileIdentity&) const = default;
};

struct FileStatus {
    u32 mode = 0; // type and permissions
    FileIdentity identity;
    u32 links = 1, user = 0, group = 0;
    u64 size = 0;
    i64 accessed = 0, modified = 0; // nanoseconds since 1970

    bool isFolder() const { return S_ISDIR(mode); }
    bool isRegular() const { return S_ISREG(mode); }
    bool isLink() const { return S_ISLNK(mode); }
};

enum class FileHandle : u64 {};

class FileStore {
public:
    // Nothing if the folder has no such entry.
    virtual std::optional<FileStatus> find(const std::string& path) = 0;
    virtual std::string readLink(const std::string& path) = 0;
    virtual std::vector<std::string> list(const std::string& path) = 0;
    // `access` is a combination of R_OK, W_OK and X_OK.
    virtual void checkAccess(const std::string& path, int access) = 0;

    virtual void makeFolder(const std::string& path, u32 mode) = 0;
    virtual void makeLink(const std::string& target, const std::string& path) = 0;
    virtual void makeHardLink(const std::string& existing, const std::string& path) = 0;
    virtual void unlink(const std::string& path) = 0;
    virtual void removeFolder(const std::string& path) = 0;
    virtual void rename(const std::string& from, const std::string& to) = 0;
    virtual void setMode(const std::string& path, u32 mode) = 0;
    virtual void setTimes(const std::string& path, i64 accessed, i64 modified) = 0;

    // `flags` are open(2)'s access mode, O_CREAT, O_EXCL, O_TRUNC and O_APPEND.
    virtual FileHandle open(const std::string& path, int flags, u32 mode) = 0;
    virtual FileHandle duplicate(FileHandle file) = 0;
    virtual void close(FileHandle file) = 0;
    virtual FileStatus status(FileHandle file) = 0;
    // Short only at the end of the file.
    virtual u64 read(FileHandle file, u64 position, std::span<u8> into) = 0;
    virtual void write(FileHandle file, u64 position, std::span<const u8> bytes) = 0;
    virtual void resize(FileHandle file, u64 size) = 0;

protected:
    ~FileStore() = default;
};

} // namespace glass
