#include "host/Time.h"
#include "natives/FileNatives.h"

#include <fcntl.h>
#include <unistd.h>

namespace glass {

namespace {

constexpr std::string_view className = "sun/nio/fs/UnixNativeDispatcher";
constexpr i64 nanosInMicro = 1000;

void describe(Vm& vm, Ref attributes, const FileStatus& status)
{
    vm.set<i32>(attributes, "st_mode", status.mode);
    vm.set<i64>(attributes, "st_ino", status.identity.inode);
    vm.set<i64>(attributes, "st_dev", status.identity.device);
    vm.set<i32>(attributes, "st_nlink", status.links);
    vm.set<i32>(attributes, "st_uid", status.user);
    vm.set<i32>(attributes, "st_gid", status.group);
    vm.set<i64>(attributes, "st_size", status.size);
    const auto setTime = [&](std::string_view seconds, std::string_view nanos, i64 time) {
        vm.set<i64>(attributes, seconds, timespecOf(time).tv_sec);
        vm.set<i64>(attributes, nanos, timespecOf(time).tv_nsec);
    };
    setTime("st_atime_sec", "st_atime_nsec", status.accessed);
    setTime("st_mtime_sec", "st_mtime_nsec", status.modified);
    setTime("st_ctime_sec", "st_ctime_nsec", status.modified);
}

// Later JDKs want some errors as a result, which is cheaper than an exception.
template <typename Operation>
i32 errorOf(Operation operation)
{
    try {
        operation();
        return 0;
    } catch (const FileError& error) {
        return error.code;
    }
}

// The JDK gives an AccessDeniedException no reason, so a refusal to open or create is thrown from here, with one.
template <typename Operation>
auto explainingRefusal(FileCall& call, i64 pathAddress, Operation operation)
{
    const std::string path = textAt(call.vm, pathAddress);
    try {
        return operation(path);
    } catch (const FileError& error) {
        if (error.code == FileError::outsideSandbox)
            raise("java/nio/file/AccessDeniedException", path + ": " + error.message());
        throw;
    }
}

// Without openat the JDK names every file by its whole path.
i32 capabilities(FileCall& call)
{
    i32 bits = 0;
    for (const char* name : {"SUPPORTS_FUTIMES", "SUPPORTS_FUTIMENS", "SUPPORTS_LUTIMES"})
        if (call.method.owner->declaredField(name))
            bits |= intConstant(call.vm, *call.method.owner, name);
    return bits;
}

Links linksFor(i32 flags)
{
    return flags & AT_SYMLINK_NOFOLLOW ? Links::DontFollow : Links::Follow;
}

// A guest cannot give a file away. -1 leaves an owner as it is.
void keepOwner(const FileStatus& status, i32 user, i32 group)
{
    failIf((user != -1 && static_cast<u32>(user) != status.user) ||
               (group != -1 && static_cast<u32>(group) != status.group),
           EPERM);
}

void bindQueries(UnixNatives natives)
{
    natives
        .add({"stat0"}, [](FileCall& call, i64 path,
                           Ref into) { describe(call.vm, into, call.files.status(textAt(call.vm, path))); })
        .add({"stat0"},
             [](FileCall& call, i64 path, Ref into) {
                 return errorOf([&] { describe(call.vm, into, call.files.status(textAt(call.vm, path))); });
             })
        .add({"stat1"},
             [](FileCall& call, i64 path) -> i32 {
                 return call.files.find(textAt(call.vm, path)).value_or(FileStatus()).mode;
             })
        .add({"lstat0"},
             [](FileCall& call, i64 path, Ref into) {
                 describe(call.vm, into, call.files.status(textAt(call.vm, path), Links::DontFollow));
             })
        .add({"fstat", "fstat0"},
             [](FileCall& call, i32 file, Ref into) { describe(call.vm, into, call.files.status(file)); })
        .add({"exists0"}, [](FileCall& call, i64 path) { return call.files.find(textAt(call.vm, path)).has_value(); })
        .add({"access0"},
             [](FileCall& call, i64 path, i32 access) { call.files.checkAccess(textAt(call.vm, path), access); })
        .add({"access0"},
             [](FileCall& call, i64 path, i32 access) {
                 return errorOf([&] { call.files.checkAccess(textAt(call.vm, path), access); });
             })
        .add({"realpath0"},
             [](FileCall& call, i64 path) { return newBytesOf(call.vm, call.files.realPath(textAt(call.vm, path))); })
        .add({"readlink0"},
             [](FileCall& call, i64 path) { return newBytesOf(call.vm, call.files.readLink(textAt(call.vm, path))); })
        .add({"statvfs0"}, [](FileCall& call, i64 path, Ref into) {
            const DiskSpace space = call.files.space(textAt(call.vm, path));
            call.vm.set<i64>(into, "f_frsize", space.blockSize);
            call.vm.set<i64>(into, "f_blocks", space.blocks);
            call.vm.set<i64>(into, "f_bfree", space.free);
            call.vm.set<i64>(into, "f_bavail", space.usable);
        });
}

void bindDescriptors(UnixNatives natives)
{
    natives
        .add({"open0"},
             [](FileCall& call, i64 path, i32 flags, i32 mode) {
                 return explainingRefusal(call, path,
                                          [&](const auto& name) { return call.files.open(name, flags, mode); });
             })
        .add({"close0"}, [](FileCall& call, i32 file) { call.files.close(file); })
        .add({"read", "read0"},
             [](FileCall& call, i32 file, i64 address, i32 length) -> i32 {
                 return call.files.read(file, writableBytesAt(call.vm, address, length));
             })
        .add({"write", "write0"},
             [](FileCall& call, i32 file, i64 address, i32 length) {
                 call.files.write(file, readableBytesAt(call.vm, address, length));
                 return length;
             })
        .add({"opendir0"},
             [](FileCall& call, i64 path) -> i64 {
                 return explainingRefusal(call, path, [&](const auto& name) { return call.files.openListing(name); });
             })
        .add({"readdir", "readdir0"},
             [](FileCall& call, i64 listing) {
                 const auto name = call.files.nextName(static_cast<int>(listing));
                 return name ? newBytesOf(call.vm, *name) : Ref::Null;
             })
        .add({"closedir"}, [](FileCall& call, i64 listing) { call.files.close(static_cast<int>(listing)); });
}

void bindEntries(UnixNatives natives)
{
    natives
        .add({"mkdir0"},
             [](FileCall& call, i64 path, i32 mode) {
                 explainingRefusal(call, path, [&](const auto& name) { call.files.makeFolder(name, mode); });
             })
        .add({"rmdir0"}, [](FileCall& call, i64 path) { call.files.removeFolder(textAt(call.vm, path)); })
        .add({"unlink0"}, [](FileCall& call, i64 path) { call.files.unlink(textAt(call.vm, path)); })
        .add({"rename0"},
             [](FileCall& call, i64 from, i64 to) { call.files.rename(textAt(call.vm, from), textAt(call.vm, to)); })
        .add({"link0"}, [](FileCall& call, i64 from,
                           i64 to) { call.files.makeHardLink(textAt(call.vm, from), textAt(call.vm, to)); })
        .add({"symlink0"},
             [](FileCall& call, i64 from, i64 to) { call.files.makeLink(textAt(call.vm, from), textAt(call.vm, to)); })
        .add({"mknod0"}, [](FileCall&, i64, i32, i64) { throw FileError{EPERM}; });
}

void bindPermissions(UnixNatives natives)
{
    natives.add({"chmod0"}, [](FileCall& call, i64 path, i32 mode) { call.files.setMode(textAt(call.vm, path), mode); })
        .add({"fchmod", "fchmod0"},
             [](FileCall& call, i32 file, i32 mode) { call.files.setMode(call.files.pathOf(file), mode); })
        .add({"fchmodat0"}, [](FileCall& call, i32, i64 path, i32 mode,
                               i32 flags) { call.files.setMode(textAt(call.vm, path), mode, linksFor(flags)); })
        .add({"fchmodatNoFollowSupported0"}, [](FileCall&) { return true; })
        .add({"chown0"}, [](FileCall& call, i64 path, i32 user,
                            i32 group) { keepOwner(call.files.status(textAt(call.vm, path)), user, group); })
        .add({"lchown0"},
             [](FileCall& call, i64 path, i32 user, i32 group) {
                 keepOwner(call.files.status(textAt(call.vm, path), Links::DontFollow), user, group);
             })
        .add({"fchown", "fchown0"},
             [](FileCall& call, i32 file, i32 user, i32 group) { keepOwner(call.files.status(file), user, group); });
}

void setTimesInMicros(FileCall& call, std::string_view path, i64 accessed, i64 modified, Links links = Links::Follow)
{
    call.files.setTimes(path, toNanos(accessed, nanosInMicro), toNanos(modified, nanosInMicro), links);
}

void bindTimes(UnixNatives natives)
{
    natives
        .add({"utimes0"}, [](FileCall& call, i64 path, i64 accessed,
                             i64 modified) { setTimesInMicros(call, textAt(call.vm, path), accessed, modified); })
        .add({"lutimes0"},
             [](FileCall& call, i64 path, i64 accessed, i64 modified) {
                 setTimesInMicros(call, textAt(call.vm, path), accessed, modified, Links::DontFollow);
             })
        .add({"futimes", "futimes0"},
             [](FileCall& call, i32 file, i64 accessed, i64 modified) {
                 setTimesInMicros(call, call.files.pathOf(file), accessed, modified);
             })
        .add({"futimens", "futimens0"},
             [](FileCall& call, i32 file, i64 accessed, i64 modified) {
                 call.files.setTimes(call.files.pathOf(file), accessed, modified);
             })
        .add({"utimensat0"}, [](FileCall& call, i32, i64 path, i64 accessed, i64 modified, i32 flags) {
            call.files.setTimes(textAt(call.vm, path), accessed, modified, linksFor(flags));
        });
}

// The guest knows the names of its own user and group only. The JDK shows others as numbers.
void bindUsers(UnixNatives natives)
{
    natives
        .add({"getpwuid"},
             [](FileCall& call, i32 user) {
                 failIf(static_cast<u32>(user) != call.vm.host.surroundings().userId, ENOENT);
                 return newBytesOf(call.vm, call.vm.host.surroundings().userName);
             })
        .add({"getgrgid"},
             [](FileCall& call, i32 group) {
                 failIf(static_cast<u32>(group) != call.vm.host.surroundings().groupId, ENOENT);
                 return newBytesOf(call.vm, call.vm.host.surroundings().groupName);
             })
        .add({"getpwnam0"},
             [](FileCall& call, i64 name) -> i32 {
                 const Surroundings& around = call.vm.host.surroundings();
                 return textAt(call.vm, name) == around.userName ? around.userId : -1;
             })
        .add({"getgrnam0"}, [](FileCall& call, i64 name) -> i32 {
            const Surroundings& around = call.vm.host.surroundings();
            return textAt(call.vm, name) == around.groupName ? around.groupId : -1;
        });
}

} // namespace

// Java's UnixConstants are Linux's own, so flags and error codes pass through unchanged.
void bindUnixNativeDispatcher(NativeTable& table)
{
    UnixNatives natives(table, className);
    natives.add({"init"}, [](FileCall& call) { return capabilities(call); })
        .add({"getcwd"}, [](FileCall& call) { return newBytesOf(call.vm, call.vm.host.surroundings().workingFolder); })
        .add({"strerror"}, [](FileCall& call, i32 code) { return newBytesOf(call.vm, FileError{code}.message()); })
        // No file has extended attributes.
        .idle({"flistxattr"})
        .add({"fgetxattr0"}, [](FileCall&, i32, i64, i64, i32) -> i32 { throw FileError{ENODATA}; })
        .add({"fsetxattr0"}, [](FileCall&, i32, i64, i64, i32) { throw FileError{EOPNOTSUPP}; })
        .add({"fremovexattr0"}, [](FileCall&, i32, i64) { throw FileError{ENODATA}; });
    for (const auto bind : {bindQueries, bindDescriptors, bindEntries, bindPermissions, bindTimes, bindUsers})
        bind(natives);
}

} // namespace glass
