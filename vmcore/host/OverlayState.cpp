#include "base/Check.h"
#include "base/Digest.h"
#include "host/Overlay.h"
#include "host/Paths.h"
#include "host/Surroundings.h"

#include <filesystem>
#include <fstream>

namespace glass {

namespace {

using SavedFiles = std::vector<std::pair<std::string, const OverlayNode*>>;

// A file counts if the guest changed it, or moved it or a folder that it had looked into.
void findChanged(const OverlayState& state, const OverlayNode& folder, const std::string& path, SavedFiles& into)
{
    for (const auto& [name, id] : folder.entries) {
        const auto found = state.nodes.find(id);
        const std::string inner = joinPath(path, name);
        if (found == state.nodes.end() || inner == Surroundings::temporaryFolder)
            continue;
        const OverlayNode& node = *found->second;
        if (node.status.isFolder())
            findChanged(state, node, inner, into);
        else if (node.status.isRegular() && (node.isChanged || node.origin != inner))
            into.emplace_back(inner, &node);
    }
}

void writeFile(const OverlayNode& node, const std::filesystem::path& path)
{
    constexpr u64 pageSize = OverlayNode::pageSize;
    std::ofstream file;
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file.open(path, std::ios::binary);
    for (u64 start = 0; start < node.originSize; start += pageSize)
        if (!node.pages.contains(start / pageSize))
            file.seekp(static_cast<i64>(start))
                << readRealFile(node.origin, start, std::min(pageSize, node.originSize - start));
    for (const auto& [number, page] : node.pages)
        file.seekp(static_cast<i64>(number * pageSize)) << *page;
    file.close();
    std::filesystem::resize_file(path, node.status.size);
}

} // namespace

// What has only been read is left out: if the guest saw it, it is in the heap.
void OverlayState::digest(Digest& digest) const
{
    for (const auto& [id, node] : nodes) {
        if (!node->isChanged)
            continue;
        digest.add(id);
        digest.add(node->status.mode);
        digest.add(node->status.size);
        digest.add(node->status.modified);
        digest.add(node->target);
        for (const auto& [name, entry] : node->entries) {
            digest.add(name);
            digest.add(entry);
        }
        for (const auto& [number, page] : node->pages) {
            digest.add(number);
            digest.add(*page);
        }
    }
}

u64 OverlayState::bytesNotIn(const OverlayState* other) const
{
    constexpr u64 mapEntrySize = 64;
    if (other == this)
        return 0;
    u64 bytes = nodes.size() * mapEntrySize;
    for (const auto& [id, node] : nodes) {
        const OverlayNode* twin = other && other->nodes.contains(id) ? &*other->nodes.at(id) : nullptr;
        if (twin == &*node)
            continue;
        bytes += sizeof(OverlayNode) + (node->entries.size() + node->pages.size()) * mapEntrySize;
        for (const auto& [number, page] : node->pages)
            if (!twin || !twin->pages.contains(number) || &*twin->pages.at(number) != &*page)
                bytes += page->size();
    }
    return bytes;
}

std::vector<std::string> OverlayState::save(const std::string& folder, const std::string& workingFolder) const
{
    SavedFiles files;
    if (!nodes.empty())
        findChanged(*this, *nodes.at(root), "/", files);
    // The folder may be the working folder, from which unchanged pages are read, so nothing is replaced until the end.
    const std::string suffix = ".glassvm-saving";
    std::vector<std::string> paths;
    try {
        for (const auto& [path, node] : files) {
            const std::string_view base = isWithin(path, workingFolder) ? std::string_view(workingFolder) : "/";
            const auto target = folder / std::filesystem::path(path).lexically_relative(base);
            paths.push_back(target);
            std::filesystem::create_directories(target.parent_path());
            writeFile(*node, paths.back() + suffix);
        }
        for (const std::string& path : paths)
            std::filesystem::rename(path + suffix, path);
    } catch (const std::system_error& error) {
        throw InputError("cannot save the program's files in " + folder + ": " + error.what());
    } catch (const FileError& error) {
        throw InputError("cannot save " + paths.back() + ", as its original is unreadable: " + error.message());
    }
    return paths;
}

} // namespace glass
