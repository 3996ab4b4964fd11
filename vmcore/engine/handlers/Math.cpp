#include "engine/handlers/Math.h"

namespace glass::handlers {

Handler unary(Opcode opcode)
{
    using enum Opcode;
    switch (opcode) {
    case ineg: return computeUnary<java::negate<i32>>;
    case lneg: return computeUnary<java::negate<i64>>;
    case fneg: return computeUnary<java::negate<float>>;
    case dneg: return computeUnary<java::negate<double>>;
    case i2l: return conversion<i32, i64>;
    case i2f: return conversion<i32, float>;
    case i2d: return conversion<i32, double>;
    case l2i: return conversion<i64, i32>;
    case l2f: return conversion<i64, float>;
    case l2d: return conversion<i64, double>;
    case f2i: return conversion<float, i32>;
    case f2l: return conversion<float, i64>;
    case f2d: return conversion<float, double>;
    case d2i: return conversion<double, i32>;
    case d2l: return conversion<double, i64>;
    case d2f: return conversion<double, float>;
    case i2b: return conversion<i32, i8>;
    case i2c: return conversion<i32, u16>;
    case i2s: return conversion<i32, i16>;
    default: return nullptr;
    }
}

Handler binary(Opcode opcode, Operand second)
{
    using enum Opcode;
    switch (opcode) {
    case iadd: return compute<java::add<i32>>(second);
    case ladd: return compute<java::add<i64>>(second);
    case fadd: return compute<java::add<float>>(second);
    case dadd: return compute<java::add<double>>(second);
    case isub: return compute<java::subtract<i32>>(second);
    case lsub: return compute<java::subtract<i64>>(second);
    case fsub: return compute<java::subtract<float>>(second);
    case dsub: return compute<java::subtract<double>>(second);
    case imul: return compute<java::multiply<i32>>(second);
    case lmul: return compute<java::multiply<i64>>(second);
    case fmul: return compute<java::multiply<float>>(second);
    case dmul: return compute<java::multiply<double>>(second);
    case idiv: return compute<java::divide<i32>, i32>(second);
    case ldiv: return compute<java::divide<i64>, i64>(second);
    case fdiv: return compute<java::divide<float>>(second);
    case ddiv: return compute<java::divide<double>>(second);
    case irem: return compute<java::remainder<i32>, i32>(second);
    case lrem: return compute<java::remainder<i64>, i64>(second);
    case frem: return compute<java::remainder<float>>(second);
    case drem: return compute<java::remainder<double>>(second);
    case ishl: return compute<java::shiftLeft<i32>>(second);
    case lshl: return compute<java::shiftLeft<i64>>(second);
    case ishr: return compute<java::shiftRight<i32>>(second);
    case lshr: return compute<java::shiftRight<i64>>(second);
    case iushr: return compute<java::shiftRightUnsigned<i32>>(second);
    case lushr: return compute<java::shiftRightUnsigned<i64>>(second);
    case iand: return compute<java::bitAnd<i32>>(second);
    case land: return compute<java::bitAnd<i64>>(second);
    case ior: return compute<java::bitOr<i32>>(second);
    case lor: return compute<java::bitOr<i64>>(second);
    case ixor: return compute<java::bitXor<i32>>(second);
    case lxor: return compute<java::bitXor<i64>>(second);
    case lcmp: return compute<java::compare<i64>>(second);
    case fcmpl: return compute<java::compare<float, -1>>(second);
    case fcmpg: return compute<java::compare<float, 1>>(second);
    case dcmpl: return compute<java::compare<double, -1>>(second);
    case dcmpg: return compute<java::compare<double, 1>>(second);
    default: return nullptr;
    }
}

} // namespace glass::handlers
