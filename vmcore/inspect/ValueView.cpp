#include "inspect/ValueView.h"

#include "base/Text.h"

#include <fmt/core.h>

#include <bit>
#include <charconv>
#include <cmath>

namespace glass {
namespace {

// The shortest digits that read back as the value, laid out as Double.toString does.
template <typename Real>
std::string realText(Real value)
{
    if (std::isnan(value))
        return "NaN";
    if (std::isinf(value))
        return value > 0 ? "Infinity" : "-Infinity";
    const bool plain = value == 0 || (std::abs(value) >= Real(1e-3) && std::abs(value) < Real(1e7));
    char buffer[40];
    const auto format = plain ? std::chars_format::fixed : std::chars_format::scientific;
    const std::string text(buffer, std::to_chars(buffer, buffer + sizeof buffer, value, format).ptr);
    const auto exponent = text.find('e');
    std::string digits = text.substr(0, exponent);
    if (digits.find('.') == std::string::npos)
        digits += ".0";
    return plain ? digits : fmt::format("{}E{}", digits, std::stoi(text.substr(exponent + 1)));
}

bool isHighSurrogate(char16_t unit)
{
    return unit >= 0xD800 && unit < 0xDC00;
}

bool isLowSurrogate(char16_t unit)
{
    return unit >= 0xDC00 && unit < 0xE000;
}

// Controls, lone surrogates, and the marks that would break the line or turn the text round it.
bool isUnprintable(char16_t unit)
{
    return unit < 0x20 || (unit >= 0x7F && unit < 0xA0) || (unit >= 0x2028 && unit <= 0x202E) ||
           (unit >= 0x2066 && unit <= 0x2069) || (unit >= 0xD800 && unit < 0xE000) || unit >= 0xFFFE;
}

std::string escaped(std::u16string_view text, char16_t quote)
{
    constexpr std::u16string_view controls = u"\b\t\n\f\r\\";
    constexpr std::u16string_view letters = u"btnfr\\";
    std::u16string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char16_t unit = text[i];
        if (isHighSurrogate(unit) && i + 1 < text.size() && isLowSurrogate(text[i + 1]))
            result += text.substr(i++, 2);
        else if (const auto control = controls.find(unit); control != controls.npos)
            result += {u'\\', letters[control]};
        else if (unit == quote)
            result += {u'\\', quote};
        else if (isUnprintable(unit))
            result += toUtf16(fmt::format("\\u{:04x}", static_cast<unsigned>(unit)));
        else
            result += unit;
    }
    return toUtf8(result);
}

} // namespace

double ValueView::real() const
{
    return type == BasicType::Float ? std::bit_cast<float>(static_cast<u32>(bits)) : std::bit_cast<double>(bits);
}

std::string objectName(std::string_view simpleType, ObjectId id)
{
    return fmt::format("{}#{}{}", simpleType, ownerOf(id) == Owner::Library ? "j" : "", serialOf(id));
}

std::string nameOf(const ObjectLabel& object)
{
    return object.id == ObjectId::None ? "null" : objectName(object.type, object.id);
}

std::string textOf(const ValueView& value)
{
    if (value.state == ValueView::State::ReturnAddress)
        return fmt::format("pc {}", value.bits);
    if (!value.isSet())
        return {};
    switch (value.type) {
    case BasicType::Boolean: return value.bits != 0 ? "true" : "false";
    case BasicType::Char:
        return fmt::format("'{}'", escaped(std::u16string(1, static_cast<char16_t>(value.bits)), u'\''));
    case BasicType::Float: return realText(static_cast<float>(value.real()));
    case BasicType::Double: return realText(value.real());
    case BasicType::Reference: return value.object.literal.empty() ? nameOf(value.object) : value.object.literal;
    default: return std::to_string(value.bits);
    }
}

std::string simpleName(std::string_view binaryName)
{
    // A hidden class's name ends in a slash and a number that means nothing to a reader.
    const std::string_view visible = binaryName.substr(0, binaryName.find('/'));
    std::string name(visible.substr(visible.rfind('.') + 1));
    if (name.find("$$Lambda") != std::string::npos)
        return "Lambda";
    size_t innermost = 0;
    for (size_t i = 1; i + 1 < name.size(); ++i) {
        const char next = name[i + 1];
        if (name[i] == '$' && next != '$' && name[i - 1] != '$' && (next < '0' || next > '9')) {
            name[i] = '.';
            innermost = i + 1;
        }
    }
    // The JDK has a Node and an Entry in many classes, which a reader has not seen declared.
    const bool jdk = visible.starts_with("java.") || visible.starts_with("jdk.") || visible.starts_with("sun.");
    return jdk ? name : name.substr(innermost);
}

std::string stringLiteral(std::u16string_view text, std::size_t limit)
{
    if (text.size() <= limit)
        return fmt::format("\"{}\"", escaped(text, u'"'));
    const bool splitsPair = limit > 0 && isHighSurrogate(text[limit - 1]);
    return fmt::format("\"{}…\"", escaped(text.substr(0, splitsPair ? limit - 1 : limit), u'"'));
}

} // namespace glass
