#include "natives/Natives.h"
#include "runtime/Strings.h"

#include <cmath>

namespace glass {

// The natives of strings and numbers, which are one line each.
void bindValues(NativeTable& table)
{
    table.forClass("java/lang/String").leaf("intern", [](NativeCall& call, Ref self) { return intern(call.vm, self); });
    table.forClass("java/lang/StringUTF16").leaf("isBigEndian", [](NativeCall&) {
        return std::endian::native == std::endian::big;
    });
    table.forClass("java/lang/Float")
        .leaf("floatToRawIntBits", [](NativeCall&, float value) { return std::bit_cast<i32>(value); })
        .leaf("intBitsToFloat", [](NativeCall&, i32 bits) { return std::bit_cast<float>(bits); });
    table.forClass("java/lang/Double")
        .leaf("doubleToRawLongBits", [](NativeCall&, double value) { return std::bit_cast<i64>(value); })
        .leaf("longBitsToDouble", [](NativeCall&, i64 bits) { return std::bit_cast<double>(bits); });
    // IEEE 754 fixes these results exactly, and the library's own way to them is very slow.
    table.forClass("java/lang/Math")
        .intrinsic("sqrt", [](NativeCall&, double value) { return std::sqrt(value); })
        .intrinsic("fma", [](NativeCall&, double a, double b, double c) { return std::fma(a, b, c); })
        .intrinsic("fma", [](NativeCall&, float a, float b, float c) { return std::fma(a, b, c); });
}

} // namespace glass
