// The format checks of the predefined attributes (JVMS 4.7). The StackMapTable is the verifier's to check, and the
// contents of annotations are the class library's.
#include "classfile/FormatChecker.h"

#include "classfile/Descriptor.h"

#include <set>
#include <utility>

namespace glass {

using Tag = ConstantTag;

// What all tables share: names are text, some attributes may appear only once, and some have a fixed length.
void FormatChecker::checkTable(const Attributes& attributes, Place place) const
{
    constexpr u8 ofMember = OfClass | OfField | OfMethod;
    constexpr u8 ofDeclaration = ofMember | OfComponent;
    constexpr int anyLength = -1;
    static constexpr struct {
        std::string_view name;
        u8 places;
        u16 since;
        int length = anyLength;
        bool repeats = false;
    } rules[] = {
        {"Code", OfMethod, version::java1},
        {"StackMapTable", OfCode, version::java6},
        {"Exceptions", OfMethod, version::java1},
        {"MethodParameters", OfMethod, version::java1},
        {"Synthetic", ofMember, version::java1, 0, true},
        {"Deprecated", ofMember, version::java1, 0, true},
        {"Signature", ofDeclaration, version::java5, 2},
        {"RuntimeVisibleAnnotations", ofDeclaration, version::java5},
        {"RuntimeInvisibleAnnotations", ofDeclaration, version::java5},
        {"RuntimeVisibleTypeAnnotations", ofDeclaration, version::java5},
        {"RuntimeInvisibleTypeAnnotations", ofDeclaration, version::java5},
        {"RuntimeVisibleParameterAnnotations", OfMethod, version::java5},
        {"RuntimeInvisibleParameterAnnotations", OfMethod, version::java5},
        {"AnnotationDefault", OfMethod, version::java5},
        {"SourceFile", OfClass, version::java1, 2},
        {"SourceDebugExtension", OfClass, version::java1},
        {"InnerClasses", OfClass, version::java1},
        {"EnclosingMethod", OfClass, version::java5, 4},
        {"BootstrapMethods", OfClass, version::java7},
        {"NestHost", OfClass, version::java11, 2},
        {"NestMembers", OfClass, version::java11},
        {"Record", OfClass, version::java16},
        {"PermittedSubclasses", OfClass, version::java17},
    };
    const std::string_view badName = place == OfClass    ? "Attribute name has bad constant pool index {}"
                                     : place == OfField  ? "Invalid field attribute index {}"
                                     : place == OfMethod ? "Invalid method attribute name index {}"
                                     : place == OfCode   ? "Invalid code attribute name index {}"
                                                         : "Invalid Record attribute name index {}";
    u32 seen = 0;
    for (const auto& [nameIndex, name, body] : attributes.all()) {
        expect(nameIndex, Tag::Utf8, badName);
        for (const auto& rule : rules) {
            if (rule.name != name || (rule.places & place) == 0 || !since(rule.since))
                continue;
            const u32 bit = 1U << (&rule - rules);
            if ((seen & bit) != 0 && !rule.repeats)
                fail("Multiple {} attributes", name);
            seen |= bit;
            if (rule.length != anyLength && std::ssize(body) != rule.length)
                fail("Wrong {} attribute length {}", name, body.size());
            if (name == "Signature")
                expect(readU2(body.data()), Tag::Utf8,
                       place == OfClass ? "Invalid constant pool index {} in Signature attribute"
                                        : "Invalid Signature attribute at constant pool index {}");
        }
    }
}

// JVMS 4.7.2.
void FormatChecker::checkConstantValue(const FieldInfo& field) const
{
    bool seen = false;
    for (const auto& [nameIndex, name, body] : field.attributes.all()) {
        if (name != "ConstantValue")
            continue;
        if (std::exchange(seen, true))
            fail("Duplicate ConstantValue attribute");
        if (body.size() != 2)
            fail("Invalid ConstantValue field attribute length {}", body.size());
        const u16 index = readU2(body.data());
        if (index == 0 || index >= pool_.size())
            fail("Bad initial value index {} in ConstantValue attribute", index);
        const Tag tag = pool_.tag(index);
        switch (basicTypeOf(field.descriptor)) {
        case BasicType::Reference:
            if (field.descriptor[0] == '[')
                fail("Unable to set initial value {}", index);
            if (tag != Tag::String || field.descriptor != "Ljava/lang/String;")
                fail("Bad string initial value");
            break;
        case BasicType::Long: expect(index, Tag::Long, "Inconsistent constant value type"); break;
        case BasicType::Float: expect(index, Tag::Float, "Inconsistent constant value type"); break;
        case BasicType::Double: expect(index, Tag::Double, "Inconsistent constant value type"); break;
        default: expect(index, Tag::Integer, "Inconsistent constant value type"); break;
        }
    }
}

// A count, and then that many indexes of classes.
void FormatChecker::checkIndexTable(Bytes body, std::string_view badIndex, std::string_view badLength) const
{
    if (body.size() < 2 || body.size() != 2 + 2 * size_t{readU2(body.data())})
        fail("{}", badLength);
    for (size_t at = 2; at < body.size(); at += 2)
        expect(readU2(&body[at]), Tag::Class, badIndex);
}

void FormatChecker::checkMethodAttributes(const MethodInfo& method) const
{
    checkTable(method.attributes, OfMethod);
    const bool needsCode = !method.flags.hasAny(AccessFlags::Native | AccessFlags::Abstract);
    if (method.attributes.find("Code").has_value() != needsCode)
        fail("{}", needsCode ? "Absent Code attribute in method that is not native or abstract"
                             : "Code attribute in native or abstract methods");
    if (const auto body = method.attributes.find("Code"); body && body->size() >= 8)
        if (const u32 length = readU4(&(*body)[4]); length == 0 || length > 0xFFFF)
            fail("Invalid method Code length {}", length);
    if (const auto body = method.attributes.find("Exceptions"))
        checkIndexTable(*body, "Exception name has bad type at constant pool {}",
                        "Exceptions attribute has wrong length");
    if (const auto body = method.attributes.find("MethodParameters"))
        if (body->empty() || body->size() != 1 + 4 * size_t{body->front()})
            fail("Invalid MethodParameters method attribute length {}", body->size());
}

// JVMS 4.7.3.
void FormatChecker::checkCode(const MethodInfo& method, bool fillsItsAttribute) const
{
    const Code& code = method.code;
    if (method.argumentSlots() > code.maxLocals)
        fail("Arguments can't fit into locals");
    for (const ExceptionHandler& handler : code.handlers) {
        if (handler.startPc >= handler.endPc || handler.endPc > code.bytes.size())
            fail("Illegal exception table range");
        if (handler.handlerPc >= code.bytes.size())
            fail("Illegal exception table handler");
        if (handler.catchType != 0)
            expect(handler.catchType, Tag::Class, "Catch type in exception table has bad constant type");
    }
    checkTable(code.attributes, OfCode);
    for (const Attribute& attribute : code.attributes.all())
        if (attribute.name == "LineNumberTable")
            checkLineNumbers(code, attribute.body);
    checkLocalVariables(code);
    if (!fillsItsAttribute)
        fail("Code segment has wrong length");
}

void FormatChecker::checkLineNumbers(const Code& code, Bytes body) const
{
    if (body.size() < 2 || body.size() != 2 + 4 * size_t{readU2(body.data())})
        fail("LineNumberTable attribute has wrong length");
    for (size_t at = 2; at < body.size(); at += 4)
        if (readU2(&body[at]) >= code.bytes.size())
            fail("Invalid pc in LineNumberTable");
}

// JVMS 4.7.13, 4.7.14. Each generic variable must be among the plain ones.
void FormatChecker::checkLocalVariables(const Code& code) const
{
    const auto forEachVariable = [&](std::string_view table, auto visit) {
        for (const auto& [nameIndex, name, body] : code.attributes.all()) {
            if (name != table)
                continue;
            if (body.size() < 2 || body.size() != 2 + 10 * size_t{readU2(body.data())})
                fail("{} has wrong length", table);
            for (ByteReader reader(body.subspan(2)); !reader.atEnd();) {
                const u64 key = checkLocalVariable(code, table, reader);
                visit(key, pool_.utf8(static_cast<u16>(key)));
            }
        }
    };
    std::set<u64> plain;
    std::set<u64> generic;
    forEachVariable("LocalVariableTable", [&](u64 key, std::string_view name) {
        if (!plain.insert(key).second && since(version::java5))
            fail("Duplicated LocalVariableTable attribute entry for '{}'", name);
    });
    if (!since(version::java5))
        return;
    forEachVariable("LocalVariableTypeTable", [&](u64 key, std::string_view name) {
        if (plain.empty())
            return;
        if (!plain.contains(key))
            refuse(fmt::format("LVTT entry for '{}' in class file {} does not match any LVT entry", name, file_.name));
        if (!generic.insert(key).second)
            fail("Duplicated LocalVariableTypeTable attribute entry for '{}'", name);
    });
}

// Returns what identifies the variable: its range, its slot and, lowest, the index of its name.
u64 FormatChecker::checkLocalVariable(const Code& code, std::string_view table, ByteReader& reader) const
{
    const u64 start = reader.u2();
    const u64 length = reader.u2();
    const u16 name = reader.u2();
    const u16 descriptor = reader.u2();
    const u64 slot = reader.u2();
    if (start >= code.bytes.size())
        fail("Invalid start_pc {} in {}", start, table);
    if (start + length > code.bytes.size())
        fail("Invalid length {} in {}", length, table);
    if (pool_.tag(name) != Tag::Utf8)
        fail("Name index {} in {} has bad constant type", name, table);
    if (pool_.tag(descriptor) != Tag::Utf8)
        fail("Signature index {} in {} has bad constant type", descriptor, table);
    u32 slots = 1;
    if (table == "LocalVariableTable") {
        checkFieldNameAndType(pool_.utf8(name), pool_.utf8(descriptor));
        slots = slotsOf(basicTypeOf(pool_.utf8(descriptor)));
    } else {
        checkFieldName(pool_.utf8(name));
    }
    if (slot + slots > code.maxLocals)
        fail("Invalid index {} in {}", slot, table);
    return start << 48 | length << 32 | slot << 16 | name;
}

void FormatChecker::checkClassAttributes() const
{
    const Attributes& attributes = file_.attributes;
    checkTable(attributes, OfClass);
    if (const auto body = attributes.find("SourceFile"))
        expect(readU2(body->data()), Tag::Utf8, "Invalid SourceFile attribute at constant pool index {}");
    if (const auto enclosing = file_.enclosingMethod()) {
        if (enclosing->enclosingClass == 0)
            fail("Invalid class index in EnclosingMethod attribute");
        expect(enclosing->enclosingClass, Tag::Class,
               "Invalid or out-of-bounds class index in EnclosingMethod attribute");
        if (enclosing->nameAndType != 0)
            expect(enclosing->nameAndType, Tag::NameAndType,
                   "Invalid or out-of-bounds method index in EnclosingMethod attribute");
    }
    if (const auto body = attributes.find("BootstrapMethods"); body && since(version::java7))
        checkBootstrapMethods(*body);
    if (const auto body = attributes.find("InnerClasses"))
        checkInnerClasses(*body);
    if (const auto body = attributes.find("Record"); body && since(version::java16))
        checkRecord(*body);
    checkNestAndPermits();
}

// JVMS 4.7.6.
void FormatChecker::checkInnerClasses(Bytes body) const
{
    const std::vector<InnerClass> entries = file_.innerClasses();
    std::set<u64> seen;
    for (const auto& [inner, outer, name, flags] : entries) {
        expect(inner, Tag::Class, "inner_class_info_index {} has bad constant type");
        if (outer != 0) {
            expect(outer, Tag::Class, "outer_class_info_index {} has bad constant type");
            if (pool_.className(outer)[0] == '[')
                fail("Outer class is an array class");
        }
        if (name != 0)
            expect(name, Tag::Utf8, "inner_name_index {} has bad constant type");
        if (inner == outer)
            fail("Class is both outer and inner class");
        checkClassFlags(flags);
        if (!seen.insert(u64{inner} << 48 | u64{outer} << 32 | u64{name} << 16 | flags.bits).second &&
            since(version::java5))
            fail("Duplicate entry in InnerClasses attribute");
    }
    if (body.size() != 2 + 8 * entries.size() && since(version::java5))
        fail("Wrong InnerClasses attribute length");
}

// JVMS 4.7.28, 4.7.29, 4.7.31.
void FormatChecker::checkNestAndPermits() const
{
    if (!since(version::java11))
        return;
    const auto members = file_.attributes.find("NestMembers");
    if (file_.attributes.find("NestHost")) {
        if (members)
            fail("Conflicting NestHost and NestMembers attributes");
        expect(file_.nestHost(), Tag::Class, "Nest-host class_info_index {} has bad constant type");
    }
    if (members)
        checkIndexTable(*members, "Nest member class_info_index {} has bad constant type",
                        "Wrong NestMembers attribute length");
    if (const auto body = file_.attributes.find("PermittedSubclasses"); body && since(version::java17)) {
        if (file_.flags.isFinal())
            refuse(fmt::format("PermittedSubclasses attribute in final class file {}", file_.name));
        checkIndexTable(*body, "Permitted subclass class_info_index {} has bad constant type",
                        "Wrong PermittedSubclasses attribute length");
    }
}

// JVMS 4.7.23.
void FormatChecker::checkBootstrapMethods(Bytes body) const
{
    ByteReader reader(body);
    for (u32 count = reader.u2(); count > 0; --count) {
        expect(reader.u2(), Tag::MethodHandle, "bootstrap_method_index {} has bad constant type");
        const size_t arguments = reader.u2();
        if (2 * arguments > reader.rest().size())
            fail("Invalid BootstrapMethods num_bootstrap_methods or num_bootstrap_arguments value");
        for (size_t argument = 0; argument < arguments; ++argument)
            if (const u16 index = reader.u2(); !pool_.isLoadable(index))
                fail("argument_index {} has bad constant type", index);
    }
    if (!reader.atEnd())
        fail("Bad length on BootstrapMethods");
}

// JVMS 4.7.30.
void FormatChecker::checkRecord(Bytes body) const
{
    ByteReader reader(body);
    for (u32 count = reader.u2(); count > 0; --count) {
        const u16 name = reader.u2();
        const u16 descriptor = reader.u2();
        expect(name, Tag::Utf8, "Invalid constant pool index {} for name in Record attribute");
        expect(descriptor, Tag::Utf8, "Invalid constant pool index {} for descriptor in Record attribute");
        checkFieldNameAndType(pool_.utf8(name), pool_.utf8(descriptor));
        checkTable(Attributes(pool_, reader), OfComponent);
    }
    if (!reader.atEnd())
        fail("Record attribute has wrong length");
}

} // namespace glass
