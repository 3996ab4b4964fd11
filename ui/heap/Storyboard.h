// Spreads what one step did to the heap over time. A collection is atomic for the program; here its events become
// *beats*, each with one picture and one sentence, in the order in which the collector did the work.
#pragma once

#include "inspect/HeapScript.h"
#include "ui/kit/Context.h"

namespace glass {

struct Beat {
    enum class Kind : u8 {
        Opening, // the heap as the collection found it
        Phase,   // a phase, or one object's move within it
        Closing, // from the last collection, if there was one, to the present
    };

    Kind kind = Kind::Closing;
    const CollectionScript* collection = nullptr;
    CollectionPhase phase = CollectionPhase::Roots;
    // The collection's moves before `firstMove` have happened, and those up to `endMove` happen now.
    size_t firstMove = 0;
    size_t endMove = 0;
    qreal begin = 0; // in the animation's progress
    qreal end = 1;

    std::span<const ObjectMoved> moves() const
    {
        return std::span(collection->moves).subspan(firstMove, endMove - firstMove);
    }
};

class Storyboard {
public:
    explicit Storyboard(const Context& context) : context_(context) {}

    // Follows the context to its new snapshot.
    void update();

    int millis() const { return millis_; }
    const HeapView& heap() const { return *heap_; }
    const HeapScript& script() const { return *script_; }
    const std::vector<Beat>& beats() const { return beats_; }

    const Beat& beat() const;
    // How far the current beat has come, from 0 to 1.
    qreal partOfBeat() const;
    // The collection being played, or else the step's last; null if it had none.
    const CollectionScript* collection() const;
    // The picture from which the figures are taken just now.
    const HeapView& shownHeap() const;
    bool isNew(ObjectId object) const;

private:
    void add(Beat beat, int millis);
    void addYoungPhases(const CollectionScript& collection);
    void addFullPhases(const CollectionScript& collection);

    const Context& context_;
    std::shared_ptr<const HeapView> heap_ = std::make_shared<HeapView>();
    std::shared_ptr<const HeapScript> script_ = std::make_shared<HeapScript>();
    std::vector<Beat> beats_{1};
    int millis_ = 0;
};

// In order; none for a collection that was declined.
std::vector<CollectionPhase> phasesOf(const CollectionScript& collection);

} // namespace glass
