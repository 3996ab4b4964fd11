#include "engine/handlers/Arrays.h"

namespace glass::handlers {

// Floating point is only moved here, so it goes as the integer of its size.
Handler arrayLoad(Opcode opcode)
{
    switch (opcode) {
    case Opcode::baload: return loadElement<i8>;
    case Opcode::caload: return loadElement<u16>;
    case Opcode::saload: return loadElement<i16>;
    case Opcode::laload:
    case Opcode::daload: return loadElement<i64>;
    default: return loadElement<i32>;
    }
}

Handler arrayStore(Opcode opcode)
{
    switch (opcode) {
    case Opcode::aastore: return storeReference;
    case Opcode::bastore: return storeElement<i8>;
    case Opcode::castore:
    case Opcode::sastore: return storeElement<i16>;
    case Opcode::lastore:
    case Opcode::dastore: return storeElement<i64>;
    default: return storeElement<i32>;
    }
}

Handler arrayLength()
{
    return loadLength<>;
}

} // namespace glass::handlers
