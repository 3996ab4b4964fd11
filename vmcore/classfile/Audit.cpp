#include "classfile/Audit.h"

#include "base/Text.h"
#include "classfile/Descriptor.h"
#include "classfile/Disassembler.h"

#include <algorithm>
#include <fmt/core.h>

namespace glass {

namespace {

using Check = Finding::Check;

struct Objection {
    const char* error;
    std::string message;
};

constexpr const char* incompatible = "IncompatibleClassChangeError";

// JVMS 2.9.3: these take any descriptor.
const MemberInfo* findPolymorphic(const ClassFile& file, std::string_view name)
{
    if (file.name != "java/lang/invoke/MethodHandle" && file.name != "java/lang/invoke/VarHandle")
        return nullptr;
    const auto found = std::ranges::find(file.methods, name, &MethodInfo::name);
    return found != file.methods.end() && found->flags.isNative() && found->flags.isVarargs() ? &*found : nullptr;
}

const MemberInfo* findDeclared(const ClassFile& file, std::string_view name, std::string_view descriptor)
{
    if (descriptor[0] != '(')
        return file.findField(name, descriptor);
    const MemberInfo* method = file.findMethod(name, descriptor);
    return method ? method : findPolymorphic(file, name);
}

bool areInOnePackage(const ClassFile& first, const ClassFile& second)
{
    return packageOf(first.name) == packageOf(second.name);
}

std::string_view nestOf(const ClassFile& file)
{
    return file.nestHost() == 0 ? file.name : file.pool.className(file.nestHost());
}

bool permits(const ClassFile& supertype, std::string_view name)
{
    const auto permitted = supertype.permittedSubclasses();
    return !permitted || std::ranges::any_of(*permitted, [&](u16 at) { return supertype.pool.className(at) == name; });
}

} // namespace

const ClassFile& FileHierarchy::load(std::string_view name)
{
    if (name == verified_.name)
        return verified_;
    auto known = loaded_.find(name);
    if (known == loaded_.end())
        known = loaded_.emplace(name, finder_(name)).first;
    if (!known->second || known->second->name != name)
        throw Absent(std::string(name));
    return *known->second;
}

std::vector<std::string_view> FileHierarchy::superclassesOf(std::string_view className)
{
    std::vector<std::string_view> names;
    for (auto name = load(className).superName; !name.empty(); name = load(name).superName) {
        if (std::ranges::find(names, name) != names.end())
            throw Absent(std::string(name)); // it is its own superclass, and so can never be loaded
        names.push_back(name);
    }
    return names;
}

const MemberInfo* FileHierarchy::lookUp(std::string_view className, std::string_view name, std::string_view descriptor)
{
    std::vector<std::string_view> types = superclassesOf(className);
    types.insert(types.begin(), className);
    for (size_t next = 0; next < types.size(); ++next) {
        const ClassFile& file = load(types[next]);
        if (const MemberInfo* member = findDeclared(file, name, descriptor); member || name == "<init>")
            return member;
        for (const u16 index : file.interfaces) {
            if (std::ranges::find(types, file.pool.className(index)) == types.end())
                types.push_back(file.pool.className(index));
        }
    }
    return nullptr;
}

bool FileHierarchy::isProtectedInOtherPackage(std::string_view className, std::string_view name,
                                              std::string_view descriptor)
{
    const MemberInfo* member = lookUp(className, name, descriptor);
    return member && member->flags.isProtected() && !areInOnePackage(*member->owner, verified_);
}

Audit::Audit(const Structure& structure, ClassFinder finder) : structure_(structure), file_(structure.file().get())
{
    checkFormat();
    if (!file_)
        return;
    hierarchy_.emplace(*file_, std::move(finder));
    for (const auto stage : {&Audit::checkMetadata, &Audit::checkBytecode, &Audit::checkReferences}) {
        if (!failedStage())
            (this->*stage)();
    }
}

const Finding* Audit::failure(Stage stage) const
{
    const auto found =
        std::ranges::find_if(findings(stage), [](const Finding& each) { return each.refusal.has_value(); });
    return found == findings(stage).end() ? nullptr : &*found;
}

std::optional<Stage> Audit::failedStage() const
{
    for (const Stage stage : {Stage::Format, Stage::Metadata, Stage::Bytecode, Stage::References}) {
        if (failure(stage))
            return stage;
    }
    return std::nullopt;
}

void Audit::attempt(Stage stage, Finding finding, const std::function<void()>& check)
{
    try {
        check();
    } catch (const FileHierarchy::Absent& absent) {
        finding.refusal = {"NoClassDefFoundError", printable(absent.what()), finding.offset};
    } catch (const Objection& objection) {
        finding.refusal = {objection.error, printable(objection.message), finding.offset};
    }
    findings_[raw(stage)].push_back(std::move(finding));
}

// The parser checks from front to back, so the parts before the fault have passed.
void Audit::checkFormat()
{
    struct Region {
        Check check;
        std::string_view first, subject;
    };
    constexpr Region regions[] = {{Check::Magic, "magic", "magic"},
                                  {Check::Version, "minor_version", "major_version"},
                                  {Check::Constants, "constant_pool_count", "constant_pool_count"},
                                  {Check::Header, "access_flags", "this_class"},
                                  {Check::Fields, "fields_count", "fields_count"},
                                  {Check::Methods, "methods_count", "methods_count"},
                                  {Check::Attributes, "attributes_count", "attributes_count"}};
    const std::optional<Refusal>& refusal = structure_.refusal();
    std::vector<Finding>& findings = findings_[raw(Stage::Format)];
    for (const Region& region : regions) {
        const ItemId first = structure_.childNamed(0, region.first);
        if (!findings.empty() && (first == 0 || (refusal && refusal->offset < structure_[first].offset)))
            break;
        const ItemId id = structure_.childNamed(0, region.subject);
        findings.push_back(
            {region.check,
             id == 0 ? "" : fmt::format("{} {} {}", structure_.name(id), structure_.value(id), structure_.meaning(id)),
             structure_[first].offset});
    }
    findings.back().refusal = refusal;
}

// JVMS 5.3.5 and 5.4.5.
void Audit::checkMetadata()
{
    const u32 superclassAt = structure_[structure_.childNamed(0, "super_class")].offset;
    if (!file_->superName.empty())
        checkSupertype(file_->superName, false, superclassAt);
    for (u32 position = 0; position < file_->interfaces.size(); ++position)
        checkSupertype(file_->pool.className(file_->interfaces[position]), true, superclassAt + 4 + 2 * position);
    if (failedStage())
        return;
    ItemId item = structure_.childNamed(0, "methods") + 1;
    for (const MethodInfo& method : file_->methods) {
        checkOverriding(method, structure_[item].offset);
        item = std::min<ItemId>(structure_[item].end, ItemId(structure_.items().size() - 1));
    }
    if (findings(Stage::Metadata).empty()) // java.lang.Object has nothing above it
        findings_[raw(Stage::Metadata)].push_back({Check::Superclass, "–", superclassAt});
}

void Audit::checkSupertype(std::string_view name, bool asInterface, u32 offset)
{
    const Check check = asInterface ? Check::Interface : Check::Superclass;
    attempt(Stage::Metadata, {check, printable(dotted(name)), offset}, [&] {
        const auto object = [&](const char* error, std::string_view verb) {
            throw Objection{error, fmt::format("class {} {} {}", dotted(file_->name), verb, dotted(name))};
        };
        if (name == file_->name)
            throw Objection{"ClassCircularityError", std::string(name)};
        const ClassFile& supertype = hierarchy_->load(name);
        hierarchy_->superclassesOf(name);
        if (supertype.flags.isInterface() != asInterface)
            object(incompatible, asInterface ? "can not implement the class" : "has as its superclass the interface");
        if (supertype.flags.isFinal())
            object(incompatible, "cannot inherit from final class");
        if (!permits(supertype, file_->name))
            object(incompatible, "is not permitted by the sealed");
        if (!supertype.flags.isPublic() && !areInOnePackage(supertype, *file_))
            object("IllegalAccessError", "cannot access its supertype");
    });
}

void Audit::checkOverriding(const MethodInfo& method, u32 offset)
{
    if (method.flags.isStatic() || method.flags.isPrivate() || method.isConstructor())
        return;
    for (const std::string_view ancestor : hierarchy_->superclassesOf(file_->name)) {
        const MethodInfo* other = hierarchy_->load(ancestor).findMethod(method.name, method.descriptor);
        if (!other || other->flags.isStatic() || other->flags.isPrivate() ||
            (other->flags.isPackagePrivate() && !areInOnePackage(*other->owner, *file_)))
            continue;
        const std::string subject = prettyMethod(method.name, method.descriptor, ancestor);
        return attempt(Stage::Metadata, {Check::Overriding, printable(subject), offset}, [&] {
            if (other->flags.isFinal())
                throw Objection{incompatible,
                                fmt::format("class {} overrides final method {}.{}{}", dotted(file_->name),
                                            dotted(ancestor), method.name, method.descriptor)};
        });
    }
}

MethodAudit Audit::verify(const MethodInfo& method, bool logs)
{
    MethodAudit audit{TypeSystem(*file_, &*hierarchy_), TypeLog()};
    const auto start = static_cast<u32>(method.code.bytes.data() - file_->bytes.data());
    try {
        verifyMethod(method, audit.types, logs ? &audit.log : nullptr);
    } catch (const VerifyError& error) {
        // Code that runs off its end is blamed on its last instruction.
        const u32 at = start + std::min<u32>(error.pc, u32(method.code.bytes.size() - 1));
        audit.faultPc = structure_[structure_.itemAt(at)].offset - start;
        audit.refusal = {error.isFormatError ? "ClassFormatError" : "VerifyError", toUtf8(toUtf16(error.what())),
                         start + *audit.faultPc};
    } catch (const FileHierarchy::Absent& absent) {
        audit.refusal = {"NoClassDefFoundError", printable(absent.what()), start};
    } catch (const InputError& error) {
        audit.refusal = {"GlassVM", error.what(), start};
    }
    return audit;
}

void Audit::checkBytecode()
{
    for (const MethodInfo& method : file_->methods) {
        if (!method.hasCode())
            continue;
        findings_[raw(Stage::Bytecode)].push_back({Check::Code, printable(prettyMethod(method.name, method.descriptor)),
                                                   static_cast<u32>(method.code.bytes.data() - file_->bytes.data()),
                                                   verify(method, false).refusal, &method});
    }
}

void Audit::checkReferences()
{
    for (u32 index = 1; index < file_->pool.size(); ++index) {
        if (file_->pool.tag(index) == ConstantTag::Class || file_->pool.isMemberRef(index))
            checkReference(index);
    }
}

// JVMS 5.4.3 and 5.4.4, but for modules.
void Audit::checkReference(u32 index)
{
    const ConstantPool& pool = file_->pool;
    const ConstantTag tag = pool.tag(index);
    const Check check = tag == ConstantTag::Class      ? Check::Class
                        : tag == ConstantTag::Fieldref ? Check::Field
                                                       : Check::Method;
    const u32 offset = pool.offsetOf(index);
    const std::string subject = structure_.decoded(structure_[structure_.itemAt(offset)].parent);
    attempt(Stage::References, {check, fmt::format("#{} {}", index, subject), offset}, [&] {
        const std::string_view name = check == Check::Class ? pool.className(index) : pool.memberRef(index).className;
        if (name[0] == '[') {
            if (name.ends_with(';'))
                hierarchy_->load(classNameOf(name.substr(dimensionsOf(name))));
            return;
        }
        const ClassFile& owner = hierarchy_->load(name);
        if (check == Check::Class)
            return;
        if (check == Check::Method && owner.flags.isInterface() != (tag == ConstantTag::InterfaceMethodref))
            throw Objection{incompatible, subject};
        const MemberRef reference = pool.memberRef(index);
        const MemberInfo* member = hierarchy_->lookUp(name, reference.name, reference.descriptor);
        if (!member)
            throw Objection{check == Check::Field ? "NoSuchFieldError" : "NoSuchMethodError", subject};
        if ((!owner.flags.isPublic() && !areInOnePackage(owner, *file_)) ||
            (member->flags.isPrivate() && nestOf(*member->owner) != nestOf(*file_)) ||
            (member->flags.isPackagePrivate() && !areInOnePackage(*member->owner, *file_)))
            throw Objection{"IllegalAccessError", subject};
    });
}

} // namespace glass
