// The parts that sentences are made of.
#pragma once

#include "inspect/StepView.h"
#include "ui/kit/Words.h"

namespace glass {

// A value, with a long string cut short.
QString phrase(const ValueView& value);
// The operand stack holds a boolean or a char as an int; this adds what it stands for: 1 (true), 97 ('a').
QString phrase(const ValueView& value, BasicType declared);
// 1, 2 and 3.
QString phrase(std::span<const ValueView> values);
QString joined(const QStringList& items);
// The object's name, even if it is a string.
QString namePhrase(const ValueView& reference);

// What an instruction that completed in its own frame did, unless it is an invocation.
QString describeOperation(const StepView& step);

} // namespace glass
