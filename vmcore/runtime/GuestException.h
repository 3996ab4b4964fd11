// The two ways in which the runtime and the natives leave early. Both are caught by the engine's loop.
#pragma once

#include "base/Types.h"

#include <string>
#include <string_view>
#include <variant>

namespace glass {

// The guest's fault: a Java exception to be constructed and thrown in the current thread.
struct GuestException {
    // The constructor's argument: none, a message, an int, or a Throwable.
    using Argument = std::variant<std::monostate, std::string, i32, Ref>;

    std::string className; // internal name, of a class of the bootstrap loader
    Argument argument;
    Ref cause = Ref::Null; // set after construction
};

// An exception that exists already, to be thrown as it is.
struct GuestThrow {
    Ref exception;
};

// The work in hand needs Java code to run first, or another thread to finish. Frames have been pushed, or the thread
// has been blocked; afterwards the instruction, or the native at its present stage, starts again from the top. So
// nothing that can be seen may be done before the last call that can throw this.
struct Suspended {};

[[noreturn]] void raise(std::string_view className, GuestException::Argument argument = {});

// The exceptions that the VM itself throws most.
namespace error {
inline constexpr std::string_view AbstractMethod = "java/lang/AbstractMethodError";
inline constexpr std::string_view Arithmetic = "java/lang/ArithmeticException";
inline constexpr std::string_view ArrayIndexOutOfBounds = "java/lang/ArrayIndexOutOfBoundsException";
inline constexpr std::string_view ArrayStore = "java/lang/ArrayStoreException";
inline constexpr std::string_view ClassCast = "java/lang/ClassCastException";
inline constexpr std::string_view ClassCircularity = "java/lang/ClassCircularityError";
inline constexpr std::string_view ClassFormat = "java/lang/ClassFormatError";
inline constexpr std::string_view ClassNotFound = "java/lang/ClassNotFoundException";
inline constexpr std::string_view IllegalAccess = "java/lang/IllegalAccessError";
inline constexpr std::string_view IllegalArgument = "java/lang/IllegalArgumentException";
inline constexpr std::string_view IllegalMonitorState = "java/lang/IllegalMonitorStateException";
inline constexpr std::string_view IncompatibleClassChange = "java/lang/IncompatibleClassChangeError";
inline constexpr std::string_view Instantiation = "java/lang/InstantiationError";
inline constexpr std::string_view Internal = "java/lang/InternalError";
inline constexpr std::string_view Interrupted = "java/lang/InterruptedException";
inline constexpr std::string_view Linkage = "java/lang/LinkageError";
inline constexpr std::string_view NegativeArraySize = "java/lang/NegativeArraySizeException";
inline constexpr std::string_view NoClassDefFound = "java/lang/NoClassDefFoundError";
inline constexpr std::string_view NoSuchField = "java/lang/NoSuchFieldError";
inline constexpr std::string_view NoSuchMethod = "java/lang/NoSuchMethodError";
inline constexpr std::string_view NullPointer = "java/lang/NullPointerException";
inline constexpr std::string_view OutOfMemory = "java/lang/OutOfMemoryError";
inline constexpr std::string_view StackOverflow = "java/lang/StackOverflowError";
inline constexpr std::string_view UnsatisfiedLink = "java/lang/UnsatisfiedLinkError";
inline constexpr std::string_view UnsupportedOperation = "java/lang/UnsupportedOperationException";
inline constexpr std::string_view Verify = "java/lang/VerifyError";
} // namespace error

inline Ref nonNull(Ref object)
{
    if (object == Ref::Null) [[unlikely]]
        raise(error::NullPointer);
    return object;
}

} // namespace glass
