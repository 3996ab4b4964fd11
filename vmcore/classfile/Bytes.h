// Class files are big-endian streams of u1, u2 and u4 items (JVMS 4).
#pragma once

#include "base/Types.h"

#include <span>
#include <stdexcept>
#include <string>

namespace glass {

using Bytes = std::span<const u8>;

constexpr u16 readU2(const u8* at)
{
    return static_cast<u16>(at[0] << 8 | at[1]);
}

constexpr u32 readU4(const u8* at)
{
    return u32{readU2(at)} << 16 | readU2(at + 2);
}

constexpr u64 readU8(const u8* at)
{
    return u64{readU4(at)} << 32 | readU4(at + 4);
}

// Why a class file was refused. The kind names the Java error, and what() is HotSpot's message for it.
struct ClassFileError : std::runtime_error {
    enum class Kind : u8 { ClassFormat, UnsupportedVersion, NoClassDefFound };

    ClassFileError(Kind kind, const std::string& message, u32 offset)
        : std::runtime_error(message), kind(kind), offset(offset)
    {
    }

    Kind kind;
    u32 offset; // how far the parser had read
};

// Reads items in order, and throws ClassFileError rather than pass the end.
class ByteReader {
public:
    explicit ByteReader(Bytes bytes) : begin_(bytes.data()), at_(begin_), end_(begin_ + bytes.size()) {}

    u8 u1() { return *advance(1); }
    u16 u2() { return readU2(advance(2)); }
    u32 u4() { return readU4(advance(4)); }
    Bytes take(size_t count) { return {advance(count), count}; }

    Bytes rest() const { return {at_, end_}; }
    bool atEnd() const { return at_ == end_; }
    u32 offset() const { return static_cast<u32>(at_ - begin_); }

private:
    const u8* advance(size_t count)
    {
        if (count > static_cast<size_t>(end_ - at_)) [[unlikely]]
            failTruncated();
        at_ += count;
        return at_ - count;
    }
    [[noreturn]] void failTruncated() const;

    const u8* begin_;
    const u8* at_;
    const u8* end_;
};

} // namespace glass
