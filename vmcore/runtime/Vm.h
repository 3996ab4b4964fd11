// The run-time data areas of one virtual machine (JVMS 2.5). It is data: the JVMS's procedures are functions over it,
// one header for each, and the engine is what makes it go.
#pragma once

#include "base/Check.h"
#include "events/Observer.h"
#include "heap/Heap.h"
#include "host/Host.h"
#include "runtime/ClassState.h"
#include "runtime/GuestException.h"
#include "runtime/Known.h"
#include "runtime/Monitors.h"
#include "runtime/Scheduler.h"
#include "runtime/StringTable.h"
#include "runtime/VmOptions.h"

namespace glass {

class NativeTable;
class VmRoots;

// Everything but the heap and the host that a checkpoint must hold. Copying it is all it takes.
struct VmState {
    Step steps = 0; // instructions begun since the boot ended; during the boot, since it began
    bool booted = false;
    bool mainFailed = false;
    bool shuttingDown = false; // the last non-daemon thread has ended
    std::optional<i32> exitStatus;

    std::vector<ClassState> classes;         // by ClassId; entry 0 is empty
    ShapeTable shapes;                       // by ClassId, for the heap
    Cow<std::vector<const Method*>> methods; // by MethodId
    std::vector<Loader> loaders;             // by LoaderId
    Cow<std::vector<Module>> modules;        // by ModuleId
    Cow<std::map<std::string, std::vector<LoaderConstraint>, std::less<>>> constraints;
    DelegationPath lastRequest; // the latest that the program caused
    u32 hiddenClasses = 0;
    u64 metaspaceUsed = 0;
    u64 metaspaceThreshold = 21 * MiB; // for the next collection; HotSpot's MetaspaceSize

    std::vector<Ref> handles; // by Handle
    std::vector<Handle> freeHandles;
    StringTable strings;
    Known known;

    std::map<ThreadId, Thread> threads; // those alive
    Schedule schedule;
    MonitorTable monitors;
    Random identityHashes;
};

struct Vm : VmState {
    Vm(VmOptions options, std::shared_ptr<Outside> outside, const NativeTable& natives);
    ~Vm();

    const VmOptions options;
    const NativeTable& natives;
    EventBus events;
    Host host;
    const std::unique_ptr<VmRoots> roots;
    Heap heap;
    const Objects objects;   // the heap's memory
    std::vector<Ref> rooted; // see Rooted; empty between steps

    // The step to which an event sent now belongs.
    Step eventStep() const { return steps == 0 ? 0 : steps - 1; }

    Thread& thread() { return thread(schedule.current); }
    const Thread& thread() const { return thread(schedule.current); }
    Thread& thread(ThreadId id) { return threads.at(id); }
    const Thread& thread(ThreadId id) const { return threads.at(id); }
    // Whether the VM is working for itself rather than for the program.
    bool inSystemFrame() const;

    const Class& type(ClassId id) const
    {
        check(raw(id) - 1 < classes.size() - 1, "an object's header names a class");
        return *classes[raw(id)].type;
    }
    const Class& classOf(Ref object) const { return type(objects.classOf(object)); }
    bool isInstance(Ref object, const Class& of) const
    {
        return object != Ref::Null && classOf(object).isAssignableTo(of);
    }
    ClassState& stateOf(const Class& type) { return classes[raw(type.id)]; }
    const ClassState& stateOf(const Class& type) const { return classes[raw(type.id)]; }
    // Null once its class has been unloaded.
    const Method* findMethod(MethodId id) const { return raw(id) < methods->size() ? (*methods)[raw(id)] : nullptr; }
    const Method& method(MethodId id) const;
    Loader& loader(LoaderId id) { return loaders[raw(id)]; }
    const Loader& loader(LoaderId id) const { return loaders[raw(id)]; }

    Ref at(Handle handle) const { return handles[raw(handle)]; }
    // Keeps `object` alive for as long as the loader lives.
    Handle newHandle(LoaderId owner, Ref object);

    // A field of a JDK object, by name: for natives that are not hot. T is as for basicTypeOf.
    template <typename T>
    T get(Ref object, std::string_view field) const
    {
        return objects.get<T>(object, offsetOf(object, field, basicTypeOf<T>()));
    }
    template <typename T>
    void set(Ref object, std::string_view field, T value)
    {
        store(object, offsetOf(object, field, basicTypeOf<T>()), value);
    }
    bool hasField(Ref object, std::string_view field) const { return classOf(object).jdkField(field) != nullptr; }

    // A field or element whose type is known only at run time.
    Value load(Ref object, u32 offset, BasicType type) const;
    void store(Ref object, u32 offset, Value value);
    Value getStatic(const Field& field) const;
    void setStatic(const Field& field, Value value);

    // Object.hashCode, assigned on first request.
    i32 identityHashOf(Ref object);

private:
    u32 offsetOf(Ref object, std::string_view field, BasicType type) const;
};

} // namespace glass
