#include "inspect/HeapView.h"

#include "runtime/Vm.h"

namespace glass {
namespace {

constexpr size_t listedLimit = 96; // objects in one space
constexpr size_t largestLimit = 16;
constexpr size_t classLimit = 8;
constexpr u32 binCount = 1024;
constexpr u64 hurriedTraceLimit = 8 * MiB;

// What the walks of all spaces share.
struct Survey {
    const Vm& vm;
    const HeapQuery& query;
    std::optional<Reachability> reachability;
    Ref subject = Ref::Null;

    Reachable levelOf(Ref object) const { return reachability ? reachability->of(object) : Reachable::Strongly; }
};

// Reads one space in a single pass.
class SpaceReader {
public:
    SpaceReader(Survey& survey, const Space& space, SpaceView::Role role)
        : survey_(survey), vm_(survey.vm), space_(space), view_{role, space.bottom, space.used(), space.capacity()},
          bands_(space.bottom, space.bottom + extentOf(space, role == SpaceView::Role::Runtime), binCount),
          byClass_(vm_.classes.size())
    {
    }

    SpaceView read()
    {
        forEachObject(vm_.heap, space_, [this](Ref object, u32 size) { count(object, size); });
        listObjects();
        listClasses();
        view_.bands = bands_.bandsBelow(space_.top);
        view_.tlabs = tlabsIn(vm_, space_);
        view_.dirtyCards = dirtyCardsIn(vm_, space_.bottom, space_.top);
        if (view_.role == SpaceView::Role::Heap)
            listHoles();
        return std::move(view_);
    }

private:
    struct Candidate {
        Ref object;
        u32 size;
    };

    void count(Ref object, u32 size)
    {
        const ObjectId id = vm_.objects.idOf(object);
        if (id == survey_.query.subject)
            survey_.subject = object;
        if (ownerOf(id) == Owner::Library) {
            view_.library.add(size);
            return bands_.add(raw(object), raw(object) + size, Band::Content::Library);
        }

        const bool garbage = survey_.levelOf(object) == Reachable::Not;
        auto& [all, dead] = byClass_[raw(vm_.objects.classOf(object))];
        view_.program.add(size);
        all.add(size);
        if (garbage) {
            view_.garbage.add(size);
            dead.add(size);
        }
        bands_.add(raw(object), raw(object) + size, garbage ? Band::Content::Garbage : Band::Content::Live);
        nominate({object, size}, id, garbage);
    }

    // Keeps the objects that could earn a place in the list: the largest, and the last in address order.
    void nominate(Candidate candidate, ObjectId id, bool garbage)
    {
        if (id == survey_.query.subject)
            list(candidate);
        last_[seen_++ % listedLimit] = candidate;
        if (!garbage)
            lastLive_[seenLive_++ % listedLimit] = candidate;
        if (candidate.size >= bands_.binSize() &&
            (largest_.size() < largestLimit || candidate.size >= largest_.back().size)) {
            largest_.insert(std::ranges::lower_bound(largest_, candidate.size, std::greater(), &Candidate::size),
                            candidate);
            largest_.resize(std::min(largest_.size(), largestLimit));
        }
    }

    // After the subject and the large, the latest objects take turns with the latest live ones, which a flood of
    // garbage would otherwise hide.
    void listObjects()
    {
        for (const Candidate candidate : largest_)
            list(candidate);
        for (size_t back = 1; back <= listedLimit; ++back) {
            if (back <= seen_)
                list(last_[(seen_ - back) % listedLimit]);
            if (back <= seenLive_)
                list(lastLive_[(seenLive_ - back) % listedLimit]);
        }
        std::ranges::sort(view_.objects, {}, &HeapObject::address);
    }

    void list(Candidate candidate)
    {
        std::vector<HeapObject>& objects = view_.objects;
        if (objects.size() < listedLimit && std::ranges::count(objects, candidate.object, &HeapObject::address) == 0)
            objects.push_back({labelOf(vm_, candidate.object), candidate.object, candidate.size,
                               vm_.objects.mark(candidate.object).age(), survey_.levelOf(candidate.object),
                               u32(objects.size())});
    }

