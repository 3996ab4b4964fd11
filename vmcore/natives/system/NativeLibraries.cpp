#include "runtime/NativeTable.h"
#include "runtime/Strings.h"
#include "runtime/Vm.h"

namespace glass {

namespace {

// The JDK's libraries whose natives are ours, or fail by name when they are called. They count as linked into the VM.
constexpr std::string_view builtInLibraries[] = {"awt", "extnet", "java",  "jimage", "management", "management_ext",
                                                 "net", "nio",    "prefs", "zip"};

Ref findBuiltinLib(NativeCall& call, Ref fileName)
{
    const std::string name = utf8Of(call.vm, fileName);
    for (const std::string_view library : builtInLibraries)
        if (name == "lib" + std::string(library) + ".so")
            return newString(call.vm, library);
    return Ref::Null;
}

bool load(NativeCall& call, Ref library, Ref name, bool isBuiltIn)
{
    if (!isBuiltIn)
        raise(error::UnsatisfiedLink, utf8Of(call.vm, name) + ": native libraries are unsupported in GlassVM");
    call.vm.set<i64>(library, "handle", 1);
    return true;
}

} // namespace

void bindNativeLibraries(NativeTable& table)
{
    table.forClass("jdk/internal/loader/NativeLibraries")
        .idle({"findEntry0", "unload"})
        .add("findBuiltinLib", findBuiltinLib)
        .add("load", [](NativeCall& call, Ref library, Ref name, bool isBuiltIn,
                        bool) { return load(call, library, name, isBuiltIn); })
        .add("load", [](NativeCall& call, Ref library, Ref name, bool isBuiltIn, bool, bool) {
            return load(call, library, name, isBuiltIn);
        });
    table.forClass("jdk/internal/loader/NativeLibrary").idle({"findEntry0"});
    table.forClass("jdk/internal/loader/RawNativeLibraries").add("load0", [](NativeCall& call, Ref library, Ref name) {
        return load(call, library, name, false);
    });
}

} // namespace glass
