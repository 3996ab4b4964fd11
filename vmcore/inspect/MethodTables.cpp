#include "inspect/MethodTables.h"

#include "classfile/Instruction.h"
#include "inspect/Reading.h"
#include "inspect/ThreadView.h"
#include "runtime/Resolution.h"
#include "runtime/Selection.h"

#include <algorithm>

namespace glass {
namespace {

constexpr size_t columnLimit = 3;
constexpr size_t rowLimit = 300;

using Cell = MethodTables::Cell;

bool isNamesake(const Method& one, const Method& other)
{
    return one.name == other.name && one.descriptor == other.descriptor;
}

// Null where selection fails: the method is abstract, or defaults conflict.
const Method* trySelect(const Class& receiver, const Method& resolved)
{
    try {
        return &selectMethod(receiver, resolved);
    } catch (const GuestException&) {
        return nullptr;
    }
}

// A slot of the virtual method table, which every subclass keeps at the same index.
struct TableSlot {
    const Method* method;
    const Class* since;
};

// Each class adds the methods that override nothing, and then those that it has only from its interfaces.
std::vector<TableSlot> tableOf(const Class& type)
{
    std::vector<TableSlot> slots;
    std::unordered_multimap<std::string_view, const Method*> byName;
    const auto add = [&](const Class& owner, const Method& method) {
        const auto [first, last] = byName.equal_range(method.name);
        const bool hasSlot = std::any_of(first, last, [&](const auto& entry) {
            return isNamesake(method, *entry.second) && canOverride(method, *entry.second);
        });
        if (needsSelection(method) && !hasSlot) {
            slots.push_back({&method, &owner});
            byName.emplace(method.name, &method);
        }
    };
    for (const Class* ancestor : type.ancestry) {
        for (const Method& method : ancestor->methods)
            add(*ancestor, method);
        for (const Class* interface : ancestor->allInterfaces)
            for (const Method& method : interface->methods)
                if (!ancestor->findMethod(method.name, method.descriptor))
                    add(*ancestor, method);
    }
    return slots;
}

Cell cellOf(const Class& type, const TableSlot& slot)
{
    using enum Cell::Kind;
    if (!type.isAssignableTo(*slot.since))
        return {};
    const Method* selected = trySelect(type, *slot.method);
    if (!selected)
        return {Abstract};
    const Cell::Kind kind =
        selected->owner->isInterface() ? Default
        : selected->owner != &type     ? Inherited
        : selected == slot.method || (slot.since->isInterface() && !type.superclass->isAssignableTo(*slot.since))
            ? Declared
            : Overriding;
    return {kind, readableClass(selected->owner->name)};
}

MethodTables::Lookup lookupOf(const Vm& vm, const VirtualCall& call)
{
    const Class& receiver = vm.type(call.receiver);
    const Class& owner = *vm.method(call.selected).owner;
    MethodTables::Lookup lookup{.throughInterface = call.throughInterface,
                                .receiver = objectName(readableClass(receiver.name), call.object),
                                .resolved = signatureOf(inspectMethod(vm, call.resolved)),
                                .selected = signatureOf(inspectMethod(vm, call.selected)),
                                .owner = readableClass(owner.name),
                                .isDefault = owner.isInterface()};
    if (needsSelection(vm.method(call.resolved)))
        for (const Class* type = &receiver; type && type != &owner; type = type->superclass)
            lookup.missed.push_back(readableClass(type->name));
    return lookup;
}

// Whether a call of this method goes through the slot.
bool leadsTo(const Method& resolved, bool throughInterface, const TableSlot& slot)
{
    if (throughInterface && resolved.owner->isInterface())
        return slot.since->isInterface() && slot.method == &resolved;
    return !slot.since->isInterface() && isNamesake(resolved, *slot.method) && canOverride(resolved, *slot.method);
}

} // namespace

std::optional<VirtualCall> callOfTopFrame(const Vm& vm, ThreadId id)
{
    const auto thread = vm.threads.find(id);
    if (thread == vm.threads.end() || thread->second.stack.depth() < 2)
        return std::nullopt;
    const Stack& stack = thread->second.stack;
    const Frame& callee = stack.top();
    const Frame& caller = stack.frames()[stack.depth() - 2];
    if (!caller.isBytecode() || !callee.isBytecode() || callee.method->flags.isStatic())
        return std::nullopt;
    const Instruction call = decodeAt(caller.method->info->code.bytes, caller.pc);
    if (call.general != Opcode::invokevirtual && call.general != Opcode::invokeinterface)
        return std::nullopt;
    const Resolution resolution = resolutionOf(vm, *caller.method->owner, call.index);
    // Bytecode may store something else over `this`.
    const TypedSlot self = slotsOf(thread->second, callee).locals.front();
    if (resolution.state != Resolution::State::Direct || !isNamesake(*resolution.method, *callee.method) ||
        self.kind != SlotKind::Reference || !vm.isInstance(self.slot.as<Ref>(), *callee.method->owner))
        return std::nullopt;
    const Ref receiver = self.slot.as<Ref>();
    return VirtualCall{vm.classOf(receiver).id, resolution.method->id, callee.method->id, vm.objects.idOf(receiver),
                       call.general == Opcode::invokeinterface};
}

MethodTables inspectTables(const Vm& vm, ClassId id, const std::optional<VirtualCall>& call)
{
    const Class& type = vm.type(id);
    MethodTables tables;
    if (type.isInterface())
        return tables;
    const auto shown = std::span(type.ancestry).last(std::min(columnLimit, type.ancestry.size()));
    for (const Class* ancestor : shown)
        tables.columns.push_back({ancestor->id, readableClass(ancestor->name)});
    if (call && call->receiver == id)
        tables.lookup = lookupOf(vm, *call);

    const auto addRow = [&](const TableSlot& slot, u32 index) {
        if (++tables.rowCount > rowLimit)
            return;
        if (call && tables.lookup && leadsTo(vm.method(call->resolved), call->throughInterface, slot))
            tables.lookup->row = tables.rows.size();
        MethodTables::Row& row = tables.rows.emplace_back(
            slot.since->isInterface() ? readableClass(slot.since->name) : "", index,
            readableName(slot.method->name) + '(' + readableParameters(slot.method->descriptor) + ')',
            slot.since == vm.known.object);
        for (const Class* ancestor : shown)
            row.cells.push_back(cellOf(*ancestor, slot));
    };
    u32 index = 0;
    for (const TableSlot& slot : tableOf(type))
        addRow(slot, index++);
    for (const Class* interface : type.allInterfaces) {
        index = 0;
        for (const Method& method : interface->methods)
            if (needsSelection(method))
                addRow({&method, interface}, index++);
    }
    return tables;
}

} // namespace glass
