#include "natives/FileNatives.h"

#include <fcntl.h>

namespace glass {

void bindFileOutputStream(NativeTable& table)
{
    IoNatives(table, "java/io/FileOutputStream")
        .idle({"initIDs"})
        .add({"open0"},
             [](FileCall& call, Ref self, Ref path, bool append) {
                 call.openStream(self, path, O_WRONLY | O_CREAT | (append ? O_APPEND : O_TRUNC));
             })
        .add({"write"}, [](FileCall& call, Ref self, i32 value, bool) { call.writeByte(self, value); })
        .add({"writeBytes"}, [](FileCall& call, Ref self, Ref array, i32 offset, i32 length, bool) {
            if (const auto bytes = bytesInArray(call.vm, array, offset, length); !bytes.empty())
                call.files.write(call.descriptorOfStream(self), bytes);
        });
}

} // namespace glass
