#include "natives/FileNatives.h"
#include "runtime/Allocation.h"
#include "runtime/Loading.h"

namespace glass {

namespace {

constexpr std::string_view noWatching = "watching folders is unsupported in GlassVM";

void copyFile(FileCall& call, int to, int from)
{
    std::vector<u8> buffer(64 * KiB);
    while (const u64 count = call.files.read(from, buffer))
        call.files.write(to, std::span(buffer).first(count));
}

// The guest has one file system, mounted at the root. An open table of mounts is a byte that says whether that entry
// has been read.
i32 nextMount(FileCall& call, i64 mounts, Ref entry)
{
    if (std::exchange(writableBytesAt(call.vm, mounts, 1)[0], 1) != 0)
        return -1;
    for (const auto& [field, value] :
         {std::pair("name", "glassvm"), {"dir", "/"}, {"fstype", "glassvm"}, {"opts", "rw,nouser_xattr"}})
        call.vm.set<Ref>(entry, field, newBytesOf(call.vm, value));
    return 0;
}

} // namespace

void bindLinuxNativeDispatcher(NativeTable& table)
{
    UnixNatives(table, "sun/nio/fs/LinuxNativeDispatcher")
        .idle({"init", "posix_fadvise"})
        .add({"setmntent0"}, [](FileCall& call, i64, i64) -> i64 { return call.vm.host.memory().allocate(1); })
        .add({"getmntent0"},
             [](FileCall& call, i64 mounts, Ref entry, i64, i32) { return nextMount(call, mounts, entry); })
        .add({"endmntent"}, [](FileCall& call, i64 mounts) { call.vm.host.memory().free(mounts); })
        .add({"directCopy0"}, [](FileCall& call, i32 to, i32 from, i64) {
            copyFile(call, to, from);
            return 0;
        });
    UnixNatives(table, "sun/nio/fs/UnixNativeDispatcher").idle({"rewind"}).add({"getlinelen"}, [](FileCall&, i64) {
        return -1;
    });
    UnixNatives(table, "sun/nio/fs/UnixCopyFile").add({"transfer"}, [](FileCall& call, i32 to, i32 from, i64) {
        copyFile(call, to, from);
    });
    table.forClass("sun/nio/fs/LinuxWatchService")
        .idle({"eventSize"})
        .add("eventOffsets",
             [](NativeCall& call) { return newArray(call.vm, primitiveArrayClass(call.vm, BasicType::Int), 5); })
        .refuse<error::Io, noWatching>({"inotifyInit"});
}

} // namespace glass
