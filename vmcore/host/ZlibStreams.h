// The streams behind java.util.zip's Inflater and Deflater. zlib's state is full of pointers, so it stays out of the
// guest's memory: Java holds a number, and a checkpoint shares each stream until it is next used.
#pragma once

#include "base/Types.h"

#include <map>
#include <memory>
#include <span>
#include <string>

namespace glass {

class Digest;

class ZlibStream {
public:
    struct Settings {
        int level, strategy;
    };
    struct Progress {
        int status; // zlib's
        u32 read, written;
    };

    // A deflater if there are settings, and otherwise an inflater. A raw stream has no zlib header or checksum.
    ZlibStream(const Settings* settings, bool isRaw);
    ZlibStream(const ZlibStream& other);
    ZlibStream& operator=(const ZlibStream&) = delete;
    ~ZlibStream();

    // With `change`, a deflater compresses only what it must before the new settings can apply.
    Progress advance(std::span<const u8> input, std::span<u8> output, int flush, const Settings* change = nullptr);
    bool setDictionary(std::span<const u8> dictionary);
    void reset();
    u32 adler() const;
    // What zlib said of the last failure; may be empty.
    std::string message() const;
    void digest(Digest& digest) const;

private:
    struct Stream;
    std::unique_ptr<Stream> stream_;
    bool isDeflater_;
};

class ZlibStreams {
public:
    i64 open(const ZlibStream::Settings* settings, bool isRaw);
    // Null if there is no such stream.
    ZlibStream* find(i64 id);
    void close(i64 id) { streams_.erase(id); }

    void digest(Digest& digest) const;
    u64 bytesNotIn(const ZlibStreams* other) const;

private:
    std::map<i64, std::shared_ptr<ZlibStream>> streams_;
    i64 lastId_ = 0;
};

} // namespace glass
