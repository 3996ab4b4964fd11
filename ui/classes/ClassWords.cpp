#include "ui/classes/ClassWords.h"

#include <QLocale>

namespace glass {
namespace {

using Phase = ClassView::Phase;

QString nameIn(const LoaderTree& tree, LoaderId id)
{
    const LoaderView* loader = tree.find(id);
    return loader ? qt(loader->name) : Ui::tr("an unloaded loader");
}

QString describeRequest(const LoaderTree& tree)
{
    const std::vector<RequestView::Hop>& hops = tree.request.hops;
    const LoaderId asker = hops.front().loader;
    const auto finder = std::ranges::find(hops, DelegationResult::Found, &RequestView::Hop::result);
    QStringList missers;
    for (auto hop = hops.begin(); hop != finder; ++hop) {
        if (hop->result == DelegationResult::Missed)
            missers << nameIn(tree, hop->loader);
    }
    const QString first = nameIn(tree, asker);
    const QString missed = QLocale().createSeparatedList(missers);
    if (finder == hops.end()) {
        if (hops.back() == RequestView::Hop{asker, DelegationResult::Missed})
            return Ui::tr("was not found: %1 missed.").arg(missed);
        if (missers.isEmpty())
            return Ui::tr("has been requested from %1, which has not answered yet.").arg(first);
        return Ui::tr("has been requested from %1; %2 missed, and the search goes on.").arg(first, missed);
    }
    if (finder->loader != asker)
        return Ui::tr("was requested from %1, which delegated, and %2 found it.")
            .arg(first, nameIn(tree, finder->loader));
    if (missers.isEmpty())
        return Ui::tr("was requested from %1, which found it without asking another loader.").arg(first);
    return Ui::tr("was requested from %1, which asked upwards first; %2 missed, so it found the class itself.")
        .arg(first, missed);
}

QString describePhase(Phase phase)
{
    switch (phase) {
    case Phase::Loaded: return Ui::tr("is loaded, but not yet linked or initialized.");
    case Phase::Verified: return Ui::tr("has passed verification.");
    case Phase::Prepared: return Ui::tr("is linked: its static fields exist, and hold their default values.");
    case Phase::Initializing: return Ui::tr("is linked, and is now being initialized.");
    case Phase::Initialized: return Ui::tr("is initialized, and will never be initialized again.");
    case Phase::Failed: break;
    }
    return Ui::tr("failed to initialize. Every later use of it throws NoClassDefFoundError.");
}

} // namespace

QString titleOf(const LoaderView& loader)
{
    return qt(loader.name == loader.className ? simpleName(loader.className) : loader.name);
}

Tip tipOf(const LoaderView& loader)
{
    constexpr const char* terms[] = {"bootstrap-loader", "platform-loader", "app-loader", "custom-loader"};
    const QString count = Ui::tr("It has defined %n class(es).", nullptr, int(loader.classCount));
    return {qt(loader.className.empty() ? loader.name : loader.className), count, terms[raw(loader.kind)]};
}

Tone toneOf(const LoaderView& loader)
{
    constexpr Tone tones[] = {Tone::Library, Tone::Library, Tone::Primary, Tone::Class};
    return tones[raw(loader.kind)];
}

QString nameOf(Phase phase)
{
    const QString names[] = {Ui::tr("loaded"),       Ui::tr("verified"),    Ui::tr("prepared"),
                             Ui::tr("initializing"), Ui::tr("initialized"), Ui::tr("failed")};
    return names[raw(phase)];
}

Tip tipOf(const ClassView& type)
{
    constexpr const char* terms[] = {"loading", "verification", "preparation", "initialization"};
    return {qt(type.name), nameOf(type.phase), type.hidden ? "hidden-class" : terms[std::min<int>(raw(type.phase), 3)]};
}

int stagesDone(Phase phase)
{
    return phase == Phase::Initialized ? stageCount : std::min(raw(phase) + 1, stageCount - 1);
}

bool requestIsNew(const Snapshot& snapshot)
{
    return !snapshot.loaders.request.hops.empty() &&
           (snapshot.classActivity.requested || (!snapshot.step && snapshot.at == snapshot.run.start));
}

std::optional<Sentence> describeClassActivity(const Snapshot& snapshot)
{
    const ClassActivity& activity = snapshot.classActivity;
    if (!activity.unloaded.empty())
        return Sentence{qt(simpleName(activity.unloaded.front())),
                        Ui::tr("was unloaded, because nothing could reach its loader any more."), term("class-loader")};
    if (requestIsNew(snapshot))
        return Sentence{qt(simpleName(snapshot.loaders.request.className)), describeRequest(snapshot.loaders),
                        term("delegation")};
    if (snapshot.subject && activity.changed(snapshot.subject->view.id)) {
        const ClassView& type = snapshot.subject->view;
        return Sentence{qt(simpleName(type.name)), describePhase(type.phase), tipOf(type)};
    }
    return std::nullopt;
}

} // namespace glass
