// Asks Linux which pages of memory have not been written since they were marked. A marked page is write-protected
// through userfaultfd in its asynchronous mode: the kernel itself lifts the protection at the first write, with no
// signal and no handler, and /proc/self/pagemap shows where it still stands.
//
// That takes Linux 6.7, and some containers forbid it. There no page is ever reported unwritten, which is only slower.
#pragma once

#include "base/Types.h"

#include <span>
#include <vector>

namespace glass {

class WriteWatch {
public:
    // `memory` is an anonymous private mapping.
    explicit WriteWatch(std::span<u8> memory);
    ~WriteWatch();
    WriteWatch(const WriteWatch&) = delete;
    WriteWatch& operator=(const WriteWatch&) = delete;

    // Offsets and sizes are multiples of the system's page size. False if it could not be done.
    bool mark(u64 offset, u64 size);
    // For each of `count` blocks from `offset` on, whether all of it is as it was when it was marked.
    std::vector<bool> unwritten(u64 offset, u64 blockSize, u64 count) const;

private:
    u64 base_;
    u64 pageSize_;
    int faults_ = -1;
    int pageMap_ = -1;
};

} // namespace glass
