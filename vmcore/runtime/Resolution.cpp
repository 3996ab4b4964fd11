#include "runtime/Resolution.h"

#include "classfile/Descriptor.h"
#include "runtime/Access.h"
#include "runtime/Allocation.h"
#include "runtime/DynamicLinking.h"
#include "runtime/LoaderConstraints.h"
#include "runtime/Loading.h"
#include "runtime/Recording.h"
#include "runtime/Selection.h"
#include "runtime/Strings.h"
#include "runtime/Vm.h"

#include <fmt/core.h>

namespace glass {
namespace {

// The entry's outcome, which `resolve` finds the first time.
template <typename Resolve>
Resolution resolveOnce(Vm& vm, const Class& referrer, u16 index, Resolve resolve)
{
    Resolution resolution = resolutionOf(vm, referrer, index);
    if (!isDirect(vm, resolution)) {
        resolution.state = Resolution::State::Direct;
        resolve(resolution);
        recordResolution(vm, referrer, index, resolution);
    }
    return resolution;
}

[[noreturn]] void denyAccess(const Vm& vm, const Class& from, const Class& declaring, AccessFlags flags,
                             std::string_view member)
{
    const std::string_view level = flags.isPrivate() ? "private " : flags.isProtected() ? "protected " : "";
    raise(error::IllegalAccess,
          fmt::format("class {} tried to access {}{}{} ({}){}", from.binaryName(),
                      flags.isAbstract() ? "abstract " : "", level, member, describeHomes(vm, from, declaring),
                      flags.isPrivate() ? explainRefusedNest(vm, from) + explainRefusedNest(vm, declaring) : ""));
}

// JVMS 5.4.3.3 and 5.4.3.4, step 1.
void checkKindOf(const Class& type, const MemberRef& member, ConstantTag tag)
{
    if (type.isInterface() == (tag == ConstantTag::InterfaceMethodref))
        return;
    if (const Method* method = lookUpMethod(type, member.name, member.descriptor); method && method->flags.isStatic())
        raise(error::IncompatibleClassChange,
              fmt::format("Method '{}' must be {} constant", prettyMethod(member.name, member.descriptor, type.name),
                          nameOf(type.isInterface() ? ConstantTag::InterfaceMethodref : ConstantTag::Methodref)));
    raise(error::IncompatibleClassChange,
          fmt::format("Found {} {}, but {} was expected", type.isInterface() ? "interface" : "class", type.binaryName(),
                      type.isInterface() ? "class" : "interface"));
}

} // namespace

Resolution resolutionOf(const Vm& vm, const Class& referrer, u16 index)
{
    const std::vector<Resolution>& entries = vm.stateOf(referrer).constants->entries;
    return index < entries.size() ? entries[index] : Resolution{};
}

void recordResolution(Vm& vm, const Class& referrer, u16 index, Resolution resolution)
{
    if (resolutionOf(vm, referrer, index).state != Resolution::State::Symbolic)
        return;
    std::vector<Resolution>& entries = vm.stateOf(referrer).constants.edit().entries;
    entries.resize(referrer.file->pool.size());
    entries[index] = resolution;
    entries[index].step = vm.booted ? vm.eventStep() : 0;
    // Preparation also resolves the strings of constant fields, which no instruction has asked for.
    if (vm.stateOf(referrer).status >= ClassStatus::Prepared)
        noteMilestone(vm, referrer, Milestone::Resolve);
    if (resolution.state == Resolution::State::Direct)
        vm.events.send(ClassPhaseEnded{referrer.id, ClassPhase::Resolve, index}, referrer.owner());
}

Resolution failureOf(Vm& vm, const Class& referrer, Ref error)
{
    if (!vm.isInstance(error, bootClass(vm, error::Linkage)))
        return {};
    return {.state = Resolution::State::Failed, .object = vm.newHandle(referrer.loader, error)};
}

bool isDirect(Vm& vm, const Resolution& resolution)
{
    if (resolution.state != Resolution::State::Failed)
        return resolution.state == Resolution::State::Direct;
    // As HotSpot does, throw a new error like the first, so that its stack trace is of this attempt.
    const Ref first = vm.at(resolution.object);
    if (vm.classOf(first).loader != LoaderId::Bootstrap)
        throw GuestThrow{first};
    GuestException again{vm.classOf(first).name};
    if (const Ref message = vm.get<Ref>(first, "detailMessage"); message != Ref::Null)
        again.argument = modifiedUtf8Of(vm, message);
    if (const Ref cause = vm.get<Ref>(first, "cause"); cause != first)
        again.cause = cause;
    throw std::move(again);
}

const Class& resolveClass(Vm& vm, const Class& referrer, u16 index, Failure failure)
{
    // A hidden class is known to no loader, so this is the only way in which it can name itself.
    if (index == referrer.file->thisClass)
        return *resolveOnce(vm, referrer, index, [&](Resolution& resolution) { resolution.type = &referrer; }).type;
    return *resolveOnce(vm, referrer, index, [&](Resolution& resolution) {
                const LoadRequest request{
                    .referrer = referrer.id, .constant = index, .quiet = failure == Failure::Quiet};
                resolution.type = &loadClass(vm, referrer.loader, referrer.file->pool.className(index), request);
                checkAccess(vm, referrer, *resolution.type);
            }).type;
}

const Field& resolveField(Vm& vm, const Class* referrer, const Class& type, std::string_view name,
                          std::string_view descriptor)
{
    const Field* field = lookUpField(type, name, descriptor);
    if (!field)
        raise(error::NoSuchField, std::string(name));
    if (referrer) {
        const Class& declaring = *field->owner;
        if (!canAccessMember(vm, *referrer, type, declaring, field->flags))
            denyAccess(vm, *referrer, declaring, field->flags,
                       fmt::format("field {}.{}", declaring.binaryName(), name));
        imposeConstraints(vm, *referrer, *field);
    }
    return *field;
}

const Field& resolveField(Vm& vm, const Class& referrer, u16 index)
{
    return *resolveOnce(vm, referrer, index, [&](Resolution& resolution) {
                const MemberRef member = referrer.file->pool.memberRef(index);
                const Class& type = resolveClass(vm, referrer, member.classIndex);
                resolution.field = &resolveField(vm, &referrer, type, member.name, member.descriptor);
            }).field;
}

const Method& resolveMethod(Vm& vm, const Class* referrer, const Class& type, std::string_view name,
                            std::string_view descriptor)
{
    const Method* method = lookUpMethod(type, name, descriptor);
    if (method && method->isConstructor() && method->owner != &type)
        raise(error::NoSuchMethod,
              fmt::format("{}: method '{}' not found", type.binaryName(), prettyMethod(name, descriptor)));
    if (!method)
        raise(error::NoSuchMethod, fmt::format("'{}'", prettyMethod(name, descriptor, type.name)));
    if (referrer) {
        const Class& declaring = *method->owner;
        const bool isArrayClone = type.isArray() && name == "clone"; // public, though Object's is not (JLS 10.7)
        if (!isArrayClone && !canAccessMember(vm, *referrer, type, declaring, method->flags))
            denyAccess(vm, *referrer, declaring, method->flags, fmt::format("method '{}'", method->externalName()));
        if (!method->isSignaturePolymorphic)
            imposeConstraints(vm, *referrer, *method);
    }
    return *method;
}

Resolution resolveMethod(Vm& vm, const Class& referrer, u16 index)
{
    return resolveOnce(vm, referrer, index, [&](Resolution& resolution) {
        const MemberRef member = referrer.file->pool.memberRef(index);
        const Class& type = resolveClass(vm, referrer, member.classIndex);
        checkKindOf(type, member, referrer.file->pool.tag(index));
        resolution.method = &resolveMethod(vm, &referrer, type, member.name, member.descriptor);
        if (resolution.method->isSignaturePolymorphic && dispatcherOf(*resolution.method) == Dispatcher::None)
            linkInJava(vm, referrer, index);
    });
}

Value resolveConstant(Vm& vm, const Class& referrer, u16 index)
{
    const ConstantPool& pool = referrer.file->pool;
    switch (pool.tag(index)) {
    case ConstantTag::Integer: return pool.intValue(index);
    case ConstantTag::Float: return pool.floatValue(index);
    case ConstantTag::Long: return pool.longValue(index);
    case ConstantTag::Double: return pool.doubleValue(index);
    case ConstantTag::Class: return vm.at(resolveClass(vm, referrer, index).mirror);
    default: break;
    }
    const Resolution resolution = resolveOnce(vm, referrer, index, [&](Resolution& literal) {
        if (pool.tag(index) != ConstantTag::String)
            linkInJava(vm, referrer, index);
        literal.object = vm.newHandle(referrer.loader, intern(vm, pool.string(index), referrer.owner()));
    });
    const Ref object = vm.at(resolution.object);
    const bool isBoxed =
        pool.tag(index) == ConstantTag::Dynamic && basicTypeOf(pool.descriptorOf(index)) != BasicType::Reference;
    return isBoxed ? unbox(vm, object) : Value(object);
}

} // namespace glass
