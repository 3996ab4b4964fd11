#include "host/JdkImage.h"

#include "base/Check.h"
#include "base/Region.h"
#include "base/Text.h"

#include <algorithm>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

namespace glass {

namespace {

// The file begins with this, in the machine's byte order. Then come two tables of 32-bit words (redirects, and offsets
// of locations), the locations, the strings and the resources.
struct Header {
    u32 magic, version, flags, resourceCount, tableLength, locationsSize, stringsSize;
};
constexpr u32 imageMagic = 0xCAFEDADA;
constexpr u32 imageVersion = 1 << 16;
constexpr u32 hashMultiplier = 0x01000193;

u32 hashOf(std::string_view name, u32 seed)
{
    for (const char byte : name)
        seed = seed * hashMultiplier ^ static_cast<u8>(byte);
    return seed & 0x7FFFFFFF;
}

} // namespace

struct JdkImage::Location {
    std::string_view module, parent, base, extension;
    u64 offset, compressedSize, size;

    std::string name() const
    {
        std::string name;
        if (!module.empty())
            name.append("/").append(module).append("/");
        if (!parent.empty())
            name.append(parent).append("/");
        name.append(base);
        if (!extension.empty())
            name.append(".").append(extension);
        return name;
    }
};

JdkImage::JdkImage(std::string path) : path_(std::move(path))
{
    const int file = open(path_.c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0)
        throw InputError(fmt::format("cannot read {}: {}", path_, std::strerror(errno)));
    struct stat status{};
    fstat(file, &status);
    const size_t size = status.st_size;
    void* const memory = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    require(memory != MAP_FAILED, "it is empty or cannot be mapped");
    mapping_.reset(memory, [size](void* start) { munmap(start, size); });
    bytes_ = {static_cast<const u8*>(memory), size};

    std::span<const u8> rest = bytes_;
    const auto take = [&](u64 length) {
        require(length <= rest.size(), "it is truncated");
        const auto taken = rest.first(length);
        rest = rest.subspan(length);
        return taken;
    };
    const auto header = loadAt<Header>(take(sizeof(Header)).data());
    require(header.magic == imageMagic, "it is not a module image for this kind of machine");
    require(header.version == imageVersion, "its format is not version 1.0");
    tableLength_ = header.tableLength;
    redirects_ = take(u64{tableLength_} * sizeof(u32));
    offsets_ = take(u64{tableLength_} * sizeof(u32));
    locations_ = take(header.locationsSize);
    strings_ = take(header.stringsSize);
    resources_ = rest;
    require(tableLength_ != 0 && !strings_.empty() && strings_.back() == 0, "its index is damaged");
    require(findClass("java/lang/Object").has_value(), "it has no java.lang.Object");
}

void JdkImage::require(bool holds, const char* problem) const
{
    if (!holds)
        throw InputError(fmt::format("cannot use {}: {}", path_, problem));
}

std::string_view JdkImage::stringAt(u64 offset) const
{
    require(offset < strings_.size(), "its index is damaged");
    return reinterpret_cast<const char*>(strings_.data() + offset);
}

// A location is a list of attributes: five bits of kind, three of length, then a big-endian value. Kind 0 ends it.
JdkImage::Location JdkImage::locationAt(u32 index) const
{
    require(index < tableLength_, "its index is damaged");
    u64 position = loadAt<u32>(&offsets_[index * sizeof(u32)]);
    const auto next = [&] {
        require(position < locations_.size(), "its index is damaged");
        return locations_[position++];
    };
    std::array<u64, 32> values{};
    for (u8 tag = next(); tag >> 3 != 0; tag = next())
        for (int length = (tag & 7) + 1; length > 0; --length)
            values[tag >> 3] = values[tag >> 3] << 8 | next();
    return {stringAt(values[1]),
            stringAt(values[2]),
            stringAt(values[3]),
            stringAt(values[4]),
            values[5],
            values[6],
            values[7]};
}

std::span<const u8> JdkImage::contentsOf(const Location& location) const
{
    require(location.compressedSize == 0, "it is compressed (jlink --compress), which is unsupported");
    require(location.offset <= resources_.size() && location.size <= resources_.size() - location.offset,
            "it is truncated");
    return resources_.subspan(location.offset, location.size);
}

std::optional<std::span<const u8>> JdkImage::findResource(std::string_view name) const
{
    // A negative redirect is the index itself, complemented; a positive one is the seed of a second hash.
    const i32 redirect = loadAt<i32>(&redirects_[hashOf(name, hashMultiplier) % tableLength_ * sizeof(u32)]);
    if (redirect == 0)
        return {};
    const Location location = locationAt(redirect < 0 ? ~redirect : hashOf(name, redirect) % tableLength_);
    if (location.name() != name)
        return {};
    return contentsOf(location);
}

std::optional<ImageClass> JdkImage::findClass(std::string_view internalName) const
{
    const size_t slash = internalName.rfind('/');
    if (slash == std::string_view::npos)
        return {};
    // A package's entry lists the modules that have its folder: whether it is empty there, and the module's name.
    const auto modules = findResource("/packages/" + dotted(internalName.substr(0, slash)));
    for (size_t at = 0; modules && at + 2 * sizeof(u32) <= modules->size(); at += 2 * sizeof(u32)) {
        const std::string_view module = stringAt(loadAt<u32>(&(*modules)[at + sizeof(u32)]));
        if (const auto bytes = findResource(fmt::format("/{}/{}.class", module, internalName)))
            return ImageClass{*bytes, module};
    }
    return {};
}

std::vector<std::string> JdkImage::classesOf(std::string_view module) const
{
    std::vector<std::string> names;
    for (u32 index = 0; index < tableLength_; ++index) {
        const Location location = locationAt(index);
        if (location.module == module && location.extension == "class" && !location.parent.empty())
            names.push_back(fmt::format("{}/{}", location.parent, location.base));
    }
    std::ranges::sort(names);
    return names;
}

} // namespace glass
