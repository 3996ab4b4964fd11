#include "natives/Natives.h"

namespace glass {

void bindObject(NativeTable& table);
void bindClass(NativeTable& table);
void bindClassLoader(NativeTable& table);
void bindModule(NativeTable& table);
void bindSystem(NativeTable& table);
void bindThread(NativeTable& table);
void bindThrowable(NativeTable& table);
void bindValues(NativeTable& table);
void bindReference(NativeTable& table);
void bindUnsafe(NativeTable& table);
void bindCallers(NativeTable& table);
void bindVmServices(NativeTable& table);
void bindMethodHandleNatives(NativeTable& table);

void bindCoreNatives(NativeTable& table)
{
    bindObject(table);
    bindClass(table);
    bindClassLoader(table);
    bindModule(table);
    bindSystem(table);
    bindThread(table);
    bindThrowable(table);
    bindValues(table);
    bindReference(table);
    bindUnsafe(table);
    bindCallers(table);
    bindVmServices(table);
    bindMethodHandleNatives(table);
}

const NativeTable& jdkNatives()
{
    static const NativeTable natives = [] {
        NativeTable table;
        bindCoreNatives(table);
        bindReflectionNatives(table);
        bindHostNatives(table);
        return table;
    }();
    return natives;
}

} // namespace glass
