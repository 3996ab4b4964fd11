#pragma once

#include "base/Types.h"

namespace glass {

// A part of one space to read in detail.
struct HeapZoom {
    u32 centre = 0; // an address
    u32 span = 0;   // in bytes; 0 for none

    bool operator==(const HeapZoom&) const = default;
};

} // namespace glass
