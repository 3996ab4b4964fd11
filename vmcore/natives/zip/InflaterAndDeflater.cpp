#include "host/ZlibStreams.h"
#include "natives/FileNatives.h"

#include <zlib.h>

namespace glass {

namespace {

using Input = std::span<const u8>;
using Output = std::span<u8>;

ZlibStream& streamOf(Vm& vm, i64 id)
{
    ZlibStream* const stream = vm.host.zlib().find(id);
    if (!stream)
        raise(error::Internal, "no such zlib stream");
    return *stream;
}

// 31 bits of bytes read, 31 of bytes written, whether the stream has ended, and a flag.
i64 packed(ZlibStream::Progress progress, bool flag)
{
    const u64 hasEnded = progress.status == Z_STREAM_END;
    return static_cast<i64>(progress.read | u64{progress.written} << 31 | hasEnded << 62 | u64{flag} << 63);
}

i64 decompress(Vm& vm, Ref self, i64 id, Input input, Output output)
{
    ZlibStream& stream = streamOf(vm, id);
    const auto progress = stream.advance(input, output, Z_SYNC_FLUSH);
    if (progress.status == Z_DATA_ERROR) {
        vm.set<i32>(self, "inputConsumed", progress.read);
        vm.set<i32>(self, "outputConsumed", progress.written);
        raise("java/util/zip/DataFormatException", stream.message());
    }
    return packed(progress, progress.status == Z_NEED_DICT);
}

// `change` is 0, or a 1 with the new strategy and level above it.
i64 compress(Vm& vm, i64 id, Input input, Output output, i32 flush, i32 change)
{
    const ZlibStream::Settings settings{change >> 3, change >> 1 & 3};
    const auto progress = streamOf(vm, id).advance(input, output, flush, change & 1 ? &settings : nullptr);
    const bool changeIsPending = (change & 1) != 0 && progress.status == Z_BUF_ERROR;
    return packed(progress, changeIsPending);
}

void setDictionary(Vm& vm, i64 id, Input dictionary)
{
    if (!streamOf(vm, id).setDictionary(dictionary))
        raise(error::IllegalArgument);
}

NativeClass& bindCommon(NativeClass& natives)
{
    return natives.idle({"initIDs"})
        .add("setDictionary",
             [](NativeCall& call, i64 id, Ref array, i32 offset, i32 length) {
                 setDictionary(call.vm, id, bytesInArray(call.vm, array, offset, length));
             })
        .add("setDictionaryBuffer",
             [](NativeCall& call, i64 id, i64 address, i32 length) {
                 setDictionary(call.vm, id, readableBytesAt(call.vm, address, length));
             })
        .add("getAdler", [](NativeCall& call, i64 id) -> i32 { return streamOf(call.vm, id).adler(); })
        .add("reset", [](NativeCall& call, i64 id) { streamOf(call.vm, id).reset(); })
        .add("end", [](NativeCall& call, i64 id) { call.vm.host.zlib().close(id); });
}

// Input and output are each an array, an offset and a length, or an address and a length.
Output outputOf(Vm& vm, Ref array, i32 offset, i32 length)
{
    return bytesInArray(vm, array, offset, length);
}

Output outputOf(Vm& vm, i64 address, i32 length)
{
    return writableBytesAt(vm, address, length);
}

Input inputOf(Vm& vm, Ref array, i32 offset, i32 length)
{
    return bytesInArray(vm, array, offset, length);
}

Input inputOf(Vm& vm, i64 address, i32 length)
{
    return readableBytesAt(vm, address, length);
}

template <typename... In>
struct From {
    template <typename... Out>
    static void bindTo(NativeTable& table, std::string_view inflateName, std::string_view deflateName)
    {
        table.forClass("java/util/zip/Inflater")
            .add(inflateName, [](NativeCall& call, Ref self, i64 id, In... in, Out... out) {
                return decompress(call.vm, self, id, inputOf(call.vm, in...), outputOf(call.vm, out...));
            });
        table.forClass("java/util/zip/Deflater")
            .add(deflateName, [](NativeCall& call, Ref, i64 id, In... in, Out... out, i32 flush, i32 change) {
                return compress(call.vm, id, inputOf(call.vm, in...), outputOf(call.vm, out...), flush, change);
            });
    }
};

} // namespace

void bindInflaterAndDeflater(NativeTable& table)
{
    bindCommon(table.forClass("java/util/zip/Inflater")).add("init", [](NativeCall& call, bool isRaw) {
        return call.vm.host.zlib().open(nullptr, isRaw);
    });
    bindCommon(table.forClass("java/util/zip/Deflater"))
        .add("init", [](NativeCall& call, i32 level, i32 strategy, bool isRaw) {
            if (level < Z_DEFAULT_COMPRESSION || level > Z_BEST_COMPRESSION || strategy < 0 || strategy > Z_FIXED)
                raise(error::IllegalArgument);
            const ZlibStream::Settings settings{level, strategy};
            return call.vm.host.zlib().open(&settings, isRaw);
        });
    From<Ref, i32, i32>::bindTo<Ref, i32, i32>(table, "inflateBytesBytes", "deflateBytesBytes");
    From<Ref, i32, i32>::bindTo<i64, i32>(table, "inflateBytesBuffer", "deflateBytesBuffer");
    From<i64, i32>::bindTo<Ref, i32, i32>(table, "inflateBufferBytes", "deflateBufferBytes");
    From<i64, i32>::bindTo<i64, i32>(table, "inflateBufferBuffer", "deflateBufferBuffer");
}

} // namespace glass
