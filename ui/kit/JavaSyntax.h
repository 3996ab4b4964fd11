// Enough of Java's lexical structure (JLS 3) to colour it.
#pragma once

#include <QStringList>

#include <vector>

namespace glass {

struct Token {
    enum class Kind { Plain, Keyword, Type, Literal, Number, Comment };
    Kind kind;
    int begin;
    int end;
};

// For each line, tokens that cover it from end to end.
std::vector<std::vector<Token>> tokenize(const QStringList& lines);

} // namespace glass
