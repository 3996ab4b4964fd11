// What the Class file page says about items, types and the verifier's stages.
#pragma once

#include "ui/explorer/Explorer.h"
#include "ui/kit/Page.h"

namespace glass {

// No longer than could be read on a screen.
QString shown(std::string_view text);
QString hex(u32 number, int digits);

bool isAtFault(const Structure& structure, ItemId id);
// Its value and its meaning.
QString wordsOf(const Structure& structure, ItemId id);
// What it is for, or what the nearest item round it is for.
QString explain(const Structure& structure, ItemId id);
QString describe(Item::Flaw flaw);

QString titleOf(Stage stage);
QString explain(Stage stage);
QString countOf(Stage stage, int findings);
QString describe(Finding::Check check);
// The message without its location, which the page shows.
QString reasonOf(const Refusal& refusal);
QString nameOf(VerificationType type, const TypeSystem& types);
Tone toneOf(VerificationType type);

Sentence describeSelection(Explorer& explorer);
Sentence describeVerification(Explorer& explorer);

} // namespace glass
