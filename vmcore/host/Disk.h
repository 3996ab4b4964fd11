// The real disk, through the input log: an operation is carried out the first time, and on a replay only answered.
#pragma once

#include "base/Cow.h"
#include "host/FileStore.h"

#include <set>

namespace glass {

class Outside;

// What a run holds on the real disk. It goes with the Outside.
class RealFiles {
public:
    RealFiles();
    ~RealFiles();

    // The private temporary folder has a fixed name for the guest, and is made when it is first touched.
    std::string realPath(const std::string& guestPath);
    // Where it really is; empty until it has been made.
    const std::string& temporaryFolder() const { return temporaryFolder_; }
    // For a process that ends without running destructors.
    void removeTemporaryFolder();

    std::set<int> descriptors;

private:
    std::string temporaryFolder_;
};

struct DiskSpace {
    u64 blockSize, blocks, free, usable;
};

// Not logged. Short only at the end of the file.
std::string readRealFile(const std::string& path, u64 position, u64 length);

class Disk final : public FileStore {
public:
    Disk(Outside& outside, u64& logPosition) : outside_(outside), logPosition_(logPosition) {}

    std::optional<FileStatus> find(const std::string& path) override;
    std::string readLink(const std::string& path) override;
    std::vector<std::string> list(const std::string& path) override;
    void checkAccess(const std::string& path, int access) override;

    void makeFolder(const std::string& path, u32 mode) override;
    void makeLink(const std::string& target, const std::string& path) override;
    void makeHardLink(const std::string& existing, const std::string& path) override;
    void unlink(const std::string& path) override;
    void removeFolder(const std::string& path) override;
    void rename(const std::string& from, const std::string& to) override;
    void setMode(const std::string& path, u32 mode) override;
    void setTimes(const std::string& path, i64 accessed, i64 modified) override;

    FileHandle open(const std::string& path, int flags, u32 mode) override;
    FileHandle duplicate(FileHandle file) override;
    void close(FileHandle file) override;
    FileStatus status(FileHandle file) override;
    u64 read(FileHandle file, u64 position, std::span<u8> into) override;
    void write(FileHandle file, u64 position, std::span<const u8> bytes) override;
    void resize(FileHandle file, u64 size) override;

    // Part of a file that is not open. The log and the caller share one copy.
    Cow<std::string> readPart(const std::string& path, u64 position, u64 length);
    DiskSpace space(const std::string& path);
    void readEntropy(std::span<u8> into);

private:
    template <typename Ask>
    auto logged(Ask ask);
    // For a system call that reports failure by a negative result.
    template <typename Call>
    i64 loggedCall(Call call);
    std::string real(const std::string& path);

    Outside& outside_;
    u64& logPosition_;
};

} // namespace glass
