#include "engine/handlers/Objects.h"

namespace glass::handlers {

Handler newObject(Owner owner, Guard guard)
{
    return owner == Owner::Program ? guarded<allocateObject<Owner::Program>>(guard)
                                   : guarded<allocateObject<Owner::Library>>(guard);
}

Handler newArray(Owner owner)
{
    return owner == Owner::Program ? allocateArray<Owner::Program> : allocateArray<Owner::Library>;
}

Handler checkCast()
{
    return cast<>;
}

Handler instanceOf()
{
    return testInstance;
}

Handler monitorEnter()
{
    return useMonitor<tryEnterMonitor>;
}

Handler monitorExit()
{
    return useMonitor<tryExitMonitor>;
}

} // namespace glass::handlers
