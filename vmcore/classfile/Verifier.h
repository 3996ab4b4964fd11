// Verification (JVMS 4.9, 4.10): the proof, before a class runs, that its code keeps to the types it declares.
// Versions from 50 are checked against their StackMapTable (4.10.1), and older ones by inference (4.10.2), which is
// also the second chance of a version 50 class.
#pragma once

#include "classfile/ClassFile.h"

namespace glass {

// What the verifier must know of other classes, as the loader of the class being verified sees them. It asks only when
// HotSpot would load the class, and never about an array or about the class being verified. Any call may throw, for
// example so that the VM can load the class and then verify again.
class ClassHierarchy {
public:
    virtual ~ClassHierarchy() = default;

    virtual bool isInterface(std::string_view className) = 0;
    // The names of its superclasses, nearest first and java/lang/Object last. They must outlive the verification.
    virtual std::vector<std::string_view> superclassesOf(std::string_view className) = 0;
    // For a superclass of the class being verified: whether looking the member up from there finds one that is
    // protected and is declared in another run-time package than the class being verified (JVMS 4.10.1.8). A method's
    // descriptor starts with a parenthesis.
    virtual bool isProtectedInOtherPackage(std::string_view className, std::string_view name,
                                           std::string_view descriptor) = 0;
};

// what() is the message of the Java error: HotSpot's first line, then the method, the pc and the reason.
struct VerifyError : std::runtime_error {
    VerifyError(const std::string& message, u32 pc, bool isFormatError)
        : std::runtime_error(message), pc(pc), isFormatError(isFormatError)
    {
    }

    u32 pc;
    bool isFormatError; // HotSpot throws ClassFormatError for a malformed StackMapTable or handler range
};

// Both throw VerifyError. Methods without code pass. A hidden class passes the name that the VM has given it: only its
// this_class means it, and the name in its file means some other class.
void verifyMethod(const MethodInfo& method, ClassHierarchy& hierarchy, std::string_view actualName = {});
void verifyClass(const ClassFile& file, ClassHierarchy& hierarchy);

} // namespace glass
