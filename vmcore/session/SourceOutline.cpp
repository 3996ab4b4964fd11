#include "session/SourceOutline.h"

#include <algorithm>

namespace glass {

namespace {

bool isDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

bool isIdentifierPart(char letter)
{
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || isDigit(letter) || letter == '_' ||
           letter == '$' || (letter & 0x80) != 0;
}

bool isNamePart(char letter)
{
    return isIdentifierPart(letter) || letter == '.';
}

// A token is a dotted name or a number, a literal with its quotes, or any other character.
class Tokens {
public:
    explicit Tokens(std::string_view text) : text_(text) {}

    // Empty at the end.
    std::string_view next()
    {
        skipBlanks();
        if (text_.empty())
            return {};
        if (isIdentifierPart(text_.front()))
            return take(static_cast<size_t>(std::ranges::find_if_not(text_, isNamePart) - text_.begin()));
        for (const std::string_view quote : {R"(""")", "\"", "'"})
            if (text_.starts_with(quote))
                return takeLiteral(quote);
        return take(1);
    }

private:
    std::string_view take(size_t length)
    {
        const std::string_view token = text_.substr(0, length);
        text_.remove_prefix(token.size());
        return token;
    }

    std::string_view takeLiteral(std::string_view quote)
    {
        size_t end = quote.size();
        while (end < text_.size() && !text_.substr(end).starts_with(quote) && (quote.size() > 1 || text_[end] != '\n'))
            end += text_[end] == '\\' ? 2 : 1;
        return take(end + quote.size());
    }

    void skipBlanks()
    {
        while (true) {
            take(text_.find_first_not_of(" \t\f\r\n"));
            if (text_.starts_with("//"))
                take(text_.find_first_of("\r\n"));
            else if (text_.starts_with("/*"))
                take(std::min(text_.find("*/", 2), text_.size()) + 2);
            else
                return;
        }
    }

    std::string_view text_;
};

void readImport(Tokens& tokens, SourceOutline& outline)
{
    std::string name(tokens.next());
    if (name == "static")
        name = tokens.next();
    if (name.ends_with('.')) {
        name.pop_back();
        outline.importedPackages.push_back(name);
    } else {
        outline.imported.insert(name.substr(name.rfind('.') + 1));
    }
    outline.names.insert(name);
}

} // namespace

SourceOutline::SourceOutline(std::string_view text)
{
    Tokens tokens(text);
    int depth = 0; // of braces and parentheses
    // About the top-level declaration that is being read.
    bool isPublic = false;
    bool isType = false;

    for (std::string_view token = tokens.next(); !token.empty(); token = tokens.next()) {
        if (token == "{" || token == "(") {
            isCompact = isCompact || (depth == 0 && token == "{" && !isType);
            ++depth;
        } else if (token == "}" || token == ")") {
            if (--depth == 0 && token == "}")
                isPublic = isType = false;
        } else if (token.size() > 2 && token.front() == '"') {
            if (const auto inside = token.substr(1, token.size() - 2); std::ranges::all_of(inside, isNamePart))
                literals.emplace(inside);
        } else if (depth == 0 && token == "package") {
            package = tokens.next();
        } else if (depth == 0 && token == "import") {
            readImport(tokens, *this);
        } else if (depth == 0 && token == "public") {
            isPublic = true;
        } else if (depth == 0 && !isType &&
                   (token == "class" || token == "interface" || token == "enum" || token == "record")) {
            isType = true;
            types.emplace_back(tokens.next());
            if (isPublic && publicType.empty())
                publicType = types.back();
        } else if (isIdentifierPart(token.front()) && !isDigit(token.front())) {
            names.emplace(token);
        }
    }
    // These become the names of files, so what is not a name is left for javac to complain of.
    std::erase_if(types, [](const std::string& type) { return !isJavaIdentifier(type); });
    if (isCompact)
        types.clear();
    if (isCompact || !isJavaIdentifier(publicType))
        publicType.clear();
    if (!std::ranges::all_of(package, isNamePart) || package.ends_with('.') || package.find("..") != std::string::npos)
        package.clear();
}

bool isJavaIdentifier(std::string_view text)
{
    return !text.empty() && !isDigit(text.front()) && std::ranges::all_of(text, isIdentifierPart);
}

} // namespace glass
