// The four stages in which textbooks tell verification, applied to a class that need not be running. The first and the
// third are the VM's own parser and verifier. The second and the fourth look other class files up and load nothing.
#pragma once

#include "classfile/Structure.h"
#include "classfile/verifier/TypeLog.h"

#include <array>
#include <functional>

namespace glass {

// Null if there is no such class, or it is damaged.
using ClassFinder = std::function<std::shared_ptr<const ClassFile>(std::string_view name)>;

// Answers the verifier from class files alone.
class FileHierarchy : public ClassHierarchy {
public:
    struct Absent : std::runtime_error {
        using std::runtime_error::runtime_error;
    };

    FileHierarchy(const ClassFile& verified, ClassFinder finder) : verified_(verified), finder_(std::move(finder)) {}

    // All of these throw Absent.
    const ClassFile& load(std::string_view name);
    // The class or the supertype that declares a member (JVMS 5.4.3.2 to 5.4.3.4), or null.
    const MemberInfo* lookUp(std::string_view className, std::string_view name, std::string_view descriptor);

    bool isInterface(std::string_view className) override { return load(className).flags.isInterface(); }
    std::vector<std::string_view> superclassesOf(std::string_view className) override;
    bool isProtectedInOtherPackage(std::string_view className, std::string_view name,
                                   std::string_view descriptor) override;

private:
    const ClassFile& verified_;
    ClassFinder finder_;
    std::map<std::string, std::shared_ptr<const ClassFile>, std::less<>> loaded_;
};

enum class Stage : u8 { Format, Metadata, Bytecode, References };

struct Finding {
    enum class Check : u8 {
        Magic,
        Version,
        Constants,
        Header,
        Fields,
        Methods,
        Attributes, // Format
        Superclass,
        Interface,
        Overriding, // Metadata
        Code,       // Bytecode
        Class,
        Field,
        Method, // References
    };

    Check check;
    std::string subject;
    u32 offset = 0; // of what was checked
    std::optional<Refusal> refusal;
    const MethodInfo* method = nullptr; // for Code
};

struct MethodAudit {
    TypeSystem types;
    TypeLog log;
    std::optional<Refusal> refusal;
    std::optional<u32> faultPc;
};

class Audit {
public:
    // `structure` must outlive it.
    Audit(const Structure& structure, ClassFinder finder);

    // None for a stage after one that failed.
    const std::vector<Finding>& findings(Stage stage) const { return findings_[raw(stage)]; }
    // The first finding that is a refusal, or null.
    const Finding* failure(Stage stage) const;
    std::optional<Stage> failedStage() const;
    // Verifies a method again, and keeps the frames.
    MethodAudit watch(const MethodInfo& method) { return verify(method, true); }

private:
    void checkFormat();
    void checkMetadata();
    void checkBytecode();
    void checkReferences();
    void checkSupertype(std::string_view name, bool asInterface, u32 offset);
    void checkOverriding(const MethodInfo& method, u32 offset);
    void checkReference(u32 index);
    MethodAudit verify(const MethodInfo& method, bool logs);
    void attempt(Stage stage, Finding finding, const std::function<void()>& check);

    const Structure& structure_;
    const ClassFile* file_;
    std::optional<FileHierarchy> hierarchy_;
    std::array<std::vector<Finding>, 4> findings_;
};

} // namespace glass
