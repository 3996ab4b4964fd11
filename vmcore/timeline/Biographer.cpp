#include "timeline/Biographer.h"

#include "inspect/Reading.h"
#include "timeline/Writers.h"

#include <algorithm>

namespace glass {
namespace {

// Hearing allocations takes one instruction at a time, so the search first closes in to this many steps.
constexpr Step watchedStretch = 2048;
constexpr size_t chaptersAtEachEnd = 20;

std::string placeOf(const Vm& vm)
{
    const std::vector<const Frame*> frames = methodFrames(vm.thread());
    const auto own =
        std::find_if(frames.rbegin(), frames.rend(), [](const Frame* each) { return each->has(Frame::Own); });
    if (own == frames.rend())
        return {};
    const SourcePosition source = sourceOf(vm, (*own)->method->id, (*own)->pc);
    return source.line == 0 ? nameOf(inspectMethod(vm, (*own)->method->id))
                            : source.file.substr(source.file.rfind('/') + 1) + ':' + std::to_string(source.line);
}

std::optional<LifeStory::Chapter> chapterOf(const Event& event, ObjectId object)
{
    using enum LifeStory::Chapter::Kind;
    if (const auto* move = std::get_if<ObjectMoved>(&event); move && move->object == object)
        return {{.kind = Moved, .move = *move}};
    if (const auto* freed = std::get_if<ObjectFreed>(&event); freed && freed->object == object)
        return {{.kind = Freed}};
    if (const auto* work = std::get_if<CollectorWorked>(&event); work && work->object == object) {
        if (work->what == CollectorWorked::What::Cleared)
            return {{.kind = Cleared}};
        if (work->what == CollectorWorked::What::Finalizable)
            return {{.kind = Finalizable}};
    }
    return {};
}

} // namespace

std::optional<LifeStory> Biographer::storyOf(ObjectId object)
{
    if (!hasBeenBorn(player_.vm(), object))
        return {};
    const Step present = player_.now();
    const u32 collections = collectionCount();
    if (story_.object != object)
        findBirth(object, present);
    if (knownCollections_ < collections && !story_.hasEnded())
        follow(present);
    player_.goTo(present);

    LifeStory story{object, story_.birth};
    const auto& all = story_.chapters;
    const auto end = std::ranges::lower_bound(all, collections, {}, &LifeStory::Chapter::number);
    const auto skipped = std::max<std::ptrdiff_t>(0, end - all.begin() - std::ptrdiff_t{2 * chaptersAtEachEnd});
    const auto cut = skipped == 0 ? end : all.begin() + chaptersAtEachEnd;
    story.chapters.assign(all.begin(), cut);
    story.chapters.insert(story.chapters.end(), cut + skipped, end);
    if (skipped != 0)
        story.chapters[chaptersAtEachEnd].skipped = u64(skipped);
    return story;
}

u32 Biographer::collectionCount() const
{
    const HeapState& state = player_.vm().heap.state();
    return state.youngCollections + state.fullCollections;
}

void Biographer::findBirth(ObjectId object, Step present)
{
    const Vm& vm = player_.vm();
    const Step after = *Searcher(player_).bisect(present, [&] { return hasBeenBorn(vm, object); }, watchedStretch);
    const Step before = after - std::min(after, watchedStretch);
    LifeStory story{object};
    player_.goTo(before);
    const u32 collections = collectionCount();
    const auto hear = [&](const Event& event) {
        if (const auto& made = std::get<ObjectAllocated>(event); made.object == object)
            story.birth = {vm.eventStep(), made, simpleName(readableName(vm.type(made.type).displayName())),
                           placeOf(vm)};
    };
    player_.play(after,
                 {.scope = Scope::All, .types = EventTypes::of<ObjectAllocated>(), .hears = hear, .hurries = true});
    story_ = std::move(story);
    knownUntil_ = before;
    knownCollections_ = collections;
}

void Biographer::follow(Step until)
{
    player_.goTo(knownUntil_);
    LifeStory story = story_; // kept apart until it is whole, as the replay may be cancelled
    CollectionBoundary collection{};
    const auto hear = [&](const Event& event) {
        if (const auto* boundary = std::get_if<CollectionBoundary>(&event)) {
            collection = *boundary;
        } else if (std::optional<LifeStory::Chapter> chapter = chapterOf(event, story.object)) {
            chapter->step = player_.vm().eventStep();
            chapter->collection = collection.kind;
            chapter->number = collection.number;
            chapter->threshold = collection.threshold;
            story.chapters.push_back(*chapter);
        }
    };
    player_.play(until, {.scope = ownerOf(story.object) == Owner::Program ? Scope::Own : Scope::All,
                         .types = EventTypes::of<CollectionBoundary, ObjectMoved, ObjectFreed, CollectorWorked>(),
                         .hears = hear,
                         .hasHeardEnough = [&] { return story.hasEnded(); },
                         .hurries = true});
    story_ = std::move(story);
    knownUntil_ = player_.now();
    knownCollections_ = collectionCount();
}

} // namespace glass
