// The checks of the version, the constant pool, the header and the members.
#include "classfile/FormatChecker.h"

#include "classfile/Names.h"

#include <algorithm>
#include <bit>

namespace glass {

namespace {

using Tag = ConstantTag;
using Flag = AccessFlags;

constexpr u16 previewMinorVersion = 0xFFFF;
constexpr u32 mostArgumentSlots = 255;
constexpr std::string_view objectName = "java/lang/Object";
constexpr std::string_view invalidIndex = "Invalid constant pool index {}";

// JVMS 4.4, table B.
u16 firstVersionOf(Tag tag)
{
    return tag == Tag::Dynamic ? version::java11 : tag >= Tag::MethodHandle ? version::java7 : version::java1;
}

bool hasOneVisibility(AccessFlags flags)
{
    return std::popcount(u32{flags.bits} & (Flag::Public | Flag::Private | Flag::Protected)) <= 1;
}

template <typename T>
const T* findDuplicate(std::vector<T>& items)
{
    std::ranges::sort(items);
    const auto found = std::ranges::adjacent_find(items);
    return found == items.end() ? nullptr : &*found;
}

} // namespace

void FormatChecker::refuse(const std::string& message, ClassFileError::Kind kind) const
{
    throw ClassFileError(kind, message, reader_.offset());
}

void FormatChecker::expect(u32 index, Tag tag, std::string_view message) const
{
    if (pool_.tag(index) != tag)
        fail("{}", fmt::format(fmt::runtime(message), index));
}

void FormatChecker::checkVersion(u16 highest, bool previewEnabled) const
{
    const u16 major = file_.majorVersion;
    const u16 minor = file_.minorVersion;
    const auto unsupported = [&](std::string_view message) {
        const std::string found = fmt::format("(class file version {}.{})", major, minor);
        refuse(fmt::format(fmt::runtime(message), file_.name, found, highest),
               ClassFileError::Kind::UnsupportedVersion);
    };
    if (major < version::java1)
        unsupported("{} {} was compiled with an invalid major version");
    if (major > highest)
        unsupported("{} has been compiled by a more recent version of the Java Runtime {}, this version of the Java "
                    "Runtime only recognizes class file versions up to {}.0");
    if (major < version::java12 || minor == 0)
        return;
    if (minor != previewMinorVersion)
        unsupported("{} {} was compiled with an invalid non-zero minor version");
    if (major != highest)
        unsupported("{} {} was compiled with preview features that are unsupported. This version of the Java Runtime "
                    "only recognizes preview features for class file version {}.65535");
    if (!previewEnabled)
        unsupported("Preview features are not enabled for {} {}. Try running with '--enable-preview'");
}

void FormatChecker::checkConstantPool() const
{
    for (u32 index = 1; index < pool_.size(); ++index) {
        const Tag tag = pool_.tag(index);
        if (tag >= Tag::Module) {
            // The access flags come next, and say whether this is a module's descriptor or just a bad tag.
            checkClassFlags(classFlagsOf(ByteReader(reader_).u2() & Flag::Module, file_.majorVersion));
            fail("Unknown constant tag {}", raw(tag));
        }
        if (!since(firstVersionOf(tag)))
            fail("Class file version does not support constant tag {}", raw(tag));
        if (tag == Tag::Utf8 && !isValidModifiedUtf8(pool_.utf8(index), file_.majorVersion))
            fail("Illegal UTF8 string in constant pool");
    }
    u32 index = 0;
    try {
        for (index = 1; index < pool_.size(); ++index)
            checkLinks(index);
        for (index = 1; index < pool_.size(); ++index)
            checkContents(index);
    } catch (ClassFileError& error) {
        error.offset = pool_.offsetOf(index) + 1; // just inside the constant
        throw;
    }
}

// Each index in an entry names an entry of the right kind.
void FormatChecker::checkLinks(u32 index) const
{
    const auto link = [&](u32 offset, Tag tag) { expect(readU2(pool_.body(index) + offset), tag, invalidIndex); };
    switch (pool_.tag(index)) {
    case Tag::Class:
    case Tag::String:
    case Tag::MethodType: link(0, Tag::Utf8); break;
    case Tag::NameAndType:
        link(0, Tag::Utf8);
        link(2, Tag::Utf8);
        break;
    case Tag::Fieldref:
    case Tag::Methodref:
    case Tag::InterfaceMethodref: link(0, Tag::Class); [[fallthrough]];
    case Tag::Dynamic:
    case Tag::InvokeDynamic: link(2, Tag::NameAndType); break;
    case Tag::MethodHandle: checkMethodHandleLink(index); break;
    default: break;
    }
}

void FormatChecker::checkMethodHandleLink(u32 index) const
{
    const auto [kind, member] = pool_.methodHandle(index);
    if (member == 0 || member >= pool_.size())
        fail("Invalid constant pool index {}", member);
    if (kind < ReferenceKind::GetField || kind > ReferenceKind::InvokeInterface)
        fail("Bad method handle kind at constant pool index {}", index);
    const Tag tag = pool_.tag(member);
    const auto require = [&](bool holds, std::string_view what) {
        if (!holds)
            refuse(fmt::format("Invalid constant pool index {} in class file {} (not {})", member, file_.name, what));
    };
    const bool takesEither =
        since(version::java8) && (kind == ReferenceKind::InvokeStatic || kind == ReferenceKind::InvokeSpecial);
    if (kind <= ReferenceKind::PutStatic)
        require(tag == Tag::Fieldref, "a field");
    else if (kind == ReferenceKind::InvokeInterface)
        require(tag == Tag::InterfaceMethodref, "an interface method");
    else
        require(tag == Tag::Methodref || (takesEither && tag == Tag::InterfaceMethodref), "a method");
}

// Names and descriptors are well formed, and suit the entries that use them.
void FormatChecker::checkContents(u32 index) const
{
    const Tag tag = pool_.tag(index);
    if (tag == Tag::Class) {
        if (!isValidClassName(pool_.className(index), file_.majorVersion))
            fail("Illegal class name \"{}\"", pool_.className(index));
    } else if (tag == Tag::NameAndType) {
        const auto [name, descriptor] = pool_.nameAndType(index);
        if (name.empty() || descriptor.empty())
            refuse(fmt::format("Illegal zero length constant pool entry at {} in class {}",
                               readU2(pool_.body(index) + (descriptor.empty() ? 2 : 0)), file_.name));
        descriptor[0] == '(' ? checkMethodNameAndType(name, descriptor) : checkFieldNameAndType(name, descriptor);
    } else if (pool_.isMemberRef(index) || pool_.isDynamic(index)) {
        const u16 link = readU2(pool_.body(index) + 2);
        const NameAndType member = pool_.nameAndType(link);
        const bool wantsField = tag == Tag::Fieldref || tag == Tag::Dynamic;
        if (member.descriptor.starts_with('(') == wantsField)
            failSignature(tag == Tag::Dynamic ? "CONSTANT_Dynamic" : wantsField ? "Field" : "Method", member);
        if (tag == Tag::Methodref && member.name.starts_with('<') && member.name != "<init>")
            fail("Bad method name at constant pool index {}", readU2(pool_.body(link)));
    } else if (tag == Tag::MethodHandle) {
        const auto [kind, member] = pool_.methodHandle(index);
        const bool constructs = kind == ReferenceKind::NewInvokeSpecial;
        if (kind >= ReferenceKind::InvokeVirtual && (pool_.memberRef(member).name == "<init>") != constructs)
            fail("Bad {} name at constant pool index {}", constructs ? "constructor" : "method",
                 readU2(pool_.body(readU2(pool_.body(member) + 2))));
    } else if (tag == Tag::MethodType && !isValidMethodDescriptor(pool_.methodType(index), file_.majorVersion)) {
        failSignature("Method", {"", pool_.methodType(index)});
    }
}

void FormatChecker::failSignature(std::string_view what, NameAndType member) const
{
    refuse(fmt::format(R"({} "{}" in class {} has illegal signature "{}")", what, member.name, file_.name,
                       member.descriptor));
}

void FormatChecker::checkFieldName(std::string_view name) const
{
    if (!isValidFieldName(name, file_.majorVersion))
        refuse(fmt::format("Illegal field name \"{}\" in class {}", name, file_.name));
}

void FormatChecker::checkFieldNameAndType(std::string_view name, std::string_view descriptor) const
{
    checkFieldName(name);
    if (!isValidFieldDescriptor(descriptor, file_.majorVersion))
        failSignature("Field", {name, descriptor});
}

void FormatChecker::checkMethodNameAndType(std::string_view name, std::string_view descriptor) const
{
    if (!isValidMethodName(name, file_.majorVersion))
        refuse(fmt::format("Illegal method name \"{}\" in class {}", name, file_.name));
    if (!isValidMethodDescriptor(descriptor, file_.majorVersion) || (name[0] == '<' && !descriptor.ends_with('V')) ||
        (name == "<clinit>" && since(version::java7) && descriptor != "()V"))
        failSignature("Method", {name, descriptor});
}

// JVMS 4.1.
void FormatChecker::checkClassFlags(AccessFlags flags) const
{
    if (flags.hasAny(Flag::Module))
        refuse(fmt::format("{} is not a class because access_flag ACC_MODULE is set", file_.name),
               ClassFileError::Kind::NoClassDefFound);
    const u32 forbidden = !since(version::java5) ? 0
                          : flags.isInterface()  ? Flag::Super | Flag::Enum
                                                 : Flag::Annotation;
    if ((flags.isAbstract() ? flags.isFinal() : flags.isInterface()) || flags.hasAny(forbidden))
        refuse(fmt::format("Illegal class modifiers in class {}: 0x{:X}", file_.name, flags.bits));
}

void FormatChecker::checkThisClass() const
{
    checkClassFlags(file_.flags);
    expect(file_.thisClass, Tag::Class, "Invalid this class index {} in constant pool");
    if (pool_.className(file_.thisClass)[0] == '[')
        fail("Bad class name");
}

void FormatChecker::checkSupertypes() const
{
    if (file_.superClass != 0 || file_.name != objectName) {
        expect(file_.superClass, Tag::Class, "Invalid superclass index {}");
        if (pool_.className(file_.superClass)[0] == '[')
            fail("Bad superclass name");
    }
    std::vector<std::string_view> names;
    for (const u16 index : file_.interfaces) {
        expect(index, Tag::Class, "Interface name has bad constant pool index {}");
        if (names.emplace_back(pool_.className(index))[0] == '[')
            fail("Bad interface name");
    }
    if (const auto* name = findDuplicate(names))
        fail("Duplicate interface name \"{}\"", *name);
}

void FormatChecker::checkMemberIndexes(bool isField, u16 nameIndex, u16 descriptorIndex) const
{
    expect(nameIndex, Tag::Utf8,
           isField ? "Invalid constant pool index {} for field name"
                   : "Illegal constant pool index {} for method name");
    expect(descriptorIndex, Tag::Utf8,
           isField ? "Invalid constant pool index {} for field signature"
                   : "Illegal constant pool index {} for method signature");
}

// JVMS 4.5.
void FormatChecker::checkField(const FieldInfo& field) const
{
    const AccessFlags flags = field.flags;
    const u32 ignored = Flag::Synthetic | (since(version::java5) ? 0 : Flag::Enum);
    const bool legal = file_.flags.isInterface()
                           ? (flags.bits & ~ignored) == (Flag::Public | Flag::Static | Flag::Final)
                           : hasOneVisibility(flags) && !(flags.isFinal() && flags.isVolatile());
    if (!legal)
        refuse(fmt::format("Illegal field modifiers in class {}: 0x{:X}", file_.name, flags.bits));
    checkFieldNameAndType(field.name, field.descriptor);
    checkTable(field.attributes, OfField);
    if (flags.isStatic())
        checkConstantValue(field);
}

// JVMS 4.6.
bool FormatChecker::areLegalMethodFlags(const MethodInfo& method) const
{
    const AccessFlags flags = method.flags;
    const u32 strict = since(version::java17) ? 0 : Flag::Strict;
    const u32 needingCode = Flag::Final | Flag::Native | Flag::Private | Flag::Static |
                            (since(version::java5) ? Flag::Synchronized | strict : 0);
    if (!file_.flags.isInterface()) {
        if (!hasOneVisibility(flags))
            return false;
        if (method.isConstructor())
            return !flags.hasAny(Flag::Static | Flag::Final | Flag::Synchronized | Flag::Native | Flag::Abstract |
                                 (since(version::java5) ? Flag::Bridge : 0));
        return !(flags.isAbstract() && flags.hasAny(needingCode));
    }
    if (since(version::java8))
        return flags.isPublic() != flags.isPrivate() &&
               !flags.hasAny(Flag::Native | Flag::Protected | Flag::Final | Flag::Synchronized) &&
               !(flags.isAbstract() && flags.hasAny(needingCode));
    return flags.isPublic() && flags.isAbstract() &&
           !flags.hasAny(since(version::java5) ? needingCode | Flag::Protected : needingCode & ~Flag::Private);
}

void FormatChecker::checkMethod(const MethodInfo& method) const
{
    checkMethodNameAndType(method.name, method.descriptor);
    if (method.isClassInitializer()) {
        if (!method.flags.isStatic())
            fail("Method <clinit> is not static");
    } else if (!areLegalMethodFlags(method)) {
        refuse(fmt::format("Method {} in class {} has illegal modifiers: 0x{:X}", method.name, file_.name,
                           method.flags.bits));
    }
    if (method.isConstructor() && file_.flags.isInterface())
        refuse(fmt::format("Interface cannot have a method named <init>, class file {}", file_.name));
    if (method.argumentSlots() > mostArgumentSlots)
        fail("Too many arguments in method signature");
    checkMethodAttributes(method);
}

template <typename Member>
void FormatChecker::checkDistinct(const std::vector<Member>& members, std::string_view what) const
{
    std::vector<std::pair<std::string_view, std::string_view>> keys;
    for (const Member& member : members)
        keys.emplace_back(member.name, member.descriptor);
    if (const auto* key = findDuplicate(keys))
        fail(R"(Duplicate {} name "{}" with signature "{}")", what, key->first, key->second);
}

void FormatChecker::checkEnd() const
{
    checkDistinct(file_.fields, "field");
    checkDistinct(file_.methods, "method");
    for (u32 index = 1; index < pool_.size(); ++index) {
        if (!pool_.isDynamic(index) || pool_.dynamic(index).bootstrapIndex < file_.bootstrapMethods.size())
            continue;
        if (file_.attributes.find("BootstrapMethods"))
            fail("Short length on BootstrapMethods");
        fail("Missing BootstrapMethods attribute");
    }
    if (!reader_.atEnd())
        refuse(fmt::format("Extra bytes at the end of class file {}", file_.name));
    if (file_.name == objectName && !file_.interfaces.empty())
        fail("java.lang.Object cannot implement an interface");
    if (file_.flags.isInterface() && file_.superName != objectName)
        fail("Interfaces must have java.lang.Object as superclass");
}

} // namespace glass
