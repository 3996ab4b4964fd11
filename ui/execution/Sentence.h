// One sentence on what an instruction has just done, with the values that it really used.
#pragma once

#include "ui/kit/Page.h"

namespace glass {

Sentence describeStep(const StepView& step);

// The operation that a completed instruction worked out, such as 500 / 100 or 3 >= 10. Empty if it has none.
QString formulaOf(const StepView& step);

} // namespace glass
