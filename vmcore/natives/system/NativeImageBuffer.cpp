#include "natives/FileNatives.h"
#include "runtime/Strings.h"

namespace glass {

namespace {

// Java code reads resources from the same mapping of lib/modules as the bootstrap loader does.
Ref getNativeMap(NativeCall& call, Ref path)
{
    const JdkImage& image = call.vm.host.jdk().image();
    if (utf8Of(call.vm, path) != image.path())
        return Ref::Null;
    return returnDirectBuffer(call, image.bytes().size(), [](Vm&, u64) { return RawMemory::imageBase; });
}

} // namespace

void bindNativeImageBuffer(NativeTable& table)
{
    table.forClass("jdk/internal/jimage/NativeImageBuffer").add("getNativeMap", getNativeMap);
}

} // namespace glass
