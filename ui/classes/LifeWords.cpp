#include "ui/classes/LifeWords.h"

#include "ui/classes/ClassCanvas.h"

namespace glass {
namespace {

using Phase = ClassView::Phase;
using State = PhaseWords::State;

QString describeFor(Milestone milestone, const CauseView& cause)
{
    if (cause.kind != CauseView::Kind::Subtype)
        return describe(cause);
    if (cause.action.empty())
        return Ui::tr("a subtype is being loaded");
    return (milestone == Milestone::Load                ? Ui::tr("its subtype %1 is being loaded")
            : milestone == Milestone::BeginInitializing ? Ui::tr("its subtype %1 is being initialized")
                                                        : Ui::tr("its subtype %1 is being linked"))
        .arg(qt(cause.action));
}

// `reached` tells for a class that the boot loaded, which has no history.
PhaseWords phaseOf(const ClassLife& life, Milestone milestone, bool reached, PhaseWords words, const QString& awaited)
{
    if (const std::optional<CauseView>& cause = life[milestone]) {
        words.state = State::Done;
        words.detail = describeFor(milestone, *cause);
        words.step = words.lastStep = cause->step;
    } else if (life.loadedByBoot && reached) {
        words.state = State::Done;
        words.detail = milestone == Milestone::Load ? Ui::tr("while the JDK was booting")
                                                    : Ui::tr("not recorded for the boot's classes");
    } else {
        words.detail = awaited;
    }
    return words;
}

PhaseWords initializationOf(Phase phase, const ClassLife& life)
{
    PhaseWords words = phaseOf(life, Milestone::BeginInitializing, phase >= Phase::Initializing,
                               {Ui::tr("Initialize"), "initialization"}, Ui::tr("waits for its first active use"));
    if (const std::optional<CauseView>& end = life[Milestone::EndInitializing])
        words.lastStep = end->step;
    if (phase == Phase::Initializing)
        words.state = State::UnderWay;
    if (phase == Phase::Failed)
        words.state = State::Failed;
    if (phase != Phase::Unloaded)
        words.aside = phase == Phase::Failed ? Ui::tr("failed")
                      : life.hasInitializer  ? "<clinit>"
                                             : Ui::tr("no <clinit>");
    return words;
}

} // namespace

std::array<PhaseWords, phaseCount> describePhases(const ClassDetail& type, const ClassLife& life)
{
    const Phase phase = type.view.phase;
    const QString linking = Ui::tr("linking");
    const QString untilLinked = Ui::tr("not before it has to be linked");
    const bool isPermanent = life.pins.kind == Pins::Kind::BuiltInLoader;
    std::array phases{
        phaseOf(life, Milestone::Load, true, {Ui::tr("Load"), "loading"}, {}),
        phaseOf(life, Milestone::Verify, phase >= Phase::Verified,
                {.name = Ui::tr("Verify"), .term = "verification", .aside = linking}, untilLinked),
        phaseOf(life, Milestone::Prepare, phase >= Phase::Prepared,
                {.name = Ui::tr("Prepare"), .term = "preparation", .aside = linking}, untilLinked),
        phaseOf(life, Milestone::Resolve, life.resolvedReferences > 0, {Ui::tr("Resolve"), "resolution"},
                Ui::tr("each reference, when it is first used")),
        initializationOf(phase, life),
        phaseOf(life, Milestone::Use, phase == Phase::Initialized, {Ui::tr("Use"), "class-life"},
                Ui::tr("no member has been used yet")),
        phaseOf(life, Milestone::Unload, false, {Ui::tr("Unload"), "unloading"},
                isPermanent ? Ui::tr("never: its loader is built in") : Ui::tr("once its loader is unreachable")),
    };
    auto& [load, verify, prepare, resolve, initialize, use, unload] = phases;
    if (life.trusted && verify.state == State::Done)
        verify = {verify.name, verify.term, State::Skipped, Ui::tr("skipped: the JDK's classes are trusted"), linking};
    if (life.references > 0)
        resolve.aside = Ui::tr("%1 of %2").arg(life.resolvedReferences).arg(life.references);
    if (resolve.step)
        resolve.detail = Ui::tr("first by %1").arg(resolve.detail);
    if (unload.step)
        unload.aside = Ui::tr("by a full GC");
    if (phase == Phase::Failed && use.state == State::Ahead)
        use.detail = Ui::tr("every use throws NoClassDefFoundError");
    return phases;
}

QString describe(const CauseView& cause)
{
    const QString action = qt(cause.action);
    switch (cause.kind) {
    case CauseView::Kind::Instruction:
    case CauseView::Kind::Call: return Ui::tr("%1 at %2").arg(action, qt(cause.place));
    case CauseView::Kind::Indirect: return Ui::tr("JDK code, for %1 at %2").arg(action, qt(cause.place));
    case CauseView::Kind::Launch: return Ui::tr("the launcher, to start the program");
    case CauseView::Kind::Subtype: return Ui::tr("a subtype needs it");
    case CauseView::Kind::Verification: return Ui::tr("%1 is being verified").arg(action);
    case CauseView::Kind::UnloadedCode: return Ui::tr("code that has since been unloaded");
    case CauseView::Kind::Library: break;
    }
    return Ui::tr("the JDK's own work");
}

QString explain(const PassiveUse& use)
{
    switch (use.kind) {
    case PassiveUse::Kind::Array: return Ui::tr("An array of it holds no instance yet.");
    case PassiveUse::Kind::ClassLiteral: return Ui::tr("A class literal needs only the Class object.");
    case PassiveUse::Kind::TypeTest: return Ui::tr("A type test needs only its supertypes.");
    case PassiveUse::Kind::Inherited:
        return Ui::tr("Only %1, which declares the member, is initialized.").arg(qt(use.declarer));
    case PassiveUse::Kind::OnlyLoaded: break;
    }
    return Ui::tr("That loads a class, and runs none of its code.");
}

QString explain(const Pins& pins)
{
    switch (pins.kind) {
    case Pins::Kind::BuiltInLoader: return Ui::tr("Its loader is built in, and lives as long as the VM.");
    case Pins::Kind::RunningCode:
        return Ui::tr("%1 is running, and its class has the same loader.").arg(qt(pins.method));
    case Pins::Kind::Reachable:
        return Ui::tr("An object keeps its class alive, a class its loader, and a loader all of its classes.");
    case Pins::Kind::Nothing:
        return Ui::tr("Its loader is unreachable, so a full collection can unload it. Its own statics do not count.");
    case Pins::Kind::Unloaded: return Ui::tr("It has gone, with its loader, its Class object and its statics.");
    case Pins::Kind::NotTraced: break;
    }
    return Ui::tr("Pause the program to find out.");
}

bool wasWritten(const Snapshot& snapshot, const StaticView& field)
{
    const std::optional<StepView>& step = snapshot.step;
    const std::optional<ClassDetail>& subject = classesOf(snapshot).subject;
    return step && subject && step->start.instruction.general == Opcode::putstatic &&
           step->outcome == StepView::Outcome::Completed && step->field && step->field->owner == subject->view.id &&
           step->field->name == field.name;
}

std::optional<Sentence> describeLife(const Snapshot& snapshot)
{
    const ClassesView& view = classesOf(snapshot);
    if (!view.life || !view.subject)
        return std::nullopt;
    const ClassLife& life = *view.life;
    const QString name = qt(simpleName(view.subject->view.name));
    const auto isNew = [&](Milestone milestone) { return life[milestone] && view.isNew(life[milestone]->step); };
    if (isNew(Milestone::EndInitializing) && view.subject->view.phase == Phase::Failed)
        return Sentence{name, Ui::tr("failed to initialize, and will not be tried again. %1").arg(qt(life.failure)),
                        term("initialization"), Tone::Danger};
    if (isNew(Milestone::BeginInitializing)) {
        const QString text = view.subject->view.phase == Phase::Initializing ? Ui::tr("is being initialized: %1.")
                                                                             : Ui::tr("has been initialized: %1.");
        return Sentence{name, text.arg(describeFor(Milestone::BeginInitializing, *life[Milestone::BeginInitializing])),
                        term("initialization")};
    }
    if (!life.passiveUses.empty() && view.isNew(life.passiveUses.back().cause.step))
        return Sentence{name,
                        Ui::tr("is not initialized by %1. %2")
                            .arg(describe(life.passiveUses.back().cause), explain(life.passiveUses.back())),
                        term("passive-use")};
    return std::nullopt;
}

} // namespace glass
