#include "base/Digest.h"

#include <xxhash.h>

namespace glass {

void Digest::addBytes(std::span<const u8> bytes)
{
    value_ = XXH3_64bits_withSeed(bytes.data(), bytes.size(), value_);
}

} // namespace glass
