#include "natives/FileNatives.h"

#include <climits>

namespace glass {

namespace {

// Of sun.nio.ch.IOStatus. To the transfers it means "copy through a buffer instead".
constexpr i64 unsupportedStatus = -4;
constexpr i64 pageSize = 4 * KiB;

struct Buffer {
    i64 address, length;
};

std::vector<Buffer> buffersAt(const Vm& vm, i64 address, i32 count)
{
    const auto bytes = readableBytesAt(vm, address, i64{count} * i64{sizeof(Buffer)});
    std::vector<Buffer> buffers;
    for (size_t at = 0; at < bytes.size(); at += sizeof(Buffer))
        buffers.push_back(loadAt<Buffer>(&bytes[at]));
    return buffers;
}

i64 readScattering(FileCall& call, int descriptor, const std::vector<Buffer>& buffers)
{
    i64 total = 0;
    for (const Buffer& buffer : buffers) {
        // Once something has been read, the thread must not block.
        if (total != 0 && call.files.available(descriptor) == 0)
            break;
        total += static_cast<i64>(call.files.read(descriptor, writableBytesAt(call.vm, buffer.address, buffer.length)));
    }
    return total == 0 ? -1 : total;
}

i32 write(FileCall& call, Ref file, Buffer buffer, std::optional<u64> position = {})
{
    call.files.write(call.descriptor(file), readableBytesAt(call.vm, buffer.address, buffer.length), position);
    return static_cast<i32>(buffer.length);
}

// Java numbers the modes as MapMode does.
i64 map(FileCall& call, Ref file, i32 mode, i64 position, i64 length)
{
    try {
        return static_cast<i64>(call.files.map(call.descriptor(file), static_cast<MapMode>(mode), position, length));
    } catch (const FileError& failure) {
        // The JDK collects garbage, which may unmap other files, and tries again.
        if (failure.code == ENOMEM)
            raise(error::OutOfMemory, "Map failed");
        throw;
    }
}

void bindReadsAndWrites(IoNatives natives)
{
    natives
        .add({"read0"},
             [](FileCall& call, Ref file, i64 address, i32 length) {
                 return call.read(call.descriptor(file), writableBytesAt(call.vm, address, length));
             })
        .add({"pread0"},
             [](FileCall& call, Ref file, i64 address, i32 length, i64 position) {
                 return call.read(call.descriptor(file), writableBytesAt(call.vm, address, length), position);
             })
        .add({"readv0"},
             [](FileCall& call, Ref file, i64 address, i32 count) {
                 return readScattering(call, call.descriptor(file), buffersAt(call.vm, address, count));
             })
        .add({"write0"},
             [](FileCall& call, Ref file, i64 address, i32 length) { return write(call, file, {address, length}); })
        .add({"pwrite0"}, [](FileCall& call, Ref file, i64 address, i32 length,
                             i64 position) { return write(call, file, {address, length}, position); })
        .add({"writev0"}, [](FileCall& call, Ref file, i64 address, i32 count) {
            i64 total = 0;
            for (const Buffer& buffer : buffersAt(call.vm, address, count))
                total += write(call, file, buffer);
            return total;
        });
}

void bindControl(IoNatives natives)
{
    natives
        // Java keeps its own table of the locks held within one VM, and other processes are out of the guest's sight.
        .idle({"init", "init0", "lock0", "release0", "preClose0"})
        .add({"seek0"},
             [](FileCall& call, Ref file, i64 position) -> i64 {
                 if (position >= 0)
                     call.files.seek(call.descriptor(file), position);
                 return call.files.position(call.descriptor(file));
             })
        .add({"size0"}, [](FileCall& call, Ref file) -> i64 { return call.files.status(call.descriptor(file)).size; })
        .add({"truncate0"},
             [](FileCall& call, Ref file, i64 size) {
                 call.files.resize(call.descriptor(file), size);
                 return 0;
             })
        .add({"force0"},
             [](FileCall& call, Ref file, bool) {
                 call.files.flushMappings(call.files.status(call.descriptor(file)).identity);
                 return 0;
             })
        .add({"available0"},
             [](FileCall& call, Ref file) -> i32 {
                 return std::min<u64>(call.files.available(call.descriptor(file)), INT32_MAX);
             })
        .add({"isOther0"},
             [](FileCall& call, Ref file) {
                 const FileStatus status = call.files.status(call.descriptor(file));
                 return !status.isRegular() && !status.isFolder();
             })
        .add({"close0"}, [](FileCall& call, Ref file) { call.files.close(call.descriptor(file)); })
        .add({"closeIntFD"}, [](FileCall& call, i32 descriptor) { call.files.close(descriptor); })
        .add({"setDirect0"}, [](FileCall&, Ref) -> i32 { throw FileError{EOPNOTSUPP}; })
        .add({"canTransferToFromOverlappedMap0"}, [](FileCall&) { return true; })
        .add({"transferTo0", "transferFrom0"}, [](FileCall&, Ref, i64, i64, Ref, bool) { return unsupportedStatus; })
        .add({"transferTo0", "transferFrom0"}, [](FileCall&, Ref, Ref, i64, i64, bool) { return unsupportedStatus; });
}

// These began in FileChannelImpl, and moved to the dispatcher.
void bindMapping(IoNatives natives)
{
    natives.add({"initIDs", "allocationGranularity0"}, [](FileCall&) { return pageSize; })
        .add({"maxDirectTransferSize0"}, [](FileCall&) { return INT32_MAX; })
        .add({"transferTo0"}, [](FileCall&, Ref, Ref, i64, i64, Ref) { return unsupportedStatus; })
        .add({"map0"},
             [](FileCall& call, Ref fileOrChannel, i32 mode, i64 position, i64 length, bool) {
                 const bool isChannel = !call.method.flags.isStatic();
                 return map(call, isChannel ? call.vm.get<Ref>(fileOrChannel, "fd") : fileOrChannel, mode, position,
                            length);
             })
        .add({"unmap0"}, [](FileCall& call, i64 address, i64) {
            call.files.unmap(address);
            return 0;
        });
}

void bindHelpers(NativeTable& table)
{
    IoNatives(table, "sun/nio/ch/IOUtil")
        .idle({"initIDs"})
        .add({"iovMax"}, [](FileCall&) { return IOV_MAX; })
        .add({"writevMax"}, [](FileCall&) { return i64{INT32_MAX}; })
        .add({"fdLimit"}, [](FileCall&) { return Files::maxDescriptors; })
        .add({"fdVal"}, [](FileCall& call, Ref file) { return call.descriptor(file); })
        .add({"setfdVal"}, [](FileCall& call, Ref file, i32 descriptor) { call.vm.set<i32>(file, "fd", descriptor); });
    // The JDK signals a thread to get it out of a system call, and a green thread is never in one.
    IoNatives(table, "sun/nio/ch/NativeThread")
        .idle({"init", "signal", "signal0"})
        .add({"supportPendingSignals0"}, [](FileCall&) { return true; })
        .add({"current", "current0"}, [](FileCall& call) -> i64 { return raw(call.vm.thread().id); });
    IoNatives(table, "sun/nio/ch/FileKey").idle({"initIDs"}).add({"init"}, [](FileCall& call, Ref first, Ref second) {
        const bool fillsArray = call.method.flags.isStatic();
        const FileIdentity identity = call.files.status(call.descriptor(fillsArray ? first : second)).identity;
        if (fillsArray) {
            call.vm.heap.objects().putElement(second, 0, identity.device);
            call.vm.heap.objects().putElement(second, 1, identity.inode);
        } else {
            call.vm.set<i64>(first, "st_dev", identity.device);
            call.vm.set<i64>(first, "st_ino", identity.inode);
        }
    });
    IoNatives(table, "java/nio/MappedMemoryUtils")
        .idle({"registerNatives", "load0", "unload0"})
        .add({"isLoaded0"}, [](FileCall&, i64, i64, i64) { return true; })
        .add({"force0"}, [](FileCall& call, Ref, i64, i64) { call.files.flushMappings(); });
}

} // namespace

void bindFileDispatcherImpl(NativeTable& table)
{
    for (const char* name : {"sun/nio/ch/FileDispatcherImpl", "sun/nio/ch/UnixFileDispatcherImpl"}) {
        bindReadsAndWrites({table, name});
        bindControl({table, name});
    }
    bindMapping({table, "sun/nio/ch/FileChannelImpl"});
    bindMapping({table, "sun/nio/ch/UnixFileDispatcherImpl"});
    bindHelpers(table);
}

} // namespace glass
