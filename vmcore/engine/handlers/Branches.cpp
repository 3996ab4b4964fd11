#include "engine/handlers/Branches.h"

namespace glass::handlers {

Handler branch(Opcode comparison, Condition condition, Operand second)
{
    switch (comparison) {
    case Opcode::lcmp: return Branches<i64>::select(condition, second);
    case Opcode::fcmpl: return Branches<float, -1>::select(condition, second);
    case Opcode::fcmpg: return Branches<float, 1>::select(condition, second);
    case Opcode::dcmpl: return Branches<double, -1>::select(condition, second);
    case Opcode::dcmpg: return Branches<double, 1>::select(condition, second);
    default: return Branches<i32>::select(condition, second);
    }
}

Handler incrementAndBranch(Condition condition, Operand second)
{
    return Branches<i32, 1, true>::select(condition, second);
}

Handler jump()
{
    return jumpAlways;
}

Handler tableSwitch()
{
    return switchByIndex;
}

Handler lookupSwitch()
{
    return switchBySearch;
}

} // namespace glass::handlers
