#include "natives/FileNatives.h"

#include "runtime/Allocation.h"
#include "runtime/Linking.h"
#include "runtime/Loading.h"
#include "runtime/Strings.h"

#include <fcntl.h>

namespace glass {

namespace {

template <typename Byte>
Byte* inGuestMemory(Byte* bytes)
{
    if (!bytes)
        raise(error::Internal, "a native method was given an address outside the program's memory");
    return bytes;
}

} // namespace

std::span<u8> bytesInArray(Vm& vm, Ref array, i32 offset, i32 length)
{
    const Objects objects = vm.heap.objects();
    if (offset < 0 || length < 0 || i64{offset} + length > objects.arrayLength(nonNull(array)))
        raise("java/lang/IndexOutOfBoundsException");
    return {objects.elements(array) + offset, static_cast<size_t>(length)};
}

// An empty buffer may have any address.
std::span<u8> writableBytesAt(Vm& vm, i64 address, i64 length)
{
    RawMemory& memory = vm.host.memory();
    return {inGuestMemory(memory.writable(length == 0 ? RawMemory::base : address, length)), static_cast<u64>(length)};
}

std::span<const u8> readableBytesAt(const Vm& vm, i64 address, i64 length)
{
    const RawMemory& memory = vm.host.memory();
    return {inGuestMemory(memory.readable(length == 0 ? RawMemory::base : address, length)), static_cast<u64>(length)};
}

std::string textAt(const Vm& vm, i64 address)
{
    return inGuestMemory(vm.host.memory().stringAt(address).value_or(std::string_view()).data());
}

Ref newBytesOf(Vm& vm, std::string_view text)
{
    return newByteArray(vm, {reinterpret_cast<const u8*>(text.data()), text.size()});
}

Ref newStringArray(Vm& vm, std::span<const std::optional<std::string>> texts)
{
    std::vector<Ref> strings;
    for (const auto& text : texts)
        strings.push_back(text ? newString(vm, *text) : Ref::Null);
    return newArrayOf(vm, *vm.known.string, strings);
}

Ref returnDirectBuffer(NativeCall& call, u64 size, RawAddress (*locate)(Vm&, u64 size))
{
    if (call.stage() != 0)
        return call.state().references[0];
    const Class& type = bootClass(call.vm, "java/nio/DirectByteBuffer");
    initialize(call.vm, type);
    const Ref buffer = call.state().references[0] = newObject(call.vm, type);
    const auto address = static_cast<i64>(locate(call.vm, size));
    if (const Method* constructor = type.declaredMethod("<init>", "(JJ)V"))
        call.invoke(1, *constructor, {buffer, address, static_cast<i64>(size)});
    else
        call.invoke(1, type.method("<init>", "(JI)V"), {buffer, address, static_cast<i32>(size)});
    return Ref::Null;
}

i32 intConstant(const Vm& vm, const Class& type, std::string_view name)
{
    return vm.getStatic(type.field(name)).slot.as<i32>();
}

FileCall::FileCall(NativeCall& call) : vm(call.vm), method(*call.method), files(vm.host, vm.steps, wallTime(vm)) {}

int FileCall::descriptorOfStream(Ref stream) const
{
    const int number = descriptor(vm.get<Ref>(stream, "fd"));
    if (number == -1)
        raise(error::Io, "Stream Closed");
    return number;
}

void FileCall::openStream(Ref stream, Ref path, int flags)
{
    const std::string name = utf8Of(vm, path);
    try {
        const int number = files.open(name, flags);
        if (files.status(number).isFolder()) {
            files.close(number);
            throw FileError{EISDIR};
        }
        const Ref fileDescriptor = vm.get<Ref>(stream, "fd");
        vm.set<i32>(fileDescriptor, "fd", number);
        vm.set<bool>(fileDescriptor, "append", (flags & O_APPEND) != 0);
    } catch (const FileError& error) {
        raise("java/io/FileNotFoundException", name + " (" + error.message() + ")");
    }
}

i32 FileCall::read(int descriptor, std::span<u8> into, std::optional<u64> position)
{
    const u64 count = files.read(descriptor, into, position);
    return count == 0 && !into.empty() ? -1 : static_cast<i32>(count);
}

i32 FileCall::readByte(Ref stream)
{
    u8 byte = 0;
    return read(descriptorOfStream(stream), {&byte, 1}) < 0 ? -1 : byte;
}

void FileCall::writeByte(Ref stream, i32 value)
{
    const auto byte = static_cast<u8>(value);
    files.write(descriptorOfStream(stream), {&byte, 1});
}

void report(NativeCall& call, FileError error, OnFileError policy)
{
    if (error.code == EAGAIN) {
        block(call.vm, Wait::Input);
        throw Suspended{};
    }
    if (policy == OnFileError::IoException)
        raise(error::Io, error.message());
    if (policy == OnFileError::UnixException)
        raise("sun/nio/fs/UnixException", error.code);
}

} // namespace glass
