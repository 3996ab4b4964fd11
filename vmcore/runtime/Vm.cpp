#include "runtime/Vm.h"

#include "runtime/VmRoots.h"

namespace glass {

Vm::Vm(VmOptions vmOptions, std::shared_ptr<Outside> outside, const NativeTable& natives)
    : options(std::move(vmOptions)), natives(natives), host(std::move(outside)),
      roots(std::make_unique<VmRoots>(*this)), heap(options.heap, shapes, *roots, events), objects(heap.objects())
{
}

Vm::~Vm() = default;

bool Vm::inSystemFrame() const
{
    const auto current = threads.find(schedule.current);
    return current == threads.end() || current->second.stack.top().has(Frame::System);
}

const Method& Vm::method(MethodId id) const
{
    const Method* found = findMethod(id);
    check(found != nullptr, "a method's id names one that is loaded");
    return *found;
}

Handle Vm::newHandle(LoaderId owner, Ref object)
{
    auto handle = static_cast<Handle>(handles.size());
    if (freeHandles.empty()) {
        handles.push_back(object);
    } else {
        handle = freeHandles.back();
        freeHandles.pop_back();
        handles[raw(handle)] = object;
    }
    loader(owner).handles.edit().push_back(handle);
    return handle;
}

Value Vm::load(Ref object, u32 offset, BasicType type) const
{
    return visitType(type, [&]<typename T>(T) { return Value(objects.get<T>(object, offset)); });
}

void Vm::store(Ref object, u32 offset, Value value)
{
    visitType(value.type, [&]<typename T>(T) { objects.put(object, offset, value.slot.as<T>()); });
    if (value.type == BasicType::Reference)
        objects.markCard(classOf(object).isArray() ? raw(object) + offset : raw(object));
}

Value Vm::getStatic(const Field& field) const
{
    return load(at(field.owner->mirror), field.offset, field.type);
}

void Vm::setStatic(const Field& field, Value value)
{
    store(at(field.owner->mirror), field.offset, {field.type, value.slot});
}

i32 Vm::identityHashOf(Ref object)
{
    MarkWord mark = objects.mark(object);
    while (mark.hash() == 0) {
        mark = mark.withHash(static_cast<u32>(identityHashes.next()));
        objects.setMark(object, mark);
    }
    return static_cast<i32>(mark.hash());
}

u32 Vm::offsetOf(Ref object, std::string_view name, BasicType type) const
{
    const Field& field = classOf(nonNull(object)).field(name);
    check(field.type == type && !field.flags.isStatic(), "a JDK field has the type that the VM takes it for");
    return field.offset;
}

} // namespace glass
