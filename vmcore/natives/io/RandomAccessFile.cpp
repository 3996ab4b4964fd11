#include "natives/FileNatives.h"

#include <fcntl.h>

namespace glass {

void bindRandomAccessFile(NativeTable& table)
{
    IoNatives(table, "java/io/RandomAccessFile")
        .idle({"initIDs"})
        .add({"open0"},
             [](FileCall& call, Ref self, Ref path, i32 mode) {
                 constexpr i32 readOnly = 1;
                 call.openStream(self, path, mode & readOnly ? O_RDONLY : O_RDWR | O_CREAT);
             })
        .add({"read0"}, [](FileCall& call, Ref self) { return call.readByte(self); })
        .add({"readBytes", "readBytes0"},
             [](FileCall& call, Ref self, Ref array, i32 offset, i32 length) {
                 return call.read(call.descriptorOfStream(self), bytesInArray(call.vm, array, offset, length));
             })
        .add({"write0"}, [](FileCall& call, Ref self, i32 value) { call.writeByte(self, value); })
        .add({"writeBytes", "writeBytes0"},
             [](FileCall& call, Ref self, Ref array, i32 offset, i32 length) {
                 call.files.write(call.descriptorOfStream(self), bytesInArray(call.vm, array, offset, length));
             })
        .add({"getFilePointer"},
             [](FileCall& call, Ref self) -> i64 { return call.files.position(call.descriptorOfStream(self)); })
        .add({"seek0"},
             [](FileCall& call, Ref self, i64 position) { call.files.seek(call.descriptorOfStream(self), position); })
        .add({"length", "length0"},
             [](FileCall& call, Ref self) -> i64 { return call.files.status(call.descriptorOfStream(self)).size; })
        .add({"setLength", "setLength0"}, [](FileCall& call, Ref self, i64 length) {
            const int descriptor = call.descriptorOfStream(self);
            call.files.resize(descriptor, length);
            if (call.files.position(descriptor) > static_cast<u64>(length))
                call.files.seek(descriptor, length);
        });
}

} // namespace glass
