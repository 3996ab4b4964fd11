// Spreads what one step did to the heap over time. A collection is atomic for the program; here its events become
// *beats*, each with one picture and one sentence, in the order in which the collector did the work.
#pragma once

#include "inspect/HeapScript.h"
#include "ui/kit/Context.h"

namespace glass {

// What `new` does, in order. An array has no constructor.
enum class BirthStage : u8 { CheckClass, Allocate, Zero, WriteHeader, Construct };

struct Beat {
    enum class Kind : u8 {
        Opening, // the heap as the collection found it
        Phase,   // a phase, or some of the events within it
        Birth,   // a stage of `new`
        Closing, // the present
    };
    // A script's lists of events. A compaction goes through its moves twice: first only to give out addresses.
    enum class List : u8 { Marks, Settled, Addresses, Rewrites, Moves, Freed, None };

    Kind kind = Kind::Closing;
    const CollectionScript* collection = nullptr;
    CollectionPhase phase = CollectionPhase::Roots;
    BirthStage stage = BirthStage::CheckClass;

    // The next `count` events of `list` happen now, after so many of each list have happened.
    List list = List::None;
    size_t count = 0;
    std::array<size_t, raw(List::None) + 1> done{};

    qreal begin = 0; // in the animation's progress
    qreal end = 1;

    size_t first() const { return done[raw(list)]; }
    bool plays(List of, size_t index) const { return of == list && index - first() < count; }
    // How far an event has come when the beat has come to `part`: 0 before it starts, 1 once it is over.
    qreal partOf(List of, size_t index, qreal part) const;
};

class Storyboard {
public:
    enum class Detail : u8 {
        Phases,  // many events of a phase share a beat
        Objects, // each has its own
        Birth,   // the stages of `new`, and no collection
    };

    explicit Storyboard(const Context& context) : context_(context) {}

    // Follows the context to its new snapshot.
    void update();
    // Makes the beats anew. Returns the index of the one that ends where the current one did.
    size_t setDetail(Detail detail);

    Detail detail() const { return detail_; }
    int millis() const { return millis_; }
    const HeapView& heap() const { return *heap_; }
    const HeapScript& script() const { return *script_; }
    const std::vector<Beat>& beats() const { return beats_; }

    const Beat& beat() const;
    // How far the current beat has come, from 0 to 1.
    qreal partOfBeat() const;
    // The collection being played, or else the step's last; null if it had none, or `new` has been opened.
    const CollectionScript* collection() const;
    // The picture from which the figures are taken just now.
    const HeapView& shownHeap() const;
    bool isNew(ObjectId object) const;

private:
    void makeBeats();
    void add(Beat beat, int millis);
    void addCollection(const CollectionScript& collection);
    void addEvents(Beat& cursor, Beat::List list, size_t count);

    const Context& context_;
    std::shared_ptr<const HeapView> heap_ = std::make_shared<HeapView>();
    std::shared_ptr<const HeapScript> script_ = std::make_shared<HeapScript>();
    Detail detail_ = Detail::Phases;
    std::vector<Beat> beats_{1};
    int millis_ = 0;
};

// In order; none for a collection that was declined.
std::vector<CollectionPhase> phasesOf(const CollectionScript& collection);
std::vector<BirthStage> stagesOf(const Birth& birth);

} // namespace glass
