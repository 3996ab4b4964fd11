// How the verifier's types relate (JVMS 4.10.1.2, 4.10.2.2). Classes are known by name, and one is asked about only
// when its name does not settle the question, since asking loads it.
//
// Without a hierarchy the system is *erased*: all references are one type. The same flow then gives reference maps.
#pragma once

#include "classfile/Verifier.h"
#include "classfile/verifier/TypeFrame.h"

#include <deque>
#include <unordered_map>

namespace glass {

inline constexpr std::string_view objectClassName = "java/lang/Object";
inline constexpr std::string_view throwableClassName = "java/lang/Throwable";

class TypeSystem {
public:
    using Type = VerificationType;

    TypeSystem(const ClassFile& file, ClassHierarchy* hierarchy, std::string_view actualName = {})
        : file_(file), hierarchy_(hierarchy), currentName_(actualName.empty() ? file.name : actualName)
    {
    }

    bool isErased() const { return hierarchy_ == nullptr; }

    // The constant pool, with this_class under the class's actual name.
    std::string_view currentName() const { return currentName_; }
    std::string_view className(u16 index) const
    {
        return index == file_.thisClass ? currentName_ : file_.pool.className(index);
    }
    MemberRef memberRef(u16 index) const;

    // The name must outlive this system.
    Type ofClass(std::string_view className);
    Type ofDescriptor(std::string_view descriptor);
    Type current() { return ofClass(currentName_); }
    Type arrayOf(std::string_view componentName);
    Type caughtBy(const ExceptionHandler& handler);

    std::string_view nameOf(Type object) const { return names_[object.detail()]; }
    bool isArray(Type type) const { return type.kind() == Type::Kind::Object && nameOf(type)[0] == '['; }
    // As HotSpot writes it in the reason of a VerifyError.
    std::string describe(Type type) const;

    bool isAssignable(Type from, Type to);
    // The most specific type that both are assignable to.
    Type merge(Type first, Type second);
    // Whether the member may be used only on instances of the current class (JVMS 4.10.1.8).
    bool needsProtectedCheck(const MemberRef& member);

private:
    bool isClassAssignable(std::string_view from, std::string_view to);
    std::string_view commonSuperclass(std::string_view first, std::string_view second);
    bool isInterface(std::string_view className);
    // The class and then its superclasses.
    const std::vector<std::string_view>& lineageOf(std::string_view className);

    const ClassFile& file_;
    ClassHierarchy* hierarchy_;
    std::string_view currentName_;
    std::vector<std::string_view> names_;
    std::unordered_map<std::string_view, u32> numbers_;
    std::unordered_map<std::string_view, std::vector<std::string_view>> lineages_;
    std::deque<std::string> madeNames_; // of arrays that the constant pool does not name
};

} // namespace glass
