#include "base/Text.h"

#include "base/Types.h"

#include <algorithm>
#include <bit>

namespace glass {
namespace {

constexpr char16_t replacement = 0xFFFD;

void appendEncoded(std::string& out, char32_t point, int length)
{
    constexpr u8 leads[] = {0, 0, 0xC0, 0xE0, 0xF0};
    out += static_cast<char>(leads[length] | point >> 6 * (length - 1));
    for (int rest = length - 2; rest >= 0; --rest)
        out += static_cast<char>(0x80 | (point >> 6 * rest & 0x3F));
}

int encodedLength(char32_t point)
{
    return point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
}

std::string replaced(std::string_view text, char from, char to)
{
    std::string result(text);
    std::replace(result.begin(), result.end(), from, to);
    return result;
}

} // namespace

std::u16string toUtf16(std::string_view text)
{
    std::u16string out;
    out.reserve(text.size());
    for (size_t at = 0; at < text.size();) {
        const auto lead = static_cast<u8>(text[at++]);
        const int ones = std::countl_one(lead);
        char32_t point = lead & (0x7F >> ones);
        int missing = std::max(ones - 1, 0);
        for (; missing > 0 && at < text.size() && (text[at] & 0xC0) == 0x80; --missing)
            point = point << 6 | (text[at++] & 0x3F);
        if (ones == 1 || ones > 4 || missing > 0 || point > 0x10FFFF) {
            out += replacement;
        } else if (point < 0x10000) {
            out += static_cast<char16_t>(point);
        } else {
            out += static_cast<char16_t>(0xD800 + ((point - 0x10000) >> 10));
            out += static_cast<char16_t>(0xDC00 + (point & 0x3FF));
        }
    }
    return out;
}

std::string toUtf8(std::u16string_view text)
{
    std::string out;
    out.reserve(text.size());
    for (size_t at = 0; at < text.size(); ++at) {
        char32_t point = text[at];
        if ((point & 0xFC00) == 0xD800 && at + 1 < text.size() && (text[at + 1] & 0xFC00) == 0xDC00)
            point = 0x10000 + ((point & 0x3FF) << 10) + (text[++at] & 0x3FF);
        else if ((point & 0xF800) == 0xD800)
            point = replacement;
        appendEncoded(out, point, encodedLength(point));
    }
    return out;
}

std::string toModifiedUtf8(std::u16string_view text)
{
    std::string out;
    out.reserve(text.size());
    for (const char16_t unit : text)
        appendEncoded(out, unit, unit == 0 ? 2 : encodedLength(unit));
    return out;
}

std::string dotted(std::string_view internalName)
{
    return replaced(internalName, '/', '.');
}

std::string slashed(std::string_view binaryName)
{
    return replaced(binaryName, '.', '/');
}

} // namespace glass
