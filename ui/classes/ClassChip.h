// A class, drawn small: its name, and a bar for each stage of its life. A click selects it.
#pragma once

#include "ui/kit/Context.h"
#include "ui/kit/Painter.h"

namespace glass {

inline constexpr qreal chipHeight = 44;

// `tone` gives way if the class has just changed, or has failed.
void paintChip(Painter& painter, Context& context, const QRectF& chip, const ClassView& type, Tone tone);

} // namespace glass
