// What the Classes page says of a class's life.
#pragma once

#include "inspect/ClassesView.h"
#include "ui/kit/Page.h"

namespace glass {

struct PhaseWords {
    enum class State : u8 { Ahead, UnderWay, Done, Skipped, Failed };

    QString name;
    const char* term;
    State state = State::Ahead;
    QString detail; // its cause, or what it waits for
    QString aside;
    std::optional<Step> step;     // at which it began
    std::optional<Step> lastStep; // at which it began or ended
};

// Load, verify, prepare, resolve, initialize, use, unload.
inline constexpr size_t phaseCount = 7;
std::array<PhaseWords, phaseCount> describePhases(const ClassDetail& type, const ClassLife& life);

// getstatic at Main.java:7
QString describe(const CauseView& cause);
QString explain(const PassiveUse& use);
QString explain(const Pins& pins);

// Whether the step that led here stored into this field of the subject.
bool wasWritten(const Snapshot& snapshot, const StaticView& field);
// None if that step changed nothing in the subject's life.
std::optional<Sentence> describeLife(const Snapshot& snapshot);

} // namespace glass
