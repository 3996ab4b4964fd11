// java.io.ObjectStreamClass.
#include "natives/reflect/Reflection.h"

#include "runtime/Linking.h"
#include "runtime/Mirrors.h"

namespace glass {

namespace {

// It goes into a default serialVersionUID. HotSpot asks through JNI, which initializes the class.
bool hasStaticInitializer(NativeCall& call, Ref mirror)
{
    const Class& type = mirroredClass(call.vm, mirror);
    if (!type.file)
        return false;
    initialize(call.vm, type);
    return type.declaredMethod("<clinit>", "()V") != nullptr;
}

} // namespace

void bindObjectStreamClass(NativeTable& table)
{
    table.forClass("java/io/ObjectStreamClass").idle({"initNative"}).add("hasStaticInitializer", hasStaticInitializer);
}

} // namespace glass
