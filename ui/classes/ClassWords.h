// What the Classes page calls loaders, classes and their phases, and its sentence.
#pragma once

#include "ui/kit/Page.h"

namespace glass {

QString titleOf(const LoaderView& loader);
Tip tipOf(const LoaderView& loader);
Tone toneOf(const LoaderView& loader);

QString nameOf(ClassView::Phase phase);
Tip tipOf(const ClassView& type);

// Loading, verification, preparation and initialization, and how many of them a class has behind it.
inline constexpr int stageCount = 4;
int stagesDone(ClassView::Phase phase);

// Whether the request that is drawn was made, or went on, in the step that led here.
bool requestIsNew(const Snapshot& snapshot);
// None if the last step did nothing to classes.
std::optional<Sentence> describeClassActivity(const Snapshot& snapshot);

} // namespace glass
