#include "classfile/Verifier.h"

#include "classfile/Descriptor.h"
#include "classfile/verifier/StaticConstraints.h"
#include "classfile/verifier/TypeChecker.h"
#include "classfile/verifier/TypeInference.h"

#include <fmt/core.h>

namespace glass {

namespace {

enum class Technique : u8 { TypeChecking, TypeInference };

void checkCatchTypes(const Code& code, TypeSystem& types, u32& pc)
{
    for (const ExceptionHandler& handler : code.handlers) {
        pc = handler.handlerPc;
        if (!types.isAssignable(types.caughtBy(handler), types.ofClass(throwableClassName)))
            throw Violation{fmt::format("Catch type is not a subclass of Throwable in exception handler {}", pc),
                            "catch_type not a subclass of Throwable"};
    }
    pc = 0;
}

VerifyError errorFor(const Violation& violation, const MethodInfo& method, u32 pc, Technique technique)
{
    const std::string_view className = method.owner->name;
    if (technique == Technique::TypeInference)
        return {fmt::format("(class: {}, method: {} signature: {}) {}", className, method.name, method.descriptor,
                            violation.inferenceMessage.empty() ? violation.message : violation.inferenceMessage),
                pc, violation.isFormatError};
    if (violation.isFormatError)
        return {fmt::format("{} in method '{}'", violation.message,
                            prettyMethod(method.name, method.descriptor, className)),
                pc, true};
    const Bytes code = method.code.bytes;
    const std::string_view mnemonic = pc >= code.size()         ? "<invalid>"
                                      : code[pc] >= opcodeCount ? "<illegal>"
                                                                : nameOf(Opcode{code[pc]});
    return {fmt::format("{}\nException Details:\n  Location:\n    {}.{}{} @{}: {}\n  Reason:\n    {}\n",
                        violation.message, className, method.name, method.descriptor, pc, mnemonic,
                        violation.reason.empty() ? "Error exists in the bytecode" : violation.reason),
            pc, false};
}

void verifyBy(Technique technique, const MethodInfo& method, TypeSystem& types, TypeLog* log)
{
    if (log)
        *log = TypeLog(technique == Technique::TypeInference);
    u32 pc = 0;
    try {
        const std::vector<bool> starts = checkStaticConstraints(method, pc);
        checkCatchTypes(method.code, types, pc);
        if (technique == Technique::TypeChecking)
            checkTypes(method, starts, types, pc, log);
        else
            TypeInference(method, types, log).run(pc);
    } catch (const Violation& violation) {
        throw errorFor(violation, method, pc, technique);
    }
}

} // namespace

void verifyMethod(const MethodInfo& method, TypeSystem& types, TypeLog* log)
{
    const u16 major = method.owner->majorVersion;
    if (!method.hasCode())
        return;
    if (major >= version::java6) {
        try {
            return verifyBy(Technique::TypeChecking, method, types, log);
        } catch (const VerifyError&) {
            // Tools of Java 6's day changed code without mending its StackMapTable (JVMS 4.10).
            if (major > version::java6)
                throw;
        }
    }
    verifyBy(Technique::TypeInference, method, types, log);
}

void verifyMethod(const MethodInfo& method, ClassHierarchy& hierarchy, std::string_view actualName)
{
    TypeSystem types(*method.owner, &hierarchy, actualName);
    verifyMethod(method, types, nullptr);
}

void verifyClass(const ClassFile& file, ClassHierarchy& hierarchy)
{
    TypeSystem types(file, &hierarchy);
    for (const MethodInfo& method : file.methods)
        verifyMethod(method, types, nullptr);
}

} // namespace glass
