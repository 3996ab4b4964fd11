// The natives that reach the outside: files, the console, zip, properties, processes and sockets.
#include "natives/Natives.h"

namespace glass {

void bindConsole(NativeTable& table);
void bindFileDescriptor(NativeTable& table);
void bindFileInputStream(NativeTable& table);
void bindFileOutputStream(NativeTable& table);
void bindRandomAccessFile(NativeTable& table);
void bindUnixFileSystem(NativeTable& table);
void bindSockets(NativeTable& table);
void bindFileDispatcherImpl(NativeTable& table);
void bindLinuxNativeDispatcher(NativeTable& table);
void bindUnixNativeDispatcher(NativeTable& table);
void bindNativeImageBuffer(NativeTable& table);
void bindNativeLibraries(NativeTable& table);
void bindPerf(NativeTable& table);
void bindProcess(NativeTable& table);
void bindSystemProps(NativeTable& table);
void bindTimeZone(NativeTable& table);
void bindStrictMath(NativeTable& table);
void bindAwt(NativeTable& table);
void bindMemoryManagement(NativeTable& table);
void bindThreadManagement(NativeTable& table);
void bindVmManagement(NativeTable& table);
void bindChecksums(NativeTable& table);
void bindInflaterAndDeflater(NativeTable& table);

void bindHostNatives(NativeTable& table)
{
    bindConsole(table);
    bindFileDescriptor(table);
    bindFileInputStream(table);
    bindFileOutputStream(table);
    bindRandomAccessFile(table);
    bindUnixFileSystem(table);
    bindSockets(table);
    bindFileDispatcherImpl(table);
    bindLinuxNativeDispatcher(table);
    bindUnixNativeDispatcher(table);
    bindNativeImageBuffer(table);
    bindNativeLibraries(table);
    bindPerf(table);
    bindProcess(table);
    bindSystemProps(table);
    bindTimeZone(table);
    bindStrictMath(table);
    bindAwt(table);
    bindMemoryManagement(table);
    bindThreadManagement(table);
    bindVmManagement(table);
    bindChecksums(table);
    bindInflaterAndDeflater(table);
}

} // namespace glass
