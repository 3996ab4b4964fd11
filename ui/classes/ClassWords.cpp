#include "ui/classes/ClassWords.h"

#include "ui/classes/ClassCanvas.h"

#include <QLocale>

namespace glass {
namespace {

using Phase = ClassView::Phase;
using Way = RequestView::Hop::Way;

constexpr size_t modulesInTip = 12;

QString nameIn(const LoaderTree& tree, LoaderId id)
{
    const LoaderView* loader = tree.find(id);
    return loader ? titleOf(*loader) : Ui::tr("an unloaded loader");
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
        if (hops.back().loader == asker && hops.back().way == Way::Missed)
            return Ui::tr("was not found: %1 missed.").arg(missed);
        if (missers.isEmpty())
            return Ui::tr("has been requested from %1, which has not answered yet.").arg(first);
        return Ui::tr("has been requested from %1; %2 missed, and the search goes on.").arg(first, missed);
    }
    if (hops.front().way == Way::ContextLoader)
        return Ui::tr("was requested by %1 from the thread's context loader, %2, and %3 found it.")
            .arg(qt(tree.request.asker), first, nameIn(tree, finder->loader));
    if (finder->way == Way::ChildFirst)
        return Ui::tr("was requested from %1, which is child-first: it defined the class without asking its parent.")
            .arg(first);
    if (std::ranges::count(hops, Way::Module, &RequestView::Hop::way) != 0)
        return Ui::tr("was requested from %1. Its package is in module %2, so the request went straight to %3.")
            .arg(first, qt(tree.request.module), nameIn(tree, finder->loader));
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
    case Phase::Unloaded: return Ui::tr("was unloaded, because nothing could reach its loader any more.");
    case Phase::Failed: break;
    }
    return Ui::tr("failed to initialize. Every later use of it throws NoClassDefFoundError.");
}

} // namespace

QString listOf(const std::vector<std::string>& items, const QString& separator)
{
    QStringList list;
    for (const std::string& item : items)
        list << qt(item);
    return list.join(separator);
}

QString kindOf(const LoaderView& loader)
{
    switch (loader.kind) {
    case LoaderView::Kind::Bootstrap: return Ui::tr("part of the VM");
    case LoaderView::Kind::Platform: return Ui::tr("Extension up to Java 8");
    case LoaderView::Kind::Application: return Ui::tr("Application");
    case LoaderView::Kind::Custom: break;
    }
    return loader.className == loader.name ? Ui::tr("user-defined") : qt(simpleName(loader.className));
}

QString searchPathOf(const LoaderView& loader)
{
    if (!loader.searchPath.empty()) {
        QStringList ends;
        for (const std::string& entry : loader.searchPath)
            ends << "…/" + qt(entry).section('/', -1, -1, QString::SectionSkipEmpty);
        ends.removeDuplicates(); // the tip has them in full
        return Ui::tr("Class path: %1").arg(ends.join(", "));
    }
    if (loader.modules.empty())
        return Ui::tr("searches by its own code");
    // The one that a reader knows best stands for the rest.
    const auto sql = std::ranges::find(loader.modules, "java.sql");
    return Ui::tr("%n JDK module(s): %1, …", nullptr, int(loader.modules.size()))
        .arg(qt(sql == loader.modules.end() ? loader.modules.front() : *sql));
}

QString titleOf(const LoaderView& loader)
{
    return qt(loader.name == loader.className ? simpleName(loader.className) : loader.name);
}

Tip tipOf(const LoaderView& loader)
{
    constexpr const char* terms[] = {"bootstrap-loader", "platform-loader", "app-loader", "custom-loader"};
    QStringList facts{Ui::tr("It has defined %n class(es).", nullptr, int(loader.classCount))};
    std::vector<std::string> modules = loader.modules;
    if (modules.size() > modulesInTip) {
        modules.resize(modulesInTip);
        modules.emplace_back("…");
    }
    if (!modules.empty())
        facts << Ui::tr("Modules: %1").arg(listOf(modules, ", "));
    if (!loader.searchPath.empty())
        facts << Ui::tr("Class path: %1").arg(listOf(loader.searchPath, "\n"));
    return {qt(loader.className.empty() ? loader.name : loader.className), facts.join('\n'), terms[raw(loader.kind)]};
}

