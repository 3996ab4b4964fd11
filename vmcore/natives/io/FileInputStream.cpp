#include "natives/FileNatives.h"

#include <fcntl.h>

namespace glass {

void bindFileInputStream(NativeTable& table)
{
    IoNatives(table, "java/io/FileInputStream")
        .idle({"initIDs"})
        .add({"open0"}, [](FileCall& call, Ref self, Ref path) { call.openStream(self, path, O_RDONLY); })
        .add({"read0"}, [](FileCall& call, Ref self) { return call.readByte(self); })
        .add({"readBytes"},
             [](FileCall& call, Ref self, Ref array, i32 offset, i32 length) {
                 const auto into = bytesInArray(call.vm, array, offset, length);
                 return into.empty() ? 0 : call.read(call.descriptorOfStream(self), into);
             })
        .add({"available0"},
             [](FileCall& call, Ref self) -> i32 {
                 return std::min<u64>(call.files.available(call.descriptorOfStream(self)), INT32_MAX);
             })
        .add({"length0"},
             [](FileCall& call, Ref self) -> i64 { return call.files.status(call.descriptorOfStream(self)).size; })
        .add({"position0"},
             [](FileCall& call, Ref self) -> i64 { return call.files.position(call.descriptorOfStream(self)); })
        .add({"skip0"},
             [](FileCall& call, Ref self, i64 count) {
                 const int descriptor = call.descriptorOfStream(self);
                 call.files.seek(descriptor, static_cast<i64>(call.files.position(descriptor) + count));
                 return count;
             })
        .add({"isRegularFile0"}, [](FileCall& call, Ref self, Ref) {
            return call.files.status(call.descriptorOfStream(self)).isRegular();
        });
}

} // namespace glass
