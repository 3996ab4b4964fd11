#include "host/ZlibStreams.h"

#include "base/Check.h"
#include "base/Digest.h"

#define ZLIB_CONST
#include <zlib.h>

namespace glass {

struct ZlibStream::Stream : z_stream {};

ZlibStream::ZlibStream(const Settings* settings, bool isRaw)
    : stream_(std::make_unique<Stream>()), isDeflater_(settings != nullptr)
{
    constexpr int memoryLevel = 8; // zlib's default, and Java's
    const int windowBits = isRaw ? -MAX_WBITS : MAX_WBITS;
    const int status =
        settings ? deflateInit2(stream_.get(), settings->level, Z_DEFLATED, windowBits, memoryLevel, settings->strategy)
                 : inflateInit2(stream_.get(), windowBits);
    check(status == Z_OK, "zlib opens a stream");
}

ZlibStream::ZlibStream(const ZlibStream& other) : stream_(std::make_unique<Stream>()), isDeflater_(other.isDeflater_)
{
    check((isDeflater_ ? deflateCopy : inflateCopy)(stream_.get(), other.stream_.get()) == Z_OK,
          "zlib copies a stream");
}

ZlibStream::~ZlibStream()
{
    (isDeflater_ ? deflateEnd : inflateEnd)(stream_.get());
}

ZlibStream::Progress ZlibStream::advance(std::span<const u8> input, std::span<u8> output, int flush,
                                         const Settings* change)
{
    z_stream& stream = *stream_;
    stream.next_in = input.data();
    stream.avail_in = static_cast<uInt>(input.size());
    stream.next_out = output.data();
    stream.avail_out = static_cast<uInt>(output.size());
    const int status = change ? deflateParams(&stream, change->level, change->strategy)
                              : (isDeflater_ ? deflate : inflate)(&stream, flush);
    return {status, static_cast<u32>(input.size() - stream.avail_in),
            static_cast<u32>(output.size() - stream.avail_out)};
}

bool ZlibStream::setDictionary(std::span<const u8> dictionary)
{
    const auto set = isDeflater_ ? deflateSetDictionary : inflateSetDictionary;
    return set(stream_.get(), dictionary.data(), static_cast<uInt>(dictionary.size())) == Z_OK;
}

void ZlibStream::reset()
{
    (isDeflater_ ? deflateReset : inflateReset)(stream_.get());
}

u32 ZlibStream::adler() const
{
    return static_cast<u32>(stream_->adler);
}

std::string ZlibStream::message() const
{
    return stream_->msg ? stream_->msg : "";
}

void ZlibStream::digest(Digest& digest) const
{
    digest.add(stream_->total_in);
    digest.add(stream_->total_out);
    digest.add(stream_->adler);
}

i64 ZlibStreams::open(const ZlibStream::Settings* settings, bool isRaw)
{
    auto stream = std::make_shared<ZlibStream>(settings, isRaw);
    streams_[++lastId_] = std::move(stream);
    return lastId_;
}

ZlibStream* ZlibStreams::find(i64 id)
{
    const auto found = streams_.find(id);
    if (found == streams_.end())
        return nullptr;
    if (found->second.use_count() > 1)
        found->second = std::make_shared<ZlibStream>(*found->second);
    return found->second.get();
}

void ZlibStreams::digest(Digest& digest) const
{
    for (const auto& [id, stream] : streams_) {
        digest.add(id);
        stream->digest(digest);
    }
}

u64 ZlibStreams::bytesNotIn(const ZlibStreams* other) const
{
    constexpr u64 typicalSize = 128 * KiB; // an inflater takes 40 KB and a deflater 260 KB
    u64 bytes = 0;
    for (const auto& [id, stream] : streams_)
        if (!other || !other->streams_.contains(id) || other->streams_.at(id) != stream)
            bytes += typicalSize;
    return bytes;
}

} // namespace glass
