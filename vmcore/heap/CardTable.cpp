#include "heap/CardTable.h"

#include "base/Region.h"

namespace glass {

void CardTable::clean(u32 begin, u32 end) const
{
    std::fill(cards() + cardOf(begin), cards() + cardAfter(end), 0);
}

CardTable::Run CardTable::nextDirtyRun(u32 begin, u32 end) const
{
    if (begin >= end)
        return {end, end};
    u8* const last = cards() + cardAfter(end);
    u8* const from = cards() + cardOf(begin);
    auto* const first = static_cast<u8*>(std::memchr(from, Objects::dirtyCard, last - from));
    if (!first)
        return {end, end};
    const auto addressOf = [&](const u8* card) { return u32(card - cards()) * cardSize; };
    return {addressOf(first), std::min(end, addressOf(std::find(first, last, 0)))};
}

u32 CardTable::blockCovering(u32 address, u32& indexedTo, const ObjectModel& model) const
{
    while (indexedTo <= address) {
        const u32 block = indexedTo;
        indexedTo += model.sizeOf(Ref(block));
        for (u32 card = cardAfter(block); card < cardAfter(indexedTo); ++card)
            storeAt(startEntry(card), block);
    }
    return loadAt<u32>(startEntry(cardOf(address)));
}

} // namespace glass
