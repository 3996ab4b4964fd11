// What the last step changed, as places in the picture, and the values that travelled between them.
#pragma once

#include "ui/kit/Snapshot.h"

namespace glass {

// A card of the object picture: an object, or the static fields of a class.
using CardKey = std::variant<ObjectId, ClassId>;

struct Spot {
    enum class Kind : u8 { Instruction, Frame, Local, Operand, Card, Member };

    Kind kind = Kind::Instruction;
    u32 depth = 0; // of the frame
    u32 index = 0; // a pc, a local's slot, or a slot of the operand stack
    CardKey card;
    std::string member;

    static Spot instruction(u32 depth, u32 pc) { return {Kind::Instruction, depth, pc}; }
    static Spot frame(u32 depth) { return {Kind::Frame, depth}; }
    static Spot local(u32 depth, u32 slot) { return {Kind::Local, depth, slot}; }
    static Spot operand(u32 depth, u32 slot) { return {Kind::Operand, depth, slot}; }
    static Spot of(CardKey card) { return {.kind = Kind::Card, .card = card}; }
    static Spot of(CardKey card, std::string member) { return {Kind::Member, 0, 0, card, std::move(member)}; }

    bool operator==(const Spot&) const = default;
};

struct Changes {
    struct Trip {
        Spot from;
        Spot to;
        ValueView value;
    };
    struct Popped {
        Spot place;
        ValueView value;
    };

    std::vector<Spot> written;
    std::vector<Spot> differences; // from before a step over or a run
    std::vector<Trip> moves;
    std::vector<Popped> popped; // from a frame that is still there
    QString formula;

    bool wrote(const Spot& place) const
    {
        return std::ranges::count(written, place) + std::ranges::count(differences, place) != 0;
    }
    // What was written, and then what was read.
    std::vector<Spot> touched() const;
    bool isDestination(const Spot& place) const { return std::ranges::count(moves, place, &Trip::to) != 0; }
};

Changes changesIn(const Snapshot& snapshot);

// The variables, fields and elements that differ between two pictures of one run, and the objects that are new.
std::vector<Spot> differencesBetween(const ExecutionView& before, const ExecutionView& after);

// How many slots a value fills.
inline u32 slotsOf(const ValueView& value)
{
    return std::max(slotsOf(value.type), 1U);
}

} // namespace glass
