// Setting and showing breakpoints, and the other choices that go to a step by what happens there. Any page may offer
// them.
#pragma once

#include "ui/kit/Context.h"
#include "ui/kit/Painter.h"

namespace glass {

// Null if there is none with that trigger.
const Breakpoint* findBreakpoint(const Context& context, const Trigger& trigger);
// Adds one, or removes the one that is there.
void toggleBreakpoint(Context& context, const Trigger& trigger);

// Line 8 of Demo.java; a write to Student.age.
QString describe(const Trigger& trigger);

// A line's or an instruction's number, on a tag if it has a breakpoint. Clicking `box` sets or removes one, and the
// menu of `row` can also run to it.
void paintStopNumber(Painter& painter, Context& context, const QRectF& box, const QRectF& row, u32 number,
                     const QColor& colour, const Trigger& trigger);

// Sets a breakpoint that no gutter shows, or removes it, and opens the list.
Choice stopChoice(Context& context, const Trigger& trigger);
// Going to an object's birth, and stopping when it moves or dies. `className` is a binary or a simple name.
std::vector<Choice> objectChoices(Context& context, ObjectId object, const std::string& className);
std::vector<Choice> classChoices(Context& context, const std::string& className);

} // namespace glass
