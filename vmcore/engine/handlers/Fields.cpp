#include "engine/handlers/Fields.h"

namespace glass::handlers {

Handler getField(BasicType type)
{
    return visitType(type, []<typename T>(T) -> Handler { return readField<Read<T>>; });
}

Handler putField(BasicType type)
{
    return visitType(type, []<typename T>(T) -> Handler { return writeField<Written<T>>; });
}

Handler getStatic(BasicType type, Guard guard)
{
    return visitType(type, [guard]<typename T>(T) { return guarded<readStatic<Read<T>>>(guard); });
}

Handler putStatic(BasicType type, Guard guard)
{
    return visitType(type, [guard]<typename T>(T) { return guarded<writeStatic<Written<T>>>(guard); });
}

} // namespace glass::handlers
