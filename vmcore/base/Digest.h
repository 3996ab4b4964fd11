#pragma once

#include "base/Types.h"

#include <span>
#include <string_view>
#include <type_traits>

namespace glass {

// A running hash of a machine's state. Equal states give equal digests, in any process.
class Digest {
public:
    void addBytes(std::span<const u8> bytes);
    void add(std::string_view text) { addBytes({reinterpret_cast<const u8*>(text.data()), text.size()}); }

    template <typename T>
        requires std::is_integral_v<T> || std::is_enum_v<T>
    void add(T value)
    {
        addBytes({reinterpret_cast<const u8*>(&value), sizeof value});
    }

    u64 value() const { return value_; }

private:
    u64 value_ = 0;
};

} // namespace glass
