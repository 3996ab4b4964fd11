// How a machine is watched. An observer may read the machine during an event, and must not change it.
#pragma once

#include "events/HeapEvents.h"
#include "events/RuntimeEvents.h"

#include <variant>

namespace glass {

using Event = std::variant<InstructionBegun, MethodEntered, MethodExited, ExceptionThrown, ExceptionCaught,
                           ObjectAllocated, CollectionBoundary, ObjectMoved, ObjectFreed, CollectorWorked,
                           LoaderConsulted, ClassPhaseEnded, ThreadChanged>;

// A set of event types.
class EventTypes {
public:
    template <typename... Types>
    static constexpr EventTypes of()
    {
        return EventTypes((0U | ... | (1U << Event(Types{}).index())));
    }
    static constexpr EventTypes all() { return EventTypes(~0U); }

    constexpr EventTypes() = default;
    constexpr EventTypes operator|(EventTypes other) const { return EventTypes(bits_ | other.bits_); }
    constexpr bool contains(const Event& event) const { return (bits_ >> event.index() & 1) != 0; }
    constexpr bool overlaps(EventTypes other) const { return (bits_ & other.bits_) != 0; }

private:
    constexpr explicit EventTypes(u32 bits) : bits_(bits) {}
    u32 bits_ = 0;
};

// Own: the program's own instructions, calls and objects, every collection, and the classes that it causes to load.
enum class Scope : u8 { Own, All };

class Observer {
public:
    virtual ~Observer() = default;
    virtual void observe(const Event& event) = 0;
    // Asked ahead of each InstructionBegun. If it says yes, the machine stops with the instruction not yet begun, and
    // asks again when it is next run.
    virtual bool stopsBefore(const InstructionBegun&) { return false; }
};

// Carries events from a machine to its observer. With nobody listening, an event costs one test of a bit.
class EventBus {
public:
    void attach(Observer& observer, EventTypes types, Scope scope)
    {
        observer_ = &observer;
        types_ = types;
        scope_ = scope;
    }
    void detach() { *this = {}; }

    Observer* observer() const { return observer_; }
    Scope scope() const { return scope_; }
    // Whose the event now being sent is, so that an observer of Scope::All can tell what Scope::Own would have heard.
    Owner subject() const { return subject_; }

    template <typename... Types>
    bool wants(Owner subject = Owner::Program) const
    {
        constexpr EventTypes asked = EventTypes::of<Types...>();
        return types_.overlaps(asked) && (subject == Owner::Program || scope_ == Scope::All);
    }

    template <typename Type>
    void send(const Type& event, Owner subject = Owner::Program) const
    {
        if (wants<Type>(subject)) [[unlikely]] {
            subject_ = subject;
            observer_->observe(event);
        }
    }

private:
    Observer* observer_ = nullptr;
    EventTypes types_;
    Scope scope_ = Scope::Own;
    mutable Owner subject_ = Owner::Program;
};

} // namespace glass