Tone toneOf(const LoaderView& loader)
{
    constexpr Tone tones[] = {Tone::Library, Tone::Library, Tone::Primary, Tone::Class};
    return tones[raw(loader.kind)];
}

QString nameOf(Phase phase)
{
    const QString names[] = {Ui::tr("loaded"),      Ui::tr("verified"), Ui::tr("prepared"), Ui::tr("initializing"),
                             Ui::tr("initialized"), Ui::tr("failed"),   Ui::tr("unloaded")};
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

QString summarizeHop(const LoaderTree& tree, size_t index)
{
    const RequestView::Hop& hop = tree.request.hops[index];
    const QString texts[] = {Ui::tr("%1 is asked"),          Ui::tr("%1, the context loader"),
                             Ui::tr("up to its parent, %1"), Ui::tr("straight to %1, by module"),
                             Ui::tr("across to %1"),         Ui::tr("%1 misses"),
                             Ui::tr("%1 defines it"),        Ui::tr("%1 defines it, child-first"),
                             Ui::tr("%1 has it already")};
    return texts[raw(hop.way)].arg(nameIn(tree, hop.loader));
}

QString describeHop(const LoaderTree& tree, size_t index)
{
    const RequestView& request = tree.request;
    const QString loader = nameIn(tree, request.hops[index].loader);
    const QString before = nameIn(tree, request.hops[index - std::min<size_t>(index, 1)].loader);
    switch (request.hops[index].way) {
    case Way::First: return Ui::tr("%1 is asked for the class.").arg(loader);
    case Way::ContextLoader:
        return Ui::tr("%1 is the JDK's, and cannot see the class. It asks the thread's context loader, %2.")
            .arg(qt(request.asker), loader);
    case Way::Parent: return Ui::tr("The request goes up: %1 is asked by its child.").arg(loader);
    case Way::Module:
        return Ui::tr("%1 knows that the package is in module %2, and goes straight to its loader, %3.")
            .arg(before, qt(request.module), loader);
    case Way::Other: return Ui::tr("%1 is asked by a loader that is not its child.").arg(loader);
    case Way::Missed:
        return Ui::tr("%1 does not find the class, and the request goes back to whoever asked.").arg(loader);
    case Way::Defined:
        return Ui::tr("%1 finds the bytes and defines the class, which makes it the defining loader.").arg(loader);
    case Way::ChildFirst: return Ui::tr("%1 defines the class itself, without asking its parent.").arg(loader);
    case Way::Known: break;
    }
    return Ui::tr("%1 has loaded the class before, and gives the same one again.").arg(loader);
}

std::optional<Sentence> describeTwinCast(const Snapshot& snapshot)
{
    const ClassesView& view = classesOf(snapshot);
    if (!view.cast)
        return std::nullopt;
    return Sentence{
        "ClassCastException",
        Ui::tr("The object is a %1 of %2, and the cast wants the %1 of %3. A class is its name and its loader.")
            .arg(qt(view.cast->name), qt(view.cast->fromLoader), qt(view.cast->toLoader)),
        term("class-identity"), Tone::Danger};
}

bool requestIsNew(const Snapshot& snapshot)
{
    const ClassesView& view = classesOf(snapshot);
    const std::vector<RequestView::Hop>& hops = view.loaders.request.hops;
    return !hops.empty() && (view.isNew(hops.back().step) || (!snapshot.step && snapshot.at == snapshot.run.start));
}

std::optional<Sentence> describeClassActivity(const Snapshot& snapshot)
{
    const ClassActivity& activity = snapshot.classActivity;
    const ClassesView& view = classesOf(snapshot);
    if (!activity.unloaded.empty())
        return Sentence{qt(simpleName(activity.unloaded.front())), describePhase(Phase::Unloaded), term("unloading")};
    if (requestIsNew(snapshot))
        return Sentence{qt(simpleName(view.loaders.request.className)), describeRequest(view.loaders),
                        term("delegation")};
    if (view.subject && activity.changed(view.subject->view.id)) {
        const ClassView& type = view.subject->view;
        return Sentence{qt(simpleName(type.name)), describePhase(type.phase), tipOf(type)};
    }
    return std::nullopt;
}

} // namespace glass
