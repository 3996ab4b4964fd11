// The user's JDK, whose class library the VM boots. We read its files and load none of its native code.
#pragma once

#include "host/JdkImage.h"

#include <memory>

namespace glass {

// A folder that holds a JDK, which may be one that we cannot boot.
struct JdkInstallation {
    std::string home;    // absolute, with links resolved
    std::string version; // "17.0.9"
    std::string vendor;
    u32 feature = 0;     // 17
    std::string problem; // why we cannot boot it, or empty
};

class Jdk {
public:
    static constexpr u32 oldestFeature = 17;
    static constexpr u32 newestFeature = 25;

    // The JDK in `folder`; if that is empty, the one that JAVA_HOME names, or else that of the javac on PATH.
    // Throws an InputError that says what is wrong and offers a usable JDK, if the machine has one.
    static std::shared_ptr<const Jdk> find(const std::string& folder = {});

    // Every JDK in the usual places and in the colon-separated GLASSVM_JDKS, each once, oldest first.
    static std::vector<JdkInstallation> installations();

    explicit Jdk(JdkInstallation installation);

    const std::string& home() const { return installation_.home; }
    const std::string& version() const { return installation_.version; }
    const std::string& vendor() const { return installation_.vendor; }
    u32 feature() const { return installation_.feature; }
    // The newest major version of class file that its library understands (JVMS 4.1).
    u16 highestClassVersion() const { return static_cast<u16>(feature() + 44); }
    // The path of a program such as "javac".
    std::string tool(std::string_view name) const { return home() + "/bin/" + std::string(name); }

    const JdkImage& image() const { return image_; }
    std::optional<ImageClass> findClass(std::string_view internalName) const { return image_.findClass(internalName); }

private:
    JdkInstallation installation_;
    JdkImage image_;
};

} // namespace glass
