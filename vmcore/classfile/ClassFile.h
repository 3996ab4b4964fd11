// A parsed class file (JVMS 4). It is immutable, knows nothing of a running VM, and copies nothing: its names and code
// are views of the file's bytes, which it keeps alive. Names are in internal form and modified UTF-8.
#pragma once

#include "classfile/AccessFlags.h"
#include "classfile/Attributes.h"

#include <memory>

namespace glass {

struct ClassFile;

// Class-file major versions at which the rules change.
namespace version {
inline constexpr u16 java1 = 45, java5 = 49, java6 = 50, java7 = 51, java8 = 52, java9 = 53, java11 = 55, java12 = 56,
                     java16 = 60, java17 = 61, java25 = 69;
}

struct MemberInfo {
    const ClassFile* owner = nullptr;
    AccessFlags flags;
    std::string_view name;
    std::string_view descriptor;
    Attributes attributes;
};

struct FieldInfo : MemberInfo {
    u16 constantValue = 0; // constant pool index; 0 if there is none or the field is not static (JVMS 4.7.2)
};

struct ExceptionHandler {
    u16 startPc;
    u16 endPc; // exclusive
    u16 handlerPc;
    u16 catchType; // constant pool index of a class; 0 catches everything

    bool covers(u32 pc) const { return pc >= startPc && pc < endPc; }
};

// JVMS 4.7.3.
struct Code {
    u16 maxStack = 0;
    u16 maxLocals = 0;
    Bytes bytes; // empty for an abstract or a native method
    std::vector<ExceptionHandler> handlers;
    Attributes attributes;
};

struct LineNumber {
    u16 startPc;
    u16 line;
};

struct LocalVariable {
    u16 startPc;
    u16 length;
    u16 slot;
    std::string_view name;
    std::string_view descriptor;

    bool covers(u32 pc) const { return pc >= startPc && pc < u32{startPc} + length; }
};

struct MethodParameter {
    u16 nameIndex; // of a Utf8, or 0; HotSpot checks it only when reflection asks
    u16 flags;
};

struct MethodInfo : MemberInfo {
    Code code;

    bool hasCode() const { return !code.bytes.empty(); }
    bool isConstructor() const { return name == "<init>"; }
    bool isClassInitializer() const { return name == "<clinit>"; }
    // With the receiver.
    u32 argumentSlots() const;

    std::optional<u16> lineAt(u32 pc) const;
    std::vector<LineNumber> lineNumbers() const;
    std::vector<LocalVariable> localVariables() const;
    // The constant pool indexes of the classes in its `throws` clause.
    std::vector<u16> exceptions() const;
    std::optional<std::vector<MethodParameter>> parameters() const;
};

// The numbers in these four are constant pool indexes, with 0 for "none".
struct BootstrapMethod {
    u16 methodHandle;
    std::vector<u16> arguments;
};

struct InnerClass {
    u16 innerClass;
    u16 outerClass;
    u16 innerName;
    AccessFlags flags;
};

struct EnclosingMethod {
    u16 enclosingClass;
    u16 nameAndType;
};

struct RecordComponent {
    std::string_view name;
    std::string_view descriptor;
    Attributes attributes;
};

struct ClassFile {
    ClassFile() = default;
    ClassFile(const ClassFile&) = delete; // its members point back at it
    ClassFile& operator=(const ClassFile&) = delete;

    Bytes bytes;
    std::shared_ptr<const void> bytesOwner;

    u16 minorVersion = 0;
    u16 majorVersion = 0;
    ConstantPool pool;
    AccessFlags flags;
    u16 thisClass = 0; // constant pool indexes
    u16 superClass = 0;
    std::vector<u16> interfaces;
    std::string_view name;
    std::string_view superName; // empty for java/lang/Object
    std::vector<FieldInfo> fields;
    std::vector<MethodInfo> methods;
    Attributes attributes;
    std::vector<BootstrapMethod> bootstrapMethods;

    const FieldInfo* findField(std::string_view fieldName, std::string_view descriptor) const;
    const MethodInfo* findMethod(std::string_view methodName, std::string_view descriptor) const;

    // Each of these is decoded when asked for, and is absent in a file whose version is older than the attribute.
    std::optional<std::string_view> sourceFile() const;
    std::vector<InnerClass> innerClasses() const;
    // This class's own entry in InnerClasses, which has the flags that its source declared.
    std::optional<InnerClass> asInnerClass() const;
    std::optional<EnclosingMethod> enclosingMethod() const;
    u16 nestHost() const; // constant pool index, or 0
    std::vector<u16> nestMembers() const;
    std::optional<std::vector<u16>> permittedSubclasses() const; // present for a sealed class
    std::optional<std::vector<RecordComponent>> recordComponents() const;
};

// The flags that count, of those that a class or an entry of InnerClasses has in the file.
AccessFlags classFlagsOf(u16 bits, u16 majorVersion);

// Like HotSpot, we skip the format checks (JVMS 4.8) for the JDK's own classes.
enum class Trust : u8 { Jdk, Untrusted };

struct ParseOptions {
    u16 highestVersion = version::java25;
    bool enablePreview = false;
    std::string_view expectedName; // for messages, until the file has given its own; the caller compares the two
};

// `owner` keeps `bytes` alive. Throws ClassFileError.
std::shared_ptr<const ClassFile> parseClassFile(Bytes bytes, std::shared_ptr<const void> owner, Trust trust,
                                                const ParseOptions& options = {});
std::shared_ptr<const ClassFile> parseClassFile(std::vector<u8> bytes, Trust trust, const ParseOptions& options = {});

} // namespace glass
