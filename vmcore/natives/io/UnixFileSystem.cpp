#include "host/Paths.h"
#include "host/Time.h"
#include "natives/FileNatives.h"
#include "runtime/Strings.h"

#include <climits>
#include <fcntl.h>
#include <filesystem>

namespace glass {

namespace {

std::string pathOf(const FileCall& call, Ref file)
{
    return utf8Of(call.vm, call.vm.get<Ref>(nonNull(file), "path"));
}

// Resolves as much of the path as exists, and tidies the rest as text.
Ref canonicalize(FileCall& call, Ref path)
{
    const std::string whole = joinPath(call.vm.host.surroundings().workingFolder, utf8Of(call.vm, path));
    std::string known = whole;
    while (known != "/" && !call.files.find(known))
        known = parentOf(known);
    std::string tidy =
        std::filesystem::path(call.files.realPath(known) + whole.substr(known.size())).lexically_normal();
    if (tidy.size() > 1 && tidy.ends_with('/'))
        tidy.pop_back();
    return newString(call.vm, tidy);
}

bool createExclusively(FileCall& call, Ref path)
{
    try {
        call.files.close(call.files.open(utf8Of(call.vm, path), O_RDWR | O_CREAT | O_EXCL));
        return true;
    } catch (const FileError& error) {
        if (error.code != EEXIST)
            throw;
        return false;
    }
}

bool changeMode(FileCall& call, Ref file, u32 bits, bool enable)
{
    const std::string path = pathOf(call, file);
    const u32 mode = call.files.status(path).mode;
    call.files.setMode(path, enable ? mode | bits : mode & ~bits);
    return true;
}

void bindQueries(NativeTable& table)
{
    FileNatives<OnFileError::ReturnZero>(table, "java/io/UnixFileSystem")
        .add({"getBooleanAttributes0"},
             [](FileCall& call, Ref, Ref file) {
                 constexpr i32 exists = 1, regular = 2, folder = 4;
                 const auto status = call.files.find(pathOf(call, file));
                 return !status ? 0 : exists | (status->isRegular() ? regular : 0) | (status->isFolder() ? folder : 0);
             })
        // Java numbers the three kinds of access as POSIX does.
        .add({"checkAccess", "checkAccess0"},
             [](FileCall& call, Ref, Ref file, i32 access) {
                 call.files.checkAccess(pathOf(call, file), access);
                 return true;
             })
        .add(
            {"getLastModifiedTime", "getLastModifiedTime0"},
            [](FileCall& call, Ref, Ref file) { return call.files.status(pathOf(call, file)).modified / nanosInMilli; })
        .add({"getLength", "getLength0"},
             [](FileCall& call, Ref, Ref file) -> i64 { return call.files.status(pathOf(call, file)).size; })
        .add({"list", "list0"},
             [](FileCall& call, Ref, Ref file) {
                 const auto names = call.files.list(pathOf(call, file));
                 return newStringArray(call.vm, std::vector<std::optional<std::string>>(names.begin(), names.end()));
             })
        .add({"getNameMax0"}, [](FileCall&, Ref, Ref) { return i64{NAME_MAX}; })
        .add({"getSpace", "getSpace0"}, [](FileCall& call, Ref, Ref file, i32 kind) -> i64 {
            const DiskSpace space = call.files.space(pathOf(call, file));
            const auto is = [&](const char* name) { return kind == intConstant(call.vm, *call.method.owner, name); };
            return space.blockSize * (is("SPACE_TOTAL") ? space.blocks : is("SPACE_FREE") ? space.free : space.usable);
        });
}

void bindChanges(NativeTable& table)
{
    FileNatives<OnFileError::ReturnZero>(table, "java/io/UnixFileSystem")
        .add({"createDirectory", "createDirectory0"},
             [](FileCall& call, Ref, Ref file) {
                 call.files.makeFolder(pathOf(call, file), ACCESSPERMS);
                 return true;
             })
        .add({"delete0"},
             [](FileCall& call, Ref, Ref file) {
                 const std::string path = pathOf(call, file);
                 if (call.files.status(path, Links::DontFollow).isFolder())
                     call.files.removeFolder(path);
                 else
                     call.files.unlink(path);
                 return true;
             })
        .add({"rename0"},
             [](FileCall& call, Ref, Ref from, Ref to) {
                 call.files.rename(pathOf(call, from), pathOf(call, to));
                 return true;
             })
        .add({"setLastModifiedTime", "setLastModifiedTime0"},
             [](FileCall& call, Ref, Ref file, i64 millis) {
                 const std::string path = pathOf(call, file);
                 call.files.setTimes(path, call.files.status(path).accessed, toNanos(millis, nanosInMilli));
                 return true;
             })
        .add({"setPermission", "setPermission0"},
             [](FileCall& call, Ref, Ref file, i32 access, bool enable, bool ownerOnly) {
                 return changeMode(call, file, access * (ownerOnly ? 0100 : 0111), enable);
             })
        .add({"setReadOnly", "setReadOnly0"},
             [](FileCall& call, Ref, Ref file) { return changeMode(call, file, 0222, false); });
}

} // namespace

void bindUnixFileSystem(NativeTable& table)
{
    IoNatives(table, "java/io/UnixFileSystem")
        .idle({"initIDs"})
        .add({"canonicalize0"}, [](FileCall& call, Ref, Ref path) { return canonicalize(call, path); })
        .add({"createFileExclusively", "createFileExclusively0"},
             [](FileCall& call, Ref, Ref path) { return createExclusively(call, path); });
    bindQueries(table);
    bindChanges(table);
}

} // namespace glass
