#include "inspect/LoaderView.h"

#include "inspect/Reading.h"
#include "runtime/Loading.h"
#include "runtime/Strings.h"

#include "base/Text.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <ranges>

namespace glass {
namespace {

constexpr size_t loaderLimit = 48;
constexpr size_t foldedClassLimit = 24;
constexpr size_t unfoldableCount = 2; // so few take no more room than their pile would
constexpr size_t activityLimit = 24;
constexpr u32 pathLimit = 12;
constexpr size_t threadLimit = 3;
constexpr u32 textLimit = 400;

bool isListed(const ClassState& state)
{
    return state.type && state.type->kind == Class::Kind::Instance && state.status != ClassStatus::Unloaded;
}

bool holds(const auto& range, const auto& value)
{
    return std::ranges::find(range, value) != range.end();
}

ClassView viewOf(const ClassState& state)
{
    static_assert(raw(ClassView::Phase::Unloaded) == raw(ClassStatus::Unloaded));
    const Class& type = *state.type;
    return {type.id, type.binaryName(), ClassView::Phase(raw(state.status)), type.isOwn, type.isHidden};
}

ClassId twinOf(const Vm& vm, const Class& type, const LoaderTree& tree)
{
    for (const LoaderView& loader : tree.loaders)
        if (const Class* other = type.isOwn ? findLoadedClass(vm, loader.id, type.name) : nullptr;
            other && other != &type)
            return other->id;
    return ClassId::None;
}

std::string textIn(const Vm& vm, Ref object, std::string_view field)
{
    const Ref string = jdkReference(vm, object, field);
    return string == Ref::Null ? std::string() : toUtf8(utf16Of(vm, string, textLimit));
}

// The application's loader and every URLClassLoader keep theirs in a URLClassPath.
std::vector<std::string> searchPathOf(const Vm& vm, Ref loader)
{
    const Ref list = jdkReference(vm, jdkReference(vm, loader, "ucp"), "path");
    std::vector<std::string> path;
    for (u32 index = 0; index < std::min(pathLimit, u32(jdkInt(vm, list, "size"))); ++index)
        path.push_back(textIn(vm, elementOf(vm, jdkReference(vm, list, "elementData"), index).slot.as<Ref>(), "path"));
    return path;
}

LoaderView viewOf(const Vm& vm, LoaderId id)
{
    const Loader& loader = vm.loader(id);
    LoaderView view{.id = id, .name = loader.name};
    static_assert(raw(LoaderView::Kind::Custom) == raw(Loader::Kind::Custom));
    view.kind = loader.isBuiltIn() ? LoaderView::Kind(raw(loader.kind)) : LoaderView::Kind::Custom;
    if (id != LoaderId::Bootstrap) {
        view.parent = loader.parent;
        view.className = vm.classOf(vm.at(loader.object)).binaryName();
        view.searchPath = searchPathOf(vm, vm.at(loader.object));
        for (const auto& [threadId, thread] : vm.threads)
            if (!thread.system && view.contextOf.size() < threadLimit &&
                jdkReference(vm, thread.object, "contextClassLoader") == vm.at(loader.object))
                view.contextOf.push_back(textIn(vm, thread.object, "name"));
    }
    for (const Module& module : *vm.modules)
        if (module.loader == id && !module.name.empty() && module.location.starts_with("jrt:"))
            view.modules.push_back(module.name);
    return view;
}

// Adds a loader after those of its ancestors that are missing.
void addLoader(const Vm& vm, LoaderId id, LoaderTree& tree)
{
    std::vector<LoaderId> line;
    for (; !tree.find(id) && !holds(line, id) && vm.loader(id).isAlive; id = vm.loader(id).parent)
        line.push_back(id);
    for (const LoaderId each : std::views::reverse(line))
        tree.loaders.push_back(viewOf(vm, each));
}

void addLoaders(const Vm& vm, const LoaderQuery& query, LoaderTree& tree)
{
    for (u32 index = 0; index < vm.loaders.size(); ++index) {
        const Loader& loader = vm.loaders[index];
        // Reflection gives each accessor that it generates a loader of its own, which only clutters the picture.
        if (!loader.isAlive || (loader.kind == Loader::Kind::Reflection && !query.everything))
            continue;
        ++tree.loaderCount;
        if (query.everything || tree.loaders.size() < loaderLimit)
            addLoader(vm, LoaderId(index), tree);
    }
    for (const RequestView::Hop& hop : tree.request.hops)
        addLoader(vm, hop.loader, tree);
}

void addClasses(const Vm& vm, const LoaderQuery& query, LoaderTree& tree)
{
    std::vector<u32> counts(vm.loaders.size());
    for (const ClassState& state : vm.classes | std::views::filter(isListed))
        ++counts[raw(state.type->loader)];
    std::vector<LoaderView*> byId(vm.loaders.size());
    for (LoaderView& loader : tree.loaders)
        byId[raw(loader.id)] = &loader;
    for (const ClassState& state : std::views::reverse(vm.classes)) {
        LoaderView* loader = isListed(state) ? byId[raw(state.type->loader)] : nullptr;
        if (!loader)
            continue;
        loader->classCount = counts[raw(loader->id)];
        loader->childFirst |= state.history && skippedParent(vm, state.history->request);
        const ClassId id = state.type->id;
        if (query.everything || holds(query.unfolded, loader->id) || holds(query.pinned, id) ||
            id == tree.request.found || (state.type->isOwn && loader->classes.size() < foldedClassLimit) ||
            counts[raw(loader->id)] <= unfoldableCount)
            loader->classes.emplace_back(viewOf(state)).twin = twinOf(vm, *state.type, tree);
    }
    for (LoaderView& loader : tree.loaders)
        std::ranges::reverse(loader.classes);
}

const char* nameOf(ClassView::Phase phase)
{
    constexpr const char* names[] = {"loaded",      "verified", "prepared", "initializing",
                                     "initialized", "failed",   "unloaded"};
    return names[raw(phase)];
}

} // namespace

const LoaderView* LoaderTree::find(LoaderId id) const
{
    const auto found = std::ranges::find(loaders, id, &LoaderView::id);
    return found == loaders.end() ? nullptr : &*found;
}

void ClassActivity::observe(const Vm& vm, const Event& event)
{
    requested |= std::holds_alternative<LoaderConsulted>(event);
    const auto* ended = std::get_if<ClassPhaseEnded>(&event);
    if (!ended || ended->phase == ClassPhase::Resolve || vm.type(ended->type).kind != Class::Kind::Instance)
        return;
    if (ended->phase == ClassPhase::Unload) {
        if (unloaded.size() < activityLimit)
            unloaded.push_back(vm.type(ended->type).binaryName());
        return;
    }
    if (ended->phase == ClassPhase::Load && vm.type(ended->type).isOwn)
        loaded = ended->type;
    std::erase(classes, ended->type);
    classes.push_back(ended->type);
    if (classes.size() > activityLimit) {
        const auto library = std::ranges::find_if(classes, [&](ClassId id) { return !vm.type(id).isOwn; });
        classes.erase(library == classes.end() ? classes.begin() : library);
    }
}

bool ClassActivity::changed(ClassId type) const
{
    return holds(classes, type);
}

LoaderTree inspectLoaders(const Vm& vm, const LoaderQuery& query)
{
    const History* history = vm.classes[raw(query.requested)].history.get();
    const bool hasOwn = history && !history->request.hops.empty() && isListed(vm.classes[raw(query.requested)]);
    LoaderTree tree{.request = inspectRequest(vm, hasOwn ? history->request : vm.lastRequest)};
    addLoaders(vm, query, tree);
    addClasses(vm, query, tree);
    return tree;
}

std::optional<ClassDetail> inspectClass(const Vm& vm, ClassId id)
{
    if (id == ClassId::None || raw(id) >= vm.classes.size() || vm.type(id).kind != Class::Kind::Instance ||
        vm.type(id).name.starts_with('[')) // what is left of an unloaded array class has no kind
        return std::nullopt;
    const Class& type = vm.type(id);
    return ClassDetail{.view = viewOf(vm.stateOf(type)),
                       .loader = type.loader,
                       .loaderName = vm.loader(type.loader).name,
                       .superclass = type.superclass ? type.superclass->binaryName() : std::string(),
                       .source = type.source,
                       .isInterface = type.isInterface()};
}

u32 countClasses(const Vm& vm)
{
    return u32(std::ranges::count_if(vm.classes, isListed));
}

nlohmann::json toJson(const LoaderTree& tree)
{
    nlohmann::json loaders = nlohmann::json::array();
    for (const LoaderView& loader : tree.loaders) {
        nlohmann::json classes = nlohmann::json::array();
        for (const ClassView& type : loader.classes)
            classes.push_back({{"name", type.name}, {"phase", nameOf(type.phase)}});
        const LoaderView* parent = loader.parent ? tree.find(*loader.parent) : nullptr;
        loaders.push_back({{"name", loader.name},
                           {"parent", parent ? nlohmann::json(parent->name) : nlohmann::json()},
                           {"classCount", loader.classCount},
                           {"classes", std::move(classes)}});
    }
    return loaders;
}

} // namespace glass
