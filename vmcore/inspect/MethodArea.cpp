#include "inspect/MethodArea.h"

#include "classfile/Disassembler.h"
#include "inspect/CodeView.h"
#include "inspect/LoaderView.h"
#include "inspect/Reading.h"
#include "runtime/Resolution.h"

#include <algorithm>
#include <numeric>

namespace glass {
namespace {

constexpr size_t entryLimit = 1200;
constexpr size_t siteLimit = 64;
constexpr size_t argumentLimit = 4;

// With attributes_count (JVMS 4.7).
u32 bytesOf(const Attributes& attributes)
{
    u32 bytes = 2;
    for (const Attribute& attribute : attributes.all())
        bytes += 6 + u32(attribute.body.size());
    return bytes;
}

void measure(const ClassFile& file, MetadataView& view)
{
    constexpr u32 memberHeader = 6; // JVMS 4.5, 4.6
    constexpr u32 classHeader = 20; // the magic number, versions, flags, two classes and three counts (JVMS 4.1)
    using enum MetadataView::Part;
    for (const FieldInfo& field : file.fields)
        view.bytes[Fields] += memberHeader + bytesOf(field.attributes);
    for (const MethodInfo& method : file.methods) {
        view.bytes[Methods] += memberHeader + bytesOf(method.attributes) - u32(method.code.bytes.size());
        view.bytes[Bytecode] += u32(method.code.bytes.size());
        view.counts[Bytecode] += method.hasCode() ? 1 : 0;
    }
    view.bytes[Rest] = classHeader + 2 * u32(file.interfaces.size()) + bytesOf(file.attributes);
    view.totalBytes = u32(file.bytes.size());
    view.bytes[Constants] = view.totalBytes - std::accumulate(view.bytes.begin(), view.bytes.end(), 0U);
    view.counts[Constants] = file.pool.size() - 1;
    view.counts[Fields] = u32(file.fields.size());
    view.counts[Methods] = u32(file.methods.size());
    view.counts[Rest] = u32(file.attributes.all().size());
}

LinkState stateOf(const Resolution& resolution)
{
    static_assert(raw(LinkState::Failed) == raw(Resolution::State::Failed));
    return LinkState(raw(resolution.state));
}

// An error goes by its class alone.
std::string objectOf(const Vm& vm, const Resolution& resolution)
{
    const ObjectLabel label = labelOf(vm, vm.at(resolution.object));
    return resolution.state == Resolution::State::Failed ? label.type
           : label.id == ObjectId::None                  ? "null"
                                                         : objectName(label.type, label.id);
}

void readTarget(const Vm& vm, ConstantTag tag, const Resolution& resolution, PoolEntry& entry)
{
    using Target = PoolEntry::Target;
    const bool isDirect = resolution.state == Resolution::State::Direct;
    if (isDirect && tag == ConstantTag::Class) {
        entry.target = Target::Class;
        entry.name = readableClass(resolution.type->name);
        entry.loader = vm.loader(resolution.type->loader).name;
        entry.type = resolution.type->element().id;
    } else if (isDirect && tag == ConstantTag::Fieldref) {
        entry.target = resolution.field->flags.isStatic() ? Target::StaticField : Target::InstanceField;
        entry.name = readableClass(resolution.field->owner->name);
        entry.offset = resolution.field->offset;
        entry.type = resolution.field->owner->id;
    } else if (isDirect && (tag == ConstantTag::Methodref || tag == ConstantTag::InterfaceMethodref)) {
        entry.target = Target::Method;
        entry.name = signatureOf(inspectMethod(vm, resolution.method->id));
        entry.type = resolution.method->owner->id;
    } else {
        entry.name = objectOf(vm, resolution);
    }
}

std::string textAt(const PoolView& pool, u16 index)
{
    const auto found = std::ranges::lower_bound(pool.entries, index, {}, &ConstantView::index);
    return found != pool.entries.end() && found->index == index ? found->text : std::string();
}

CallSiteView siteAt(const Vm& vm, const Method& method, const Instruction& instruction, const PoolView& pool)
{
    const ClassFile& file = *method.owner->file;
    const BootstrapMethod& bootstrap = file.bootstrapMethods.at(file.pool.dynamic(instruction.index).bootstrapIndex);
    const std::string handle = textAt(pool, bootstrap.methodHandle);
    const auto pc = u16(instruction.pc);
    CallSiteView site{method.id, pc, placeOf(vm, method.id, pc), textAt(pool, instruction.index),
                      handle.substr(0, handle.find('('))};
    for (const u16 argument : std::span(bootstrap.arguments).first(std::min(argumentLimit, bootstrap.arguments.size())))
        site.arguments.push_back(textAt(pool, argument));
    const std::map<u32, Resolution>& linked = vm.stateOf(*method.owner).constants->callSites;
    if (const auto found = linked.find(method.index() << 16 | pc); found != linked.end()) {
        site.state = stateOf(found->second);
        site.step = found->second.step;
        site.target = objectOf(vm, found->second);
    }
    return site;
}

void attributeLoads(const Vm& vm, const Class& host, std::vector<CallSiteView>& sites)
{
    for (const ClassState& state : std::span(vm.classes).subspan(raw(host.id))) {
        const Moment load = state.history ? (*state.history)[Milestone::Load].value_or(Moment()) : Moment();
        const auto site = std::ranges::find_if(
            sites, [&](const CallSiteView& each) { return each.method == load.method && each.pc == load.pc; });
        if (site == sites.end())
            continue;
        ++site->classesLoaded;
        if (state.type->isHidden && state.type->dynamicNestHost &&
            state.type->name.starts_with(host.name + "$$Lambda")) {
            site->generated = state.type->id;
            site->generatedName = readableClass(host.name) + "$$Lambda";
        }
    }
}

} // namespace

MetadataView inspectMetadata(const Vm& vm, ClassId id)
{
    const Class& type = vm.type(id);
    MetadataView view{.instanceSize = type.isInterface() ? 0 : type.shape.instanceSize,
                      .mirror = inspectObject(vm, vm.at(type.mirror), false),
                      .statics = inspectStatics(vm, id),
                      .metaspaceUsed = vm.metaspaceUsed,
                      .metaspaceThreshold = vm.metaspaceThreshold,
                      .classCount = countClasses(vm)};
    measure(*type.file, view);
    for (const Class* interface : type.interfaces)
        view.interfaces.push_back(readableClass(interface->name));
    return view;
}

RuntimePoolView inspectRuntimePool(const Vm& vm, ClassId id)
{
    const Class& type = vm.type(id);
    const ConstantPool& pool = type.file->pool;
    RuntimePoolView view;
    for (const ConstantView& constant : inspectPool(vm, id).entries) {
        if (constant.link == ConstantView::Link::Literal)
            continue;
        const Resolution resolution = resolutionOf(vm, type, constant.index);
        view.direct += resolution.state == Resolution::State::Direct ? 1 : 0;
        if (++view.count > entryLimit)
            continue;
        PoolEntry& entry =
            view.entries.emplace_back(constant.index, constant.kind, constant.text,
                                      describeConstant(pool, constant.index), stateOf(resolution), resolution.step);
        if (entry.state != LinkState::Symbolic)
            readTarget(vm, pool.tag(constant.index), resolution, entry);
    }
    return view;
}

CallSites inspectCallSites(const Vm& vm, ClassId id)
{
    const Class& type = vm.type(id);
    CallSites view;
    if (type.file->bootstrapMethods.empty())
        return view;
    const PoolView pool = inspectPool(vm, id);
    for (const Method& method : type.methods) {
        // The class may not have been verified.
        const Bytes code = method.info->code.bytes;
        for (u32 pc = 0; pc < code.size() && isDecodableAt(code, pc);) {
            const Instruction instruction = decodeAt(code, pc);
            if (instruction.general == Opcode::invokedynamic &&
                type.file->pool.tag(instruction.index) == ConstantTag::InvokeDynamic && ++view.count <= siteLimit)
                view.sites.push_back(siteAt(vm, method, instruction, pool));
            pc = instruction.nextPc();
        }
    }
    attributeLoads(vm, type, view.sites);
    return view;
}

} // namespace glass
