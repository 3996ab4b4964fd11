#include "base/WriteWatch.h"

#include <algorithm>
#include <fcntl.h>
#include <linux/userfaultfd.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace glass {

namespace {

constexpr u64 asynchronousProtection = 1 << 15; // UFFD_FEATURE_WP_ASYNC, which older headers lack
constexpr u64 protectedBit = u64{1} << 57;      // of an entry of the page map

} // namespace

WriteWatch::WriteWatch(std::span<u8> memory)
    : base_(reinterpret_cast<u64>(memory.data())), pageSize_(static_cast<u64>(sysconf(_SC_PAGESIZE))),
      faults_(static_cast<int>(syscall(SYS_userfaultfd, O_CLOEXEC | UFFD_USER_MODE_ONLY)))
{
    uffdio_api api{.api = UFFD_API, .features = asynchronousProtection};
    uffdio_register registration{.range = {base_, memory.size()}, .mode = UFFDIO_REGISTER_MODE_WP};
    if (faults_ >= 0 && ioctl(faults_, UFFDIO_API, &api) == 0 && ioctl(faults_, UFFDIO_REGISTER, &registration) == 0)
        pageMap_ = open("/proc/self/pagemap", O_RDONLY | O_CLOEXEC);
}

WriteWatch::~WriteWatch()
{
    for (const int file : {faults_, pageMap_})
        if (file >= 0)
            close(file);
}

bool WriteWatch::mark(u64 offset, u64 size)
{
    uffdio_writeprotect request{.range = {base_ + offset, size}, .mode = UFFDIO_WRITEPROTECT_MODE_WP};
    return pageMap_ >= 0 && ioctl(faults_, UFFDIO_WRITEPROTECT, &request) == 0;
}

std::vector<bool> WriteWatch::unwritten(u64 offset, u64 blockSize, u64 count) const
{
    std::vector<bool> blocks(count);
    const u64 pages = blockSize / pageSize_;
    std::vector<u64> entries(count * pages);
    const auto bytes = static_cast<ssize_t>(entries.size() * sizeof(u64));
    if (pages == 0 ||
        pread(pageMap_, entries.data(), bytes, static_cast<off_t>((base_ + offset) / pageSize_ * sizeof(u64))) != bytes)
        return blocks;
    for (u64 block = 0; block < count; ++block)
        blocks[block] = std::ranges::all_of(std::span(entries).subspan(block * pages, pages),
                                            [](u64 entry) { return (entry & protectedBit) != 0; });
    return blocks;
}

} // namespace glass
