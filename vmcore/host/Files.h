// The one file system under java.io and NIO. It has POSIX's operations, descriptors and error codes (thrown as
// FileError). It resolves each path itself, link by link, asks the sandbox about the result, and only then turns to the
// disk or the overlay. A Files is a short-lived view: its state is the Host's.
#pragma once

#include "host/Overlay.h"
#include "host/RawMemory.h"

namespace glass {

class Host;

struct OpenFile {
    enum class Kind : u8 { Closed, Stored, Listing, In, Out, Err, Null, Zero, Entropy };

    Kind kind = Kind::Closed;
    int flags = 0;
    u64 position = 0; // in a listing, the next name
    FileHandle handle{};
    std::string path;
    std::shared_ptr<const std::vector<std::string>> names;
};

// A copy of part of a file in raw memory. The two are brought into step whenever the file is used in another way.
struct FileMapping {
    RawAddress address;
    u64 length, position;
    FileIdentity identity;
    FileHandle handle;
    bool isShared;
    u32 users = 1;
    RawAddress shadow = 0; // if it is writable, a copy as it was when last in step, to tell what has been stored since
};

// A copyable value.
struct FileState {
    FileState();

    std::vector<OpenFile> descriptors;
    std::vector<FileMapping> mappings;
    std::vector<std::string> jdkLinkTargets; // readable, as parts of the JDK that lie outside its folder
    Cow<OverlayState> overlay;
};

enum class Links : u8 { Follow, DontFollow }; // of a path's last name
enum class MapMode : u8 { ReadOnly, ReadWrite, Private };

class Files {
public:
    static constexpr int maxDescriptors = 65536;

    Files(Host& host, Step step, i64 now);
    Files(const Files&) = delete;
    Files& operator=(const Files&) = delete;

    // Nothing if it is missing or out of reach.
    std::optional<FileStatus> find(std::string_view path);
    FileStatus status(std::string_view path, Links links = Links::Follow);
    void checkAccess(std::string_view path, int access);
    std::string realPath(std::string_view path);
    std::string readLink(std::string_view path);
    std::vector<std::string> list(std::string_view path);
    DiskSpace space(std::string_view path);

    void makeFolder(std::string_view path, u32 mode);
    void makeLink(std::string_view target, std::string_view path);
    void makeHardLink(std::string_view existing, std::string_view path);
    void unlink(std::string_view path);
    void removeFolder(std::string_view path);
    void rename(std::string_view from, std::string_view to);
    void setMode(std::string_view path, u32 mode, Links links = Links::Follow);
    void setTimes(std::string_view path, i64 accessed, i64 modified, Links links = Links::Follow);

    int open(std::string_view path, int flags, u32 mode = 0666);
    // Closing one of the three standard descriptors leaves it open on /dev/null, as in Java.
    void close(int descriptor);
    FileStatus status(int descriptor);
    // The path by which it was opened.
    std::string pathOf(int descriptor) { return opened(descriptor).path; }
    bool appends(int descriptor);
    // At `position`, or else at the descriptor's own, which advances. EAGAIN if stdin has nothing yet.
    u64 read(int descriptor, std::span<u8> into, std::optional<u64> position = {});
    void write(int descriptor, std::span<const u8> bytes, std::optional<u64> position = {});
    u64 position(int descriptor);
    void seek(int descriptor, i64 position);
    // How much can be read without waiting.
    u64 available(int descriptor);
    void resize(int descriptor, i64 size);

    int openListing(std::string_view path);
    std::optional<std::string> nextName(int descriptor);

    RawAddress map(int descriptor, MapMode mode, u64 position, u64 length);
    void unmap(RawAddress address);
    // Carries what the guest has stored in mappings to their files: those of one file, or all.
    void flushMappings(std::optional<FileIdentity> only = {});

private:
    enum class Need : u8 {
        See, // its status
        Read,
        Write,  // its contents or attributes
        Rename, // its entry in its folder: to create, remove or rename it
    };
    struct Place {
        std::string path;
        std::optional<FileStatus> status; // nothing if only the last name is missing
    };

    Place resolve(std::string_view path, Links links, Need need);
    Place existing(std::string_view path, Links links, Need need);
    std::string vacant(std::string_view path);
    Place walk(std::string folder, std::string_view path, Links links, u32& linksLeft);
    Place step(const Place& from, const std::string& name);
    bool permits(const std::string& path, Need need) const;

    static std::optional<OpenFile::Kind> deviceAt(std::string_view path);
    FileStatus statusOfDevice(OpenFile::Kind kind) const;
    OpenFile& opened(int descriptor);
    int freeDescriptor();
    u64 readInput(std::span<u8> into);

    void flushMappingsOf(FileHandle file);
    void refreshMappings(FileHandle file, u64 position, u64 length);
    void load(FileMapping& mapping, u64 begin, u64 end);
    void makeWritable(FileMapping& mapping, FileHandle file);
    void flushPage(const FileMapping& mapping, u64 begin, u64 end);

    Host& host_;
    FileState& state_;
    Step step_;
    Disk disk_;
    Overlay overlay_;
    FileStore& store_;
};

} // namespace glass
