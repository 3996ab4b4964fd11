#include "inspect/ClassLife.h"

#include "base/Text.h"
#include "classfile/Instruction.h"
#include "inspect/CodeView.h"
#include "inspect/Reading.h"

#include "runtime/Resolution.h"
#include "runtime/Strings.h"

#include <algorithm>

namespace glass {
namespace {

constexpr size_t staticLimit = 48;
constexpr size_t lifelineLimit = 2;
constexpr size_t pathsTried = 256;

ValueView preparedValueOf(const Vm& vm, const Field& field)
{
    if (field.info->constantValue == 0)
        return viewOf(vm, Value(field.type, {}));
    const ConstantPool& pool = field.owner->file->pool;
    const u16 index = field.info->constantValue;
    if (field.type == BasicType::Reference)
        return viewOf(vm, vm.at(resolutionOf(vm, *field.owner, index).object));
    return ValueView::primitive(field.type, pool.tag(index) == ConstantTag::Integer ? pool.intValue(index)
                                                                                    : i64(pool.numberBits(index)));
}

std::optional<PassiveUse> passiveUseAt(const Vm& vm, const Moment& moment)
{
    const Method* method = vm.findMethod(moment.method);
    if (!method)
        return std::nullopt;
    const Instruction instruction = decodeAt(method->info->code.bytes, moment.pc);
    const Resolution resolution = resolutionOf(vm, *method->owner, instruction.index);
    const CauseView cause = inspectCause(vm, moment);
    using enum PassiveUse::Kind;
    switch (instruction.general) {
    case Opcode::ldc: return PassiveUse{ClassLiteral, cause};
    case Opcode::checkcast:
    case Opcode::instanceof: return PassiveUse{TypeTest, cause};
    case Opcode::getstatic:
    case Opcode::putstatic: return PassiveUse{Inherited, cause, readableClass(resolution.field->owner->name)};
    case Opcode::invokestatic: return PassiveUse{Inherited, cause, readableClass(resolution.method->owner->name)};
    default: return PassiveUse{Array, cause};
    }
}

// A supertype is loaded before the class that needs it exists.
std::string firstSubtypeOf(const Vm& vm, const Class& type)
{
    for (const ClassState& state : std::span(vm.classes).subspan(raw(type.id)))
        if (state.type->superclass == &type || std::ranges::count(state.type->interfaces, &type) != 0)
            return readableClass(state.type->name);
    return {};
}

void readHistory(const Vm& vm, const Class& type, const History& history, ClassLife& life)
{
    for (size_t index = 0; index < life.causes.size(); ++index)
        if (const std::optional<Moment>& moment = history.moments[index])
            life.causes[index] = inspectCause(vm, *moment);
    std::optional<CauseView>& load = life.causes[raw(Milestone::Load)];
    if (load && load->kind == CauseView::Kind::Subtype)
        load->action = firstSubtypeOf(vm, type);
    if (load && load->kind == CauseView::Kind::Call && !life[Milestone::BeginInitializing])
        life.passiveUses.push_back({PassiveUse::Kind::OnlyLoaded, *load});
    for (const Moment& moment : history.passiveUses)
        if (const std::optional<PassiveUse> use = passiveUseAt(vm, moment))
            life.passiveUses.push_back(*use);
}

// The objects that keep a loader alive, by the collector's rule (heap/LoaderLiveness.h).
bool belongsTo(const Vm& vm, Ref object, LoaderId loader)
{
    const Class& type = vm.classOf(object);
    if (type.loader == loader || object == vm.at(vm.loader(loader).object))
        return true;
    const ClassId mirrored =
        &type == vm.known.mirror ? vm.objects.get<ClassId>(object, vm.known.mirroredClass) : ClassId::None;
    return mirrored != ClassId::None && vm.type(mirrored).loader == loader;
}

// Where paths from outside first enter what belongs to the loader. What its own classes hold does not pin it.
std::vector<Ref> entriesInto(const Vm& vm, const Reachability& reachability, LoaderId loader)
{
    std::set<Ref> held;
    for (const Handle handle : *vm.loader(loader).handles)
        held.insert(vm.at(handle));
    std::vector<Ref> entries;
    size_t tried = 0;
    const auto tryObject = [&](Ref object, u32) {
        if (tried == pathsTried || entries.size() == lifelineLimit || !belongsTo(vm, object, loader) ||
            reachability.of(object) < Reachable::Softly)
            return;
        ++tried;
        const Reachability::Path path = reachability.pathTo(object);
        if (path.root == RootKind::LoaderData && held.contains(path.objects.front()))
            return;
        const Ref entry = *std::ranges::find_if(path.objects, [&](Ref each) { return belongsTo(vm, each, loader); });
        if (std::ranges::count(entries, entry) == 0)
            entries.push_back(entry);
    };
    for (const Space& space : spacesOf(vm.heap))
        forEachObject(vm.heap, space, tryObject);
    return entries;
}

Pins pinsOf(const Vm& vm, LoaderId id, bool hurried)
{
    using enum Pins::Kind;
    const Loader& loader = vm.loader(id);
    if (loader.isBuiltIn() || !loader.isAlive)
        return {loader.isAlive ? BuiltInLoader : Unloaded};
    for (const auto& [threadId, thread] : vm.threads)
        for (const Frame* frame : methodFrames(thread))
            if (frame->method->owner->loader == id)
                return {RunningCode, nameOf(inspectMethod(vm, frame->method->id))};
    if (hurried)
        return {NotTraced};
    const Reachability reachability(vm.heap);
    if (reachability.of(vm.at(loader.object)) < glass::Reachable::Softly)
        return {Nothing};
    Pins pins{Reachable};
    for (const Ref entry : entriesInto(vm, reachability, id))
        pins.lifelines.push_back(lifelineOf(vm, reachability, entry));
    return pins;
}

} // namespace

StaticFields inspectStatics(const Vm& vm, ClassId id)
{
    const Class& type = vm.type(id);
    StaticFields statics;
    for (const Field& field : type.fields) {
        if (!field.info || !field.flags.isStatic() || ++statics.count > staticLimit)
            continue;
        StaticView& view = statics.fields.emplace_back(readableName(field.name), readableType(field.descriptor),
                                                       field.offset, field.info->constantValue != 0);
        if (vm.stateOf(type).status >= ClassStatus::Prepared) {
            view.prepared = preparedValueOf(vm, field);
            view.value = viewOf(vm, vm.getStatic(field));
        }
    }
    return statics;
}

ClassLife inspectLife(const Vm& vm, ClassId id, bool hurried)
{
    const Class& type = vm.type(id);
    const ClassState& state = vm.stateOf(type);
    ClassLife life{.loadedByBoot = !state.history,
                   .trusted = type.isTrusted,
                   .hasInitializer = type.declaredMethod("<clinit>") != nullptr,
                   .statics = inspectStatics(vm, id),
                   .pins = pinsOf(vm, type.loader, hurried)};
    if (state.history)
        readHistory(vm, type, *state.history, life);
    if (state.failure != Handle::None)
        life.failure = toUtf8(utf16Of(vm, jdkReference(vm, vm.at(state.failure), "detailMessage"), 200));
    if (type.file) {
        const std::vector<bool> resolved = resolvedConstants(vm, type);
        for (u32 index = 1; index < resolved.size(); ++index)
            life.references += needsResolution(type.file->pool.tag(index)) ? 1 : 0;
        life.resolvedReferences = u32(std::ranges::count(resolved, true));
    }
    return life;
}

} // namespace glass
