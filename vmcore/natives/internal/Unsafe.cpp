#include "natives/Natives.h"
#include "natives/reflect/Reflection.h"
#include "runtime/Allocation.h"
#include "runtime/JavaThreads.h"
#include "runtime/Linking.h"
#include "runtime/Mirrors.h"
#include "runtime/Strings.h"
#include "runtime/Vm.h"

#include <algorithm>

namespace glass {
namespace {

// A place is an object and an offset, or null and an address in the guest's raw memory.

[[noreturn]] void fault()
{
    raise(error::Internal, "a fault occurred in an unsafe memory access operation");
}

template <typename Byte>
Byte* orFault(Byte* bytes)
{
    if (!bytes) [[unlikely]]
        fault();
    return bytes;
}

// Whether a value of this kind and size may lie there. Anything in an object may be read as a number, header and all;
// but a reference is only where one belongs, and nothing else is written over one, or over the header. So a stray
// access cannot forge a pointer, which would derail the collector.
enum class Access : u8 { ReadBytes, WriteBytes, Reference };

bool isAllowed(const Vm& vm, Ref object, u64 offset, u64 size, Access access)
{
    const Class& type = vm.classOf(object);
    const u64 end = type.isArray()
                        ? arrayHeaderSize + u64{vm.objects.arrayLength(object)} * sizeOf(type.shape.elementType)
                        : vm.heap.sizeOf(object);
    const u64 limit = access == Access::Reference ? end : alignUp(end, objectAlignment);
    if (offset > limit || size > limit - offset)
        return false;
    if (access == Access::ReadBytes || size == 0)
        return true;
    if (type.isArray())
        return offset >= arrayHeaderSize &&
               (type.shape.kind == ShapeKind::ReferenceArray ? access == Access::Reference && offset % sizeof(Ref) == 0
                                                             : access == Access::WriteBytes);

    const bool isStatic = &type == vm.known.mirror && offset >= vm.known.mirrorInstanceSize;
    const std::vector<u32>& references =
        isStatic ? mirroredClass(vm, object).shape.staticReferenceOffsets : type.shape.referenceOffsets;
    const auto next = std::partition_point(references.begin(), references.end(),
                                           [&](u32 reference) { return reference + sizeof(Ref) <= offset; });
    if (access == Access::Reference)
        return next != references.end() && *next == offset;
    const bool hitsMirroredClass = &type == vm.known.mirror && offset < vm.known.mirroredClass + sizeof(ClassId) &&
                                   offset + size > vm.known.mirroredClass;
    return offset >= instanceHeaderSize && !hitsMirroredClass && (next == references.end() || *next >= offset + size);
}

u8* inObject(const Vm& vm, Ref object, i64 offset, u64 size, Access access)
{
    if (object == Ref::Null || !isAllowed(vm, object, offset, size, access))
        fault();
    return vm.objects.address(object, static_cast<u32>(offset));
}

const u8* readable(const Vm& vm, Ref base, i64 offset, u64 size)
{
    return base != Ref::Null ? inObject(vm, base, offset, size, Access::ReadBytes)
                             : orFault(vm.host.memory().readable(offset, size));
}

u8* writable(Vm& vm, Ref base, i64 offset, u64 size)
{
    return base != Ref::Null ? inObject(vm, base, offset, size, Access::WriteBytes)
                             : orFault(vm.host.memory().writable(offset, size));
}

template <typename T>
T get(NativeCall& call, Ref, Ref base, i64 offset)
{
    if constexpr (std::is_same_v<T, Ref>)
        return loadAt<Ref>(inObject(call.vm, base, offset, sizeof(Ref), Access::Reference));
    else if constexpr (std::is_same_v<T, bool>)
        return *readable(call.vm, base, offset, 1) != 0;
    else
        return loadAt<T>(readable(call.vm, base, offset, sizeof(T)));
}

template <typename T>
void put(NativeCall& call, Ref, Ref base, i64 offset, T value)
{
    if constexpr (std::is_same_v<T, Ref>) {
        inObject(call.vm, base, offset, sizeof value, Access::Reference);
        call.vm.store(base, static_cast<u32>(offset), value);
    } else {
        storeAt(writable(call.vm, base, offset, sizeof value), value);
    }
}

// Threads switch only between bytecodes, so every access is atomic and ordered.
template <typename T>
T compareAndExchange(NativeCall& call, Ref self, Ref base, i64 offset, T expected, T value)
{
    const T found = get<T>(call, self, base, offset);
    if (found == expected)
        put<T>(call, self, base, offset, value);
    return found;
}

template <typename T>
bool compareAndSet(NativeCall& call, Ref self, Ref base, i64 offset, T expected, T value)
{
    return compareAndExchange(call, self, base, offset, expected, value) == expected;
}

void setMemory(NativeCall& call, Ref, Ref base, i64 offset, i64 size, i8 value)
{
    std::memset(writable(call.vm, base, offset, size), value, size);
}

void copyMemory(NativeCall& call, Ref, Ref source, i64 sourceOffset, Ref target, i64 targetOffset, i64 size)
{
    std::memmove(writable(call.vm, target, targetOffset, size), readable(call.vm, source, sourceOffset, size), size);
}

void copySwapMemory(NativeCall& call, Ref self, Ref source, i64 sourceOffset, Ref target, i64 targetOffset, i64 size,
                    i64 elementSize)
{
    copyMemory(call, self, source, sourceOffset, target, targetOffset, size);
    u8* const bytes = writable(call.vm, target, targetOffset, size);
    for (i64 start = 0; elementSize > 0 && start + elementSize <= size; start += elementSize)
        std::reverse(bytes + start, bytes + start + elementSize);
}

template <bool isStatic>
i64 offsetOfReflected(NativeCall& call, Ref, Ref reflected)
{
    const Field& field = reflectedField(call.vm, reflected);
    if (field.flags.isStatic() != isStatic)
        raise(error::IllegalArgument);
    return field.offset;
}

i64 offsetOfNamed(NativeCall& call, Ref, Ref mirror, Ref name)
{
    const Field* field = mirroredClass(call.vm, mirror).declaredField(modifiedUtf8Of(call.vm, name));
    if (!field)
        raise(error::Internal, utf8Of(call.vm, name));
    return field->offset;
}

Ref allocateInstance(NativeCall& call, Ref, Ref mirror)
{
    const Class& type = mirroredClass(call.vm, mirror);
    if (type.flags.isAbstract() || type.isInterface())
        raise("java/lang/InstantiationException", type.binaryName());
    if (&type == call.vm.known.mirror)
        raise("java/lang/IllegalAccessException", type.binaryName());
    initialize(call.vm, type);
    // It is how a constructor reference creates the program's objects.
    return newObject(call.vm, type, Collect::IfNeeded, type.owner());
}

i32 arrayIndexScale(NativeCall& call, Ref, Ref mirror)
{
    const Class& type = mirroredClass(call.vm, mirror);
    if (!type.isArray())
        raise(error::IllegalArgument, "not an array class");
    return static_cast<i32>(sizeOf(type.shape.elementType));
}

// `time` is nanoseconds from now, or milliseconds since 1970; 0 from now is for ever.
void park(NativeCall& call, Ref, bool isAbsolute, i64 time)
{
    constexpr i64 nanosPerMilli = 1'000'000;
    Vm& vm = call.vm;
    if (std::exchange(call.thread.permit, false) || call.stage() != 0 || isInterrupted(vm, call.thread))
        return;
    if (!isAbsolute && time == 0) {
        block(vm, Wait::Park);
    } else {
        const i64 latest = (wallTime(vm) + Schedule::longestWait) / nanosPerMilli;
        const i64 nanos = isAbsolute ? std::clamp<i64>(time, 0, latest) * nanosPerMilli - wallTime(vm) : time;
        if (nanos <= 0)
            return;
        block(vm, Wait::Park, deadlineIn(vm, nanos));
    }
    call.continueAt(1);
}

void unpark(NativeCall& call, Ref, Ref object)
{
    if (Thread* thread = object == Ref::Null ? nullptr : threadOf(call.vm, object)) {
        thread->permit = true;
        if (thread->wait == Wait::Park)
            wake(call.vm, *thread);
    }
}

} // namespace

#define BIND_ACCESS(Name, T)                                                                                           \
    unsafe.leaf("get" #Name, get<T>).leaf("get" #Name "Volatile", get<T>);                                             \
    unsafe.leaf("put" #Name, put<T>).leaf("put" #Name "Volatile", put<T>)
#define BIND_ATOMICS(Name, T)                                                                                          \
    unsafe.leaf("compareAndSet" #Name, compareAndSet<T>).leaf("compareAndExchange" #Name, compareAndExchange<T>)

void bindUnsafe(NativeTable& table)
{
    NativeClass& unsafe = table.forClass("jdk/internal/misc/Unsafe");
    BIND_ACCESS(Reference, Ref);
    BIND_ACCESS(Boolean, bool);
    BIND_ACCESS(Byte, i8);
    BIND_ACCESS(Short, i16);
    BIND_ACCESS(Char, u16);
    BIND_ACCESS(Int, i32);
    BIND_ACCESS(Long, i64);
    BIND_ACCESS(Float, float);
    BIND_ACCESS(Double, double);
    BIND_ATOMICS(Reference, Ref);
    BIND_ATOMICS(Int, i32);
    BIND_ATOMICS(Long, i64);
    unsafe.idle({"registerNatives", "loadFence", "storeFence", "fullFence", "getLoadAverage0"})
        .leaf("setMemory0", setMemory)
        .leaf("copyMemory0", copyMemory)
        .leaf("copySwapMemory0", copySwapMemory)
        .add("allocateMemory0", [](NativeCall& call, Ref, i64 size) { return call.vm.host.memory().allocate(size); })
        .add("reallocateMemory0", [](NativeCall& call, Ref, i64 address,
                                     i64 size) { return call.vm.host.memory().reallocate(address, size); })
        .add("freeMemory0",
             [](NativeCall& call, Ref, i64 address) {
                 if (!call.vm.host.memory().free(address))
                     fault();
             })
        .add("objectFieldOffset0", offsetOfReflected<false>)
        .add("staticFieldOffset0", offsetOfReflected<true>)
        .add({"objectFieldOffset1", "knownObjectFieldOffset0"}, offsetOfNamed)
        .add("staticFieldBase0", [](NativeCall& call, Ref, Ref field) { return call.vm.get<Ref>(field, "clazz"); })
        .add("arrayBaseOffset0", [](NativeCall&, Ref, Ref) { return arrayHeaderSize; })
        .add("arrayIndexScale0", arrayIndexScale)
        .add("allocateInstance", allocateInstance)
        .add("ensureClassInitialized0",
             [](NativeCall& call, Ref, Ref mirror) { initialize(call.vm, mirroredClass(call.vm, mirror)); })
        .leaf("shouldBeInitialized0",
              [](NativeCall& call, Ref, Ref mirror) {
                  return call.vm.stateOf(mirroredClass(call.vm, mirror)).status != ClassStatus::Initialized;
              })
        .add("throwException", [](NativeCall&, Ref, Ref exception) { throw GuestThrow{nonNull(exception)}; })
        .add("park", park)
        .add("unpark", unpark);
}

} // namespace glass
