// What the natives that reach the outside share: access to the guest's buffers, and the translation of a FileError into
// whatever the Java method promises.
#pragma once

#include "host/Files.h"
#include "runtime/NativeTable.h"
#include "runtime/Vm.h"

namespace glass {

namespace error {
inline constexpr std::string_view Io = "java/io/IOException";
} // namespace error

// Valid until the next collection. They throw as the JDK's natives do for null, or for a range outside the array.
std::span<u8> bytesInArray(Vm& vm, Ref array, i32 offset, i32 length);
// These throw InternalError for memory that is not the guest's.
std::span<u8> writableBytesAt(Vm& vm, i64 address, i64 length);
std::span<const u8> readableBytesAt(const Vm& vm, i64 address, i64 length);
std::string textAt(const Vm& vm, i64 address);

Ref newBytesOf(Vm& vm, std::string_view text);
// An empty entry of `texts` is still a string; only a missing one is null.
Ref newStringArray(Vm& vm, std::span<const std::optional<std::string>> texts);
// For a native that returns a direct ByteBuffer over raw memory. `locate` gives the address, and is called once.
Ref returnDirectBuffer(NativeCall& call, u64 size, RawAddress (*locate)(Vm&, u64 size));

// A static int of the JDK's, for numbers that differ between JDKs.
i32 intConstant(const Vm& vm, const Class& type, std::string_view name);

struct FileCall {
    explicit FileCall(NativeCall& call);

    Vm& vm;
    const Method& method;
    Files files;

    // The number in a java.io.FileDescriptor.
    int descriptor(Ref fileDescriptor) const { return vm.get<i32>(nonNull(fileDescriptor), "fd"); }
    // That of a stream or RandomAccessFile, which must be open.
    int descriptorOfStream(Ref stream) const;
    // Opens the file for such a stream, or throws FileNotFoundException.
    void openStream(Ref stream, Ref path, int flags);

    // As InputStream.read: -1 at the end.
    i32 read(int descriptor, std::span<u8> into, std::optional<u64> position = {});
    i32 readByte(Ref stream);
    void writeByte(Ref stream, i32 value);
};

enum class OnFileError : u8 { IoException, UnixException, ReturnZero };

// Returns only for ReturnZero. A read of stdin that would wait blocks the thread, and the native is run again.
void report(NativeCall& call, FileError error, OnFileError policy);

// Binds lambdas whose first parameter is a FileCall&.
template <OnFileError policy>
class FileNatives {
public:
    FileNatives(NativeTable& table, std::string_view className) : natives_(table.forClass(className)) {}

    template <typename Lambda>
    FileNatives& add(std::initializer_list<std::string_view> names, Lambda lambda)
    {
        natives_.add(names, adapt<Lambda>(+lambda));
        return *this;
    }
    FileNatives& idle(std::initializer_list<std::string_view> names)
    {
        natives_.idle(names);
        return *this;
    }

private:
    template <typename Lambda, typename Result, typename... Arguments>
    static auto adapt(Result (*)(FileCall&, Arguments...))
    {
        return [](NativeCall& call, Arguments... arguments) -> Result {
            try {
                FileCall fileCall(call);
                return Lambda()(fileCall, arguments...);
            } catch (const FileError& error) {
                report(call, error, policy);
                return Result();
            }
        };
    }

    NativeClass& natives_;
};

using IoNatives = FileNatives<OnFileError::IoException>;
using UnixNatives = FileNatives<OnFileError::UnixException>;

} // namespace glass
