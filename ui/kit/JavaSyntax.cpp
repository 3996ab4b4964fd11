#include "ui/kit/JavaSyntax.h"

#include <QRegularExpression>

namespace glass {
namespace {

using Kind = Token::Kind;

// The groups are in the order of `kinds`. Comments and literals may be left open, as in a file that does not compile.
constexpr Kind kinds[] = {Kind::Comment, Kind::Literal, Kind::Number, Kind::Keyword, Kind::Type, Kind::Plain};
constexpr char pattern[] =
    R"re((//[^\n]*+|/\*[\s\S]*?(?:\*/|\z)))re"
    R"re(|("""(?:\\[\s\S]|[^\\])*?(?:"""|\z)|"(?:\\.|[^"\\\n])*+"?|'(?:\\.|[^'\\\n])*+'?))re"
    R"re(|(\d[\w.]*+|(?:true|false|null)\b))re"
    R"re(|((?:abstract|assert|boolean|break|byte|case|catch|char|class|continue|default|do|double|else|enum|extends)re"
    R"re(|final|finally|float|for|if|implements|import|instanceof|int|interface|long|native|new|package|permits)re"
    R"re(|private|protected|public|record|return|sealed|short|static|strictfp|super|switch|synchronized|this|throw)re"
    R"re(|throws|transient|try|var|void|volatile|while|yield)\b))re"
    R"re(|(@\w++|\p{Lu}\w*?\p{Ll}\w*+))re"
    R"re(|([\w$]++))re";

std::vector<Kind> kindOfEachCharacter(const QString& text)
{
    std::vector<Kind> result(text.size(), Kind::Plain);
    const QRegularExpression tokens(pattern, QRegularExpression::UseUnicodePropertiesOption);
    for (const QRegularExpressionMatch& match : tokens.globalMatch(text))
        std::fill_n(result.begin() + match.capturedStart(), match.capturedLength(),
                    kinds[match.lastCapturedIndex() - 1]);
    return result;
}

} // namespace

std::vector<std::vector<Token>> tokenize(const QStringList& lines)
{
    const std::vector<Kind> characters = kindOfEachCharacter(lines.join('\n'));
    std::vector<std::vector<Token>> result;
    qsizetype start = 0;
    for (const QString& line : lines) {
        std::vector<Token>& tokens = result.emplace_back();
        for (int column = 0; column < line.size(); ++column) {
            const Kind kind = characters[start + column];
            if (tokens.empty() || tokens.back().kind != kind)
                tokens.push_back({kind, column, column});
            ++tokens.back().end;
        }
        start += line.size() + 1;
    }
    return result;
}

} // namespace glass
