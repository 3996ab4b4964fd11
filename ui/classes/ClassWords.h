// What the Classes page calls loaders, classes and their phases, and its sentence.
#pragma once

#include "ui/kit/Page.h"

namespace glass {

QString listOf(const std::vector<std::string>& items, const QString& separator);

QString titleOf(const LoaderView& loader);
QString kindOf(const LoaderView& loader);
QString searchPathOf(const LoaderView& loader);
Tip tipOf(const LoaderView& loader);
Tone toneOf(const LoaderView& loader);

QString nameOf(ClassView::Phase phase);
Tip tipOf(const ClassView& type);

// Loading, verification, preparation and initialization, and how many of them a class has behind it.
inline constexpr int stageCount = 4;
int stagesDone(ClassView::Phase phase);

// One hop of the request, in a few words and in a sentence.
QString summarizeHop(const LoaderTree& tree, size_t index);
QString describeHop(const LoaderTree& tree, size_t index);
// None unless the step that led here failed to cast between two classes of one name.
std::optional<Sentence> describeTwinCast(const Snapshot& snapshot);

// Whether the request that is drawn was made, or went on, in the step that led here.
bool requestIsNew(const Snapshot& snapshot);
// None if the last step did nothing to classes.
std::optional<Sentence> describeClassActivity(const Snapshot& snapshot);

} // namespace glass
