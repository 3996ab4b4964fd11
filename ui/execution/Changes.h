// What the last step changed, as places in the picture, and the values that travelled between them.
#pragma once

#include "ui/kit/Snapshot.h"

namespace glass {

// A card of the object picture: an object, or the static fields of a class.
using CardKey = std::variant<ObjectId, ClassId>;

struct Place {
    enum class Kind : u8 { Instruction, Frame, Local, Operand, Card, Member };

    Kind kind = Kind::Instruction;
    u32 depth = 0; // of the frame
    u32 index = 0; // a pc, a local's slot, or a slot of the operand stack
    CardKey card;
    std::string member;

    static Place instruction(u32 depth, u32 pc) { return {Kind::Instruction, depth, pc}; }
    static Place frame(u32 depth) { return {Kind::Frame, depth}; }
    static Place local(u32 depth, u32 slot) { return {Kind::Local, depth, slot}; }
    static Place operand(u32 depth, u32 slot) { return {Kind::Operand, depth, slot}; }
    static Place of(CardKey card) { return {.kind = Kind::Card, .card = card}; }
    static Place of(CardKey card, std::string member) { return {Kind::Member, 0, 0, card, std::move(member)}; }

    bool operator==(const Place&) const = default;
};

struct Changes {
    struct Move {
        Place from;
        Place to;
        ValueView value;
    };
    struct Popped {
        Place place;
        ValueView value;
    };

    std::vector<Place> written;
    std::vector<Place> differences; // from before a step over or a run
std::vector<Move> moves;
    std::vector<Popped> popped; // from a frame that is still there
    QString formula;

    bool wrote(const Place& place) const { return std::ranges::count(written, place) + std::ranges::count(differences, place) != 0; }
    // What was written, and then what was read.
    std::vector<Place> touched() const;
    bool isDestination(const Place& place) const { return std::ranges::count(moves, place, &Move::to) != 0; }
};

Changes changesIn(const Snapshot& snapshot);

// The variables, fields and elements that differ between two pictures of one run, and the objects that are new.
std::vector<Place> differencesBetween(const ExecutionView& before, const ExecutionView& after);

// How many slots a value fills.
inline u32 slotsOf(const ValueView& value)
{
    return std::max(slotsOf(value.type), 1U);
}

} // namespace glass
