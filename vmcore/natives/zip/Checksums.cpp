#include "natives/FileNatives.h"

#include <zlib.h>

namespace glass {

namespace {

template <uLong (*checksum)(uLong, const Bytef*, uInt)>
void bindChecksum(NativeClass& natives)
{
    static constexpr auto update = [](i32 sum, std::span<const u8> bytes) {
        return static_cast<i32>(checksum(static_cast<u32>(sum), bytes.data(), static_cast<uInt>(bytes.size())));
    };
    natives
        .add("update",
             [](NativeCall&, i32 sum, i32 value) {
                 const auto byte = static_cast<u8>(value);
                 return update(sum, {&byte, 1});
             })
        .add({"updateBytes", "updateBytes0"},
             [](NativeCall& call, i32 sum, Ref array, i32 offset, i32 length) {
                 return update(sum, bytesInArray(call.vm, array, offset, length));
             })
        .add({"updateByteBuffer", "updateByteBuffer0"},
             [](NativeCall& call, i32 sum, i64 address, i32 offset, i32 length) {
                 return update(sum, readableBytesAt(call.vm, address + offset, length));
             });
}

} // namespace

void bindChecksums(NativeTable& table)
{
    bindChecksum<crc32>(table.forClass("java/util/zip/CRC32"));
    bindChecksum<adler32>(table.forClass("java/util/zip/Adler32"));
}

} // namespace glass
