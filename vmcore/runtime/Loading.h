// Creation and loading (JVMS 5.3). Anything here that involves a loader other than the bootstrap loader may throw
// Suspended, because such a loader is Java code.
#pragma once

#include "runtime/Class.h"
#include "runtime/History.h"
#include "runtime/NativeCall.h"

namespace glass {

// A class of the bootstrap loader, by internal name; the first takes array classes too. They never suspend.
const Class& bootClass(Vm& vm, std::string_view name);
const Class* findBootClass(Vm& vm, std::string_view name);

// A class for which `loader` is already an initiating loader.
const Class* findLoadedClass(const Vm& vm, LoaderId loader, std::string_view name);

// Who wants a class, which decides how failure is reported.
struct LoadRequest {
    bool byName = false;      // ClassNotFoundException instead of NoClassDefFoundError
    bool asSupertype = false; // a second such request for one class is a ClassCircularityError
    // The constant pool entry that must remember a failure (JVMS 5.4.3), if any.
    ClassId referrer = ClassId::None;
    u16 constant = 0;
    bool quiet = false;               // the failure is only remembered
    ClassId verified = ClassId::None; // the class whose verification needs it
};

// The VM's own request for this class (an internal name), if the current thread is waiting for the answer to one.
std::optional<LoadRequest> pendingRequest(const Vm& vm, std::string_view name);

// The class or array class that `loader` means by an internal name.
const Class& loadClass(Vm& vm, LoaderId loader, std::string_view name, LoadRequest request = {});
// The same for a field descriptor or V.
const Class& loadType(Vm& vm, LoaderId loader, std::string_view descriptor);

const Class& arrayClassOf(Vm& vm, const Class& component);
const Class& primitiveClass(const Vm& vm, BasicType type);
const Class& primitiveArrayClass(const Vm& vm, BasicType element);

// The id of a java.lang.ClassLoader, given on first sight; null is the bootstrap loader.
LoaderId loaderIdOf(Vm& vm, Ref loader);

} // namespace glass