    void listClasses()
    {
        for (u32 id = 0; id < byClass_.size(); ++id)
            if (const auto& [all, dead] = byClass_[id]; all.count != 0)
                view_.classes.push_back({ClassId(id), {}, all, dead});
        std::ranges::sort(view_.classes, std::greater(),
                          [](const ClassTally& each) { return std::pair(each.all.bytes, each.type); });
        view_.classes.resize(std::min(view_.classes.size(), classLimit));
        for (ClassTally& each : view_.classes)
            each.name = simpleName(vm_.type(each.type).displayName());
    }

    void listHoles()
    {
        view_.largestHole = space_.free();
        for (const FreeList::Hole hole : vm_.heap.state().holes.holes()) {
            if (hole.size() == 0)
                continue;
            view_.allHoles.add(hole.size());
            view_.largestHole = std::max(view_.largestHole, hole.size());
            if (view_.holes.size() < listedLimit)
                view_.holes.push_back(hole);
        }
    }

    Survey& survey_;
    const Vm& vm_;
    const Space space_;
    SpaceView view_;

    BandMaker bands_;
    std::vector<std::pair<Tally, Tally>> byClass_; // all, and garbage

    std::vector<Candidate> largest_;
    std::array<Candidate, listedLimit> last_{};
    std::array<Candidate, listedLimit> lastLive_{};
    size_t seen_ = 0;
    size_t seenLive_ = 0;
};

// One that the VM made for the program, such as a literal, comes last.
Ref newestLiveObject(const HeapView& heap)
{
    const HeapObject* newest = nullptr;
    for (const SpaceView& space : heap.spaces) {
        if (space.role == SpaceView::Role::Runtime && newest)
            break;
        for (const HeapObject& object : space.objects)
            if (!object.isGarbage() && (!newest || object.label.id > newest->label.id))
                newest = &object;
    }
    return newest ? newest->address : Ref::Null;
}

} // namespace

const HeapObject* HeapView::find(ObjectId id) const
{
    for (const SpaceView& space : spaces)
        for (const HeapObject& object : space.objects)
            if (object.label.id == id)
                return &object;
    return nullptr;
}

size_t HeapView::spaceAt(Ref address) const
{
    return std::ranges::count_if(spaces, [&](const SpaceView& space) { return space.bottom <= raw(address); }) - 1;
}

SpaceView::Role HeapView::roleOf(SpaceKind kind) const
{
    using enum SpaceView::Role;
    const auto tenured = collector == Collector::Serial ? Old : collector == Collector::Copying ? From : Heap;
    return std::array{Eden, From, tenured, Runtime}[raw(kind)];
}

HeapView viewHeap(const Vm& vm, const HeapQuery& query)
{
    const auto& heap = vm.heap;
    const HeapState& state = heap.state();
    HeapView view{.collector = heap.options().collector,
                  .traced = !query.hurried || heap.used().total() <= hurriedTraceLimit,
                  .ages = state.ages,
                  .threshold = state.tenuringThreshold,
                  .maxThreshold = u8(heap.options().maxTenuringThreshold),
                  .desiredSurvivorSize = heap.desiredSurvivorSize(),
                  .oldHeadroom = heap.sizes().maxOld - state.old.used(),
                  .usuallyPromoted = state.usuallyPromoted(),
                  .youngCollections = state.youngCollections,
                  .fullCollections = state.fullCollections,
                  .history = *state.history,
                  .used = heap.used(),
                  .capacity = heap.capacity()};

    Survey survey{vm, query};
    if (view.traced)
        survey.reachability.emplace(heap);
    const auto spaces = spacesOf(heap);
    using enum SpaceView::Role;
    const SpaceView::Role roles[] = {Eden, From, To, view.roleOf(SpaceKind::Old), Runtime};
    for (size_t index = 0; index < spaces.size(); ++index) {
        view.spaces[index] = SpaceReader(survey, spaces[index], roles[index]).read();
        if (query.zoom.span != 0 && query.zoom.centre - spaces[index].bottom <= spaces[index].capacity() &&
            view.spaces[index].exists())
            view.window =
                readWindow(vm, survey.reachability ? &*survey.reachability : nullptr, spaces[index], query.zoom);
    }
    std::ranges::sort(view.spaces, {}, &SpaceView::bottom);

    const Ref subject = query.subject == ObjectId::None ? newestLiveObject(view) : survey.subject;
    if (query.explains && subject != Ref::Null && survey.reachability)
        view.subject = {inspectObject(vm, subject, false), survey.levelOf(subject),
                        lifelineOf(vm, *survey.reachability, subject)};
    return view;
}

} // namespace glass
