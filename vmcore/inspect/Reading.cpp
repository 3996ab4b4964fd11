#include "inspect/Reading.h"

#include "base/Text.h"
#include "classfile/Descriptor.h"
#include "classfile/Instruction.h"
#include "inspect/ObjectView.h"
#include "runtime/Strings.h"

namespace glass {
namespace {

constexpr u32 literalLength = 60;

Value jdkField(const Vm& vm, Ref object, std::string_view name, BasicType type)
{
    if (object == Ref::Null)
        return {type, {}};
    for (const Class* owner = &vm.classOf(object); owner; owner = owner->superclass) {
        const Field* field = owner->isOwn ? nullptr : owner->declaredField(name);
        if (field && !field->flags.isStatic() && slotsOf(field->type) == 1 &&
            (field->type == BasicType::Reference) == (type == BasicType::Reference))
            return vm.load(object, field->offset, field->type);
    }
    return {type, {}};
}

u32 callSiteKey(const Method& method, u16 pc)
{
    return method.index() << 16 | pc;
}

bool isDirect(const Resolution& resolution)
{
    return resolution.state == Resolution::State::Direct;
}

} // namespace

std::string readableName(std::string_view name)
{
    return toUtf8(toUtf16(name));
}

std::string readableClass(std::string_view internalName)
{
    return simpleName(readableName(prettyClassName(internalName)));
}

std::string readableType(std::string_view descriptor)
{
    return simpleName(readableName(prettyType(descriptor)));
}

std::string readableParameters(std::string_view descriptor)
{
    std::string text;
    for (const std::string_view parameter : MethodDescriptor(descriptor))
        text += (text.empty() ? "" : ", ") + readableType(parameter);
    return text;
}

bool isProgramClass(const Vm& vm, const Class& type)
{
    const Loader::Kind loader = vm.loader(type.loader).kind;
    return type.isOwn || (type.isHidden && (loader == Loader::Kind::Application || loader == Loader::Kind::Custom));
}

ValueView viewOf(const Vm& vm, Value value)
{
    switch (value.type) {
    case BasicType::Reference: return ValueView::reference(labelOf(vm, value.slot.as<Ref>()));
    case BasicType::Long:
    case BasicType::Double: return ValueView::primitive(value.type, value.slot.as<i64>());
    default: return ValueView::primitive(value.type, value.slot.as<i32>());
    }
}

HandlerView viewOf(const ExceptionHandler& handler, const ConstantPool& pool)
{
    return {handler.startPc, handler.endPc, handler.handlerPc,
            handler.catchType == 0 ? "" : readableClass(pool.className(handler.catchType))};
}

Ref jdkReference(const Vm& vm, Ref object, std::string_view field)
{
    return jdkField(vm, object, field, BasicType::Reference).slot.as<Ref>();
}

i32 jdkInt(const Vm& vm, Ref object, std::string_view field)
{
    return jdkField(vm, object, field, BasicType::Int).slot.as<i32>();
}

u32 elementCount(const Vm& vm, Ref array)
{
    return array != Ref::Null && vm.classOf(array).isArray() ? vm.heap.objects().arrayLength(array) : 0;
}

Value elementOf(const Vm& vm, Ref array, u32 index)
{
    if (index >= elementCount(vm, array))
        return Ref::Null;
    const BasicType type = vm.classOf(array).shape.elementType;
    return vm.load(array, arrayHeaderSize + index * sizeOf(type), type);
}

std::string literalOfString(const Vm& vm, Ref string)
{
    // A String that awaits its constructor has no array yet.
    if (string == Ref::Null || &vm.classOf(string) != vm.known.string || jdkReference(vm, string, "value") == Ref::Null)
        return {};
    return stringLiteral(utf16Of(vm, string, literalLength + 1), literalLength);
}

std::vector<const Frame*> methodFrames(const Thread& thread)
{
    std::vector<const Frame*> frames;
    frames.reserve(thread.stack.depth());
    for (const Frame& frame : thread.stack.frames())
        if (!frame.isTask())
            frames.push_back(&frame);
    return frames;
}

FrameSlots slotsOf(const Thread& thread, const Frame& frame)
{
    FrameSlots result;
    if (!frame.isBytecode())
        return result;
    const Method& method = *frame.method;
    const Slot* locals = thread.stack.slotsOf(frame);
    const Slot* stack = locals + method.localSlots();
    const FrameShape shape = method.slotMap().at(frame.pc, &locals->bits, &stack->bits);
    for (u32 slot = 0; slot < method.info->code.maxLocals; ++slot)
        result.locals.push_back({shape.local(slot), locals[slot]});

    // The arguments that a caller pushed have become its callee's first locals.
    size_t depth = shape.stack().size();
    if (&frame != &thread.stack.top())
        depth = std::min<size_t>(depth, thread.stack.slotsOf((&frame)[1]) - stack);
    for (size_t slot = 0; slot < depth; ++slot)
        if (shape.stack()[slot] != SlotKind::SecondHalf)
            result.stack.push_back({shape.stack()[slot], stack[slot]});
    return result;
}

bool isLinked(const Vm& vm, const Method& method, u16 pc)
{
    const RuntimeConstantPool& pool = *vm.stateOf(*method.owner).constants;
    const Instruction instruction = decodeAt(method.info->code.bytes, pc);
    if (instruction.general != Opcode::invokedynamic)
        return instruction.index < pool.entries.size() && isDirect(pool.entries[instruction.index]);
    const auto site = pool.callSites.find(callSiteKey(method, pc));
    return site != pool.callSites.end() && isDirect(site->second);
}

std::vector<bool> resolvedConstants(const Vm& vm, const Class& type)
{
    const RuntimeConstantPool& pool = *vm.stateOf(type).constants;
    std::vector<bool> resolved(type.file->pool.size());
    for (size_t index = 0; index < std::min(pool.entries.size(), resolved.size()); ++index)
        resolved[index] = isDirect(pool.entries[index]);
    for (const auto& [key, site] : pool.callSites)
        if (isDirect(site))
            resolved[decodeAt(type.methods[key >> 16].info->code.bytes, key & 0xFFFF).index] = true;
    return resolved;
}

bool needsResolution(ConstantTag tag)
{
    return tag >= ConstantTag::Class && tag != ConstantTag::NameAndType;
}

} // namespace glass
