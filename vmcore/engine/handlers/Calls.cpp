#include "engine/handlers/Calls.h"

namespace glass::handlers {

Handler invokeStatic(Guard guard)
{
    return guarded<callStatic>(guard);
}

Handler invokeDirect()
{
    return callDirect;
}

Handler invokeSelected()
{
    return callSelected;
}

Handler invokeWithAppendix(bool hasReceiver)
{
    return hasReceiver ? callInvoker<true> : callInvoker<false>;
}

Handler invokeBasic()
{
    return callLambdaForm;
}

Handler linkToDirect()
{
    return callMember;
}

Handler linkToSelected()
{
    return callSelectedMember;
}

Handler initializeObject()
{
    return skipObjectConstructor;
}

Handler lockMethod()
{
    return enterMethodsMonitor;
}

Handler callLeaf()
{
    return runLeaf;
}

Handler returnValue(BasicType type, bool unlocks)
{
    return unlocks ? returnOf<true>(type) : returnOf<false>(type);
}

Handler returnFromObjectConstructor()
{
    return returnUnlessFinalizable;
}

Handler resumeInEngine()
{
    return leaveReturned;
}

} // namespace glass::handlers
