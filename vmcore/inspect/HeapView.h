// The heap as the Heap page draws it. The program's objects are listed, up to a bound, and counted by class beyond it;
// the JDK's are only counted. Its size does not depend on the heap's.
#pragma once

#include "heap/Reachability.h"
#include "inspect/Bands.h"
#include "inspect/HeapZoom.h"
#include "inspect/ObjectView.h"

namespace glass {

struct Tally {
    u64 count = 0;
    u64 bytes = 0;

    void add(u64 size)
    {
        ++count;
        bytes += size;
    }
};

struct HeapObject {
    ObjectLabel label;
    Ref address = Ref::Null;
    u32 size = 0;
    u8 age = 0;
    Reachable reachable = Reachable::Strongly;
    u32 rank = 0; // a view with room for n objects shows those of the lowest ranks

    bool isGarbage() const { return reachable == Reachable::Not; }
};

// The program's objects of one class in one space.
struct ClassTally {
    ClassId type = ClassId::None;
    std::string name; // simple
    Tally all;
    Tally garbage;
};

constexpr Band::Content contentOf(ObjectId id, Reachable level)
{
    using enum Band::Content;
    return ownerOf(id) == Owner::Library ? Library : level == Reachable::Not ? Garbage : Live;
}

struct TlabView {
    std::string thread;
    u32 begin = 0;
    u32 top = 0;
    u32 end = 0;
};

struct SpaceView {
    enum class Role : u8 { Eden, From, To, Old, Runtime, Heap }; // Heap: the one space of mark-sweep or mark-compact

    Role role = Role::Eden;
    u32 bottom = 0;
    u32 used = 0; // up to its top, with any holes
    u32 capacity = 0;
    std::vector<HeapObject> objects; // in address order
    std::vector<ClassTally> classes; // those that take most room, the largest first
    Tally program;
    Tally garbage; // of the program's
    Tally library;
    std::vector<Band> bands;

    std::vector<TlabView> tlabs;
    std::vector<ByteRange> dirtyCards;
    // Of the free list.
    std::vector<FreeList::Hole> holes; // the first
    Tally allHoles;
    u32 largestHole = 0; // or the room above the top, if that is more

    // A collector may do without it.
    bool exists() const { return capacity != 0; }
};

// How much of a space a map shows. The runtime space has no size of its own.
inline u32 extentOf(const Space& space, bool isRuntime)
{
    return isRuntime ? alignUp(space.used() + 1, 64 * KiB) : space.capacity();
}

// A part of one space, with the JDK's objects too.
struct HeapWindow {
    u32 begin = 0;
    u32 end = 0;
    std::vector<Band> bands;
    std::vector<HeapObject> objects; // those large enough to tell apart
    std::vector<ByteRange> dirtyCards;
};

// Why an object is alive: a root, then each object on the way with the link that leads to it.
struct Lifeline {
    enum class Root : u8 { Local, Operand, Static, Constant, Thread, Monitor, Vm };
    struct Link {
        ObjectLabel object;
        std::string via; // a field of the object before, or [3]; empty for the first
        Reachable strength = Reachable::Strongly;
        u32 skipped = 0; // objects left out before this one
    };

    Root root = Root::Vm;
    std::string variable; // of a Local or Static
    std::string holder;   // the method or class that has it
    std::vector<Link> links;
};

struct HeapSubject {
    ObjectView object;
    Reachable reachable = Reachable::Not;
    Lifeline lifeline;
};

struct HeapQuery {
    ObjectId subject = ObjectId::None; // None: the program's newest object that is alive
    bool explains = true;              // whether to read a subject at all
    bool hurried = false;              // a large heap is not traced, and all its objects pass for alive
    HeapZoom zoom;
};

struct HeapView {
    // In address order, so the two survivor spaces keep their places as they change roles.
    enum Index : u8 { Eden, Survivor0, Survivor1, Old, Runtime, SpaceCount };
    std::array<SpaceView, SpaceCount> spaces;
    Collector collector = Collector::Serial;
    bool traced = false;
    std::optional<HeapSubject> subject;
    std::optional<HeapWindow> window;

    AgeTable ages{};
    u8 threshold = 0;
    u8 maxThreshold = 0;
    u32 desiredSurvivorSize = 0;
    u64 oldHeadroom = 0; // free, and what it may still grow by
    u64 usuallyPromoted = 0;

    u32 youngCollections = 0;
    u32 fullCollections = 0;
    std::vector<CollectionRecord> history;
    GenerationSizes used;
    GenerationSizes capacity;

    // Null if it is not among those listed.
    const HeapObject* find(ObjectId id) const;
    // The index of the space that an object's address lies in.
    size_t spaceAt(Ref address) const;
    // What the space of that kind that holds objects is called under this collector.
    SpaceView::Role roleOf(SpaceKind kind) const;
};

HeapView viewHeap(const Vm& vm, const HeapQuery& query = {});

Lifeline lifelineOf(const Vm& vm, const Reachability& reachability, Ref object);

// Parts of viewHeap. Without `reachability`, every object passes for alive.
HeapWindow readWindow(const Vm& vm, const Reachability* reachability, const Space& space, HeapZoom zoom);
std::vector<TlabView> tlabsIn(const Vm& vm, const Space& space);
std::vector<ByteRange> dirtyCardsIn(const Vm& vm, u32 begin, u32 end);

// The "heap" of `glassvm state`.
nlohmann::json toJson(const HeapView& heap);

} // namespace glass
