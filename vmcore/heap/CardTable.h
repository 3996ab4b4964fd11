// The remembered set. A young collection must find the tenured objects that point into the young generation without
// reading them all, so every reference store dirties a card, the 512 bytes around it. A second table gives the
// start of the object that covers each card's first byte. It is filled in on demand, so allocation pays nothing.
#pragma once

#include "heap/HeapState.h"
#include "heap/ObjectModel.h"

namespace glass {

class CardTable {
public:
    static constexpr u32 cardSize = 1U << Objects::cardShift;

    explicit CardTable(Objects objects) : base_(objects.base()) {}

    static u32 cardOf(u32 address) { return address >> Objects::cardShift; }
    static u32 cardAfter(u32 end) { return cardOf(end + cardSize - 1); }

    bool isDirty(u32 address) const { return cards()[cardOf(address)] == Objects::dirtyCard; }
    void clean(u32 begin, u32 end) const;

    // The first run of dirty cards from `begin`, which starts a card, cut off at `end`. It is empty if there is none.
    struct Run {
        u32 begin;
        u32 end;
    };
    Run nextDirtyRun(u32 begin, u32 end) const;

    // The start of the block that covers `address`, which starts a card. Extends the index as far as it must.
    u32 blockCovering(u32 address, u32& indexedTo, const ObjectModel& model) const;

private:
    u8* cards() const { return base_ + Objects::cardTable; }
    u8* startEntry(u32 card) const { return base_ + Objects::objectStartTable + u64{card} * sizeof(u32); }

    u8* base_;
};

} // namespace glass
