// Format checking (JVMS 4.8): what must hold of a class file before anything is derived from it. It refuses what
// HotSpot refuses, in HotSpot's words. The parser calls it part by part, so each check may rely on the ones before it.
#pragma once

#include "classfile/ClassFile.h"

#include <fmt/core.h>

namespace glass {

class FormatChecker {
public:
    FormatChecker(const ClassFile& file, const ByteReader& reader) : file_(file), pool_(file.pool), reader_(reader) {}

    void checkVersion(u16 highest, bool previewEnabled) const;
    void checkConstantPool() const;
    void checkThisClass() const;
    void checkSupertypes() const;
    void checkMemberIndexes(bool isField, u16 nameIndex, u16 descriptorIndex) const;
    void checkField(const FieldInfo& field) const;
    void checkMethod(const MethodInfo& method) const;
    void checkCode(const MethodInfo& method, bool fillsItsAttribute) const;
    void checkClassAttributes() const;
    void checkEnd() const;

    // Throws a ClassFormat error whose message ends "in class file NAME".
    template <typename... Arguments>
    [[noreturn]] void fail(fmt::format_string<Arguments...> format, Arguments&&... arguments) const
    {
        refuse(fmt::vformat(format, fmt::make_format_args(arguments...)) + " in class file " + std::string(file_.name));
    }

private:
    // Where an attributes table stands (JVMS 4.7, table C).
    enum Place : u8 { OfClass = 1, OfField = 2, OfMethod = 4, OfCode = 8, OfComponent = 16 };

    [[noreturn]] void refuse(const std::string& message,
                             ClassFileError::Kind kind = ClassFileError::Kind::ClassFormat) const;
    // Fails unless the entry is of that kind. The message has one {} for the index.
    void expect(u32 index, ConstantTag tag, std::string_view message) const;
    bool since(u16 major) const { return file_.majorVersion >= major; }

    void checkLinks(u32 index) const;
    void checkMethodHandleLink(u32 index) const;
    void checkContents(u32 index) const;
    void checkFieldName(std::string_view name) const;
    void checkFieldNameAndType(std::string_view name, std::string_view descriptor) const;
    void checkMethodNameAndType(std::string_view name, std::string_view descriptor) const;
    [[noreturn]] void failSignature(std::string_view what, NameAndType member) const;
    void checkClassFlags(AccessFlags flags) const;
    bool areLegalMethodFlags(const MethodInfo& method) const;
    template <typename Member>
    void checkDistinct(const std::vector<Member>& members, std::string_view what) const;

    // In AttributeChecks.cpp.
    void checkTable(const Attributes& attributes, Place place) const;
    void checkConstantValue(const FieldInfo& field) const;
    void checkMethodAttributes(const MethodInfo& method) const;
    void checkIndexTable(Bytes body, std::string_view badIndex, std::string_view badLength) const;
    void checkLineNumbers(const Code& code, Bytes body) const;
    void checkLocalVariables(const Code& code) const;
    u64 checkLocalVariable(const Code& code, std::string_view table, ByteReader& reader) const;
    void checkInnerClasses(Bytes body) const;
    void checkNestAndPermits() const;
    void checkBootstrapMethods(Bytes body) const;
    void checkRecord(Bytes body) const;

    const ClassFile& file_;
    const ConstantPool& pool_;
    const ByteReader& reader_;
};

} // namespace glass
