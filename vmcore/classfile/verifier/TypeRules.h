// What each instruction does to a frame of types, and what it demands of them (JVMS 4.10.1.9). Type checking, type
// inference and the reference maps all use these rules. Most are read straight from the opcode table.
#pragma once

#include "classfile/Instruction.h"
#include "classfile/verifier/TypeSystem.h"

namespace glass {

class TypeRules {
public:
    // The code has passed the static constraints, or is trusted.
    TypeRules(const MethodInfo& method, TypeSystem& types);

    // The arguments in their locals (JVMS 4.10.1.6).
    TypeFrame initialFrame();
    // Turns the frame before the instruction into the frame after it, and says whether a local's type changed. Throws
    // Violation, unless the types are erased. Where control goes next is the caller's business.
    bool apply(const Instruction& instruction, TypeFrame& frame);

private:
    using Type = VerificationType;

    void dispatch(const Instruction& instruction);
    void applyFromTable(const OpcodeInfo& info);
    void rearrange(const OpcodeInfo& info);
    void load(const Instruction& instruction);
    void store(const Instruction& instruction);
    void loadElement();
    void returnValue(const OpcodeInfo& info);
    void create(const Instruction& instruction);
    void accessField(const Instruction& instruction);
    void invoke(const Instruction& instruction);
    void popReceiver(const MemberRef& method);
    void initialize(const MemberRef& constructor);
    void checkSpecialTarget(const Instruction& instruction, const MemberRef& method);
    void checkProtected(const MemberRef& member, Type receiver);

    void push(Type type);
    void checkDepth() const;
    Type popSlot();
    Type pop(Type expected, std::string_view inferenceMessage = {});
    Type popReference();
    Type popArray(char letter);
    void setLocal(u32 slot, Type type);
    void replaceEverywhere(Type old, Type replacement);
    [[noreturn]] void failOnStack(Type found, std::string_view wanted, std::string_view inferenceMessage,
                                  bool namesInstruction = false) const;

    const MethodInfo& method_;
    const ClassFile& file_;
    TypeSystem& types_;
    bool checking_;
    // For the length of one apply().
    TypeFrame* frame_ = nullptr;
    Opcode opcode_ = Opcode::nop;
    bool localsChanged_ = false;
    std::vector<std::string_view> parameters_;
};

} // namespace glass
