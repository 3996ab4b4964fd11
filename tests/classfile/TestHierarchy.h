#pragma once

#include "classfile/Verifier.h"
#include "host/Jdk.h"

#include <map>

namespace glass::test {

// Answers the verifier from a JDK's classes.
class TestHierarchy : public ClassHierarchy {
public:
    struct Absent : std::runtime_error {
        using std::runtime_error::runtime_error;
    };

    explicit TestHierarchy(const Jdk& jdk) : jdk_(jdk) {}

    // Checks the format, and then verifies. Throws what they throw, or Absent.
    std::shared_ptr<const ClassFile> accept(std::vector<u8> bytes, std::string_view name = {});

    bool isInterface(std::string_view className) override;
    std::vector<std::string_view> superclassesOf(std::string_view className) override;
    bool isProtectedInOtherPackage(std::string_view className, std::string_view name,
                                   std::string_view descriptor) override;

private:
    const ClassFile& load(std::string_view name);

    const Jdk& jdk_;
    std::string verifiedPackage_;
    std::map<std::string_view, std::shared_ptr<const ClassFile>> loaded_;
};

} // namespace glass::test
