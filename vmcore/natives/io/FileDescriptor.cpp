#include "natives/FileNatives.h"

namespace glass {

void bindFileDescriptor(NativeTable& table)
{
    IoNatives(table, "java/io/FileDescriptor")
        .idle({"initIDs"})
        .add({"getHandle"}, [](FileCall&, i32) { return i64{-1}; })
        .add({"getAppend"}, [](FileCall& call, i32 descriptor) { return call.files.appends(descriptor); })
        .add({"sync", "sync0"},
             [](FileCall& call, Ref self) {
                 if (call.descriptor(self) == -1)
                     raise("java/io/SyncFailedException", "sync failed");
             })
        .add({"close0"}, [](FileCall& call, Ref self) {
            const int descriptor = call.descriptor(self);
            call.vm.set<i32>(self, "fd", -1);
            if (descriptor != -1)
                call.files.close(descriptor);
        });

    IoNatives(table, "java/io/FileCleanable").add({"cleanupClose0"}, [](FileCall& call, i32 descriptor, i64) {
        if (descriptor != -1)
            call.files.close(descriptor);
    });
}

} // namespace glass
