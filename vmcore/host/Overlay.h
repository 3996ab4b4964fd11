// A file system in the machine's state, which begins as a view of the disk and never changes it. A file or folder
// becomes a node when the guest first names it, and a page of a file is fetched when it is first read. From then on the
// node is the truth, so the guest's writes, renames and deletions are undone by restoring a checkpoint.
#pragma once

#include "host/Disk.h"

#include <map>

namespace glass {

class Digest;
struct Surroundings;

struct OverlayNode {
    static constexpr u64 pageSize = 16 * KiB;

    FileStatus status;
    std::string origin;     // its path on the disk; empty if the guest made it, or once a folder has been listed
    u64 originSize = 0;     // how much of a file still comes from there
    bool isChanged = false; // by the guest
    u32 opens = 0;

    std::map<u64, Cow<std::string>> pages;     // a file's, by number; the bytes that one lacks are zeros
    std::map<std::string, FileHandle> entries; // a folder's; handle 0 for a name that is known not to exist
    std::string target;                        // a link's
};

// A copyable value.
struct OverlayState {
    static constexpr u64 capacity = 1 * GiB; // of the files that the guest has changed
    static constexpr u64 maxNodes = 1'000'000;
    static constexpr FileHandle root{1};

    std::map<FileHandle, Cow<OverlayNode>> nodes;
    u64 lastNode = 0;
    u64 changedPages = 0;

    void digest(Digest& digest) const;
    u64 bytesNotIn(const OverlayState* other) const;
    // As Host::saveOverlay.
    std::vector<std::string> save(const std::string& folder, const std::string& workingFolder) const;
};

class Overlay final : public FileStore {
public:
    Overlay(Cow<OverlayState>& state, Disk& disk, const Surroundings& surroundings, i64 now)
        : state_(state), disk_(disk), surroundings_(surroundings), now_(now)
    {
    }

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
    FileStatus status(FileHandle file) override { return node(file).status; }
    u64 read(FileHandle file, u64 position, std::span<u8> into) override;
    void write(FileHandle file, u64 position, std::span<const u8> bytes) override;
    void resize(FileHandle file, u64 size) override;

private:
    static constexpr FileHandle absent{0};

    // A reference to a node lasts until the next change to any node.
    const OverlayNode& node(FileHandle id) const { return *state_->nodes.at(id); }
    OverlayNode& edit(FileHandle id) { return state_.edit().nodes.at(id).edit(); }
    OverlayNode& change(FileHandle id);
    OverlayNode& changeAsOwner(const std::string& path);
    FileHandle add(OverlayNode node);
    FileHandle addNew(u32 mode);
    FileHandle import(const std::string& path);
    void dropIfUnused(FileHandle id);

    FileHandle child(FileHandle folder, const std::string& name);
    FileHandle lookUp(const std::string& path);
    FileHandle existing(const std::string& path);
    std::vector<std::string> namesIn(FileHandle folder);
    void require(FileHandle id, int access) const;
    void setEntry(const std::string& path, FileHandle id);
    FileHandle create(const std::string& path, u32 mode);
    const std::string* page(FileHandle file, u64 number);

    Cow<OverlayState>& state_;
    Disk& disk_;
    const Surroundings& surroundings_;
    i64 now_;
};

} // namespace glass
