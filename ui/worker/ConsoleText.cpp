#include "ui/worker/ConsoleText.h"

#include "host/Host.h"
#include "ui/kit/Words.h"

namespace glass {
namespace {

constexpr u64 byteLimit = 128 * KiB; // holds the 1,024 lines of a StackOverflowError
constexpr size_t lineLimit = 400;
constexpr size_t longestCycle = 4; // in lines
constexpr size_t fewestFolded = 5; // times that a cycle appears

struct Line {
    Stream stream;
    std::string_view text; // with its end, if it has one
    u64 offset;

    bool operator==(const Line& other) const { return stream == other.stream && text == other.text; }
};

std::vector<Line> linesOf(const std::vector<ConsolePiece>& pieces, u64 offset)
{
    std::vector<Line> lines;
    for (const ConsolePiece& piece : pieces) {
        for (std::string_view rest = piece.text; !rest.empty();) {
            const size_t length = std::min(rest.find('\n'), rest.size() - 1) + 1;
            lines.push_back({piece.stream, rest.substr(0, length), offset});
            rest.remove_prefix(length);
            offset += length;
        }
    }
    return lines;
}

// How many times the last `length` lines appear in a row, at the end of `lines`.
size_t repeatsAtEnd(std::span<const Line> lines, size_t length)
{
    if (lines.size() < length || !lines.back().text.ends_with('\n'))
        return 0;
    size_t count = 1;
    while ((count + 1) * length <= lines.size() &&
           std::ranges::equal(lines.last(length), lines.last((count + 1) * length).first(length)))
        ++count;
    return count;
}

} // namespace

QString printable(std::string_view line, int tabWidth)
{
    constexpr char16_t controlPictures = 0x2400;
    QString result;
    for (const QChar character : qt(line)) {
        if (character == '\t')
            result += QString(tabWidth - result.size() % tabWidth, ' ');
        else if (character == '\n' || character >= ' ')
            result += character;
        else if (character != '\r')
            result += QChar(controlPictures + character.unicode());
    }
    return result;
}

std::vector<ConsoleSpan> readConsole(const Host& host)
{
    const u64 end = host.consoleLength();
    const std::vector<ConsolePiece> pieces = host.outside().terminal().transcript(end - std::min(end, byteLimit), end);
    u64 begin = end;
    for (const ConsolePiece& piece : pieces)
        begin -= piece.text.size();
    const std::vector<Line> all = linesOf(pieces, begin);
    std::span<const Line> lines = all;
    if (begin > 0 && lines.size() > 1) // the cut may have fallen inside a character
        lines = lines.subspan(1);

    std::vector<ConsoleSpan> spans; // the latest first
    while (!lines.empty() && spans.size() < lineLimit) {
        for (size_t length = 1; length <= longestCycle; ++length) {
            if (const size_t count = repeatsAtEnd(lines, length); count >= fewestFolded) {
                spans.push_back({.stream = ConsoleSpan::Stream::Repeat,
                                 .text = "\n",
                                 .offset = lines.back().offset,
                                 .repeatedLines = u32(length),
                                 .repeats = u32(count - 1)});
                lines = lines.first(lines.size() - (count - 1) * length);
                break;
            }
        }
        constexpr ConsoleSpan::Stream streams[] = {ConsoleSpan::Stream::Input, ConsoleSpan::Stream::Out,
                                                   ConsoleSpan::Stream::Error};
        spans.push_back({streams[raw(lines.back().stream)], printable(lines.back().text, 4), lines.back().offset});
        lines = lines.first(lines.size() - 1);
    }
    std::ranges::reverse(spans);
    return spans;
}

} // namespace glass
