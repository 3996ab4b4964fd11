#include "host/Paths.h"
#include "natives/FileNatives.h"

#include <map>

namespace glass {

namespace {

using Properties = std::map<std::string, std::string>;

#if defined(__aarch64__)
constexpr const char* architecture = "aarch64";
#else
constexpr const char* architecture = "amd64";
#endif

// A locale's name is language_COUNTRY.encoding@variant, and all but the language may be missing.
void addLocale(Properties& properties, const std::string& category, std::string name)
{
    if (name == "C" || name == "POSIX")
        name = "en_US";
    const auto parts = splitAt(name.substr(0, name.find_first_of(".@")), '_');
    properties[category + "_language"] = parts[0] == "C" ? "en" : parts[0];
    if (parts.size() > 1)
        properties[category + "_country"] = parts[1];
}

// By the names of their index constants.
Properties platformValues(const Surroundings& around)
{
    Properties properties{
        {"file_encoding", around.encoding},
        {"native_encoding", around.encoding},
        // File names and arguments reach us as UTF-8, whatever the locale.
        {"sun_jnu_encoding", "UTF-8"},
        {"file_separator", "/"},
        {"path_separator", ":"},
        {"line_separator", "\n"},
        {"java_io_tmpdir", std::string(Surroundings::temporaryFolder)},
        {"os_name", around.osName},
        {"os_version", around.osVersion},
        {"os_arch", architecture},
        {"sun_arch_data_model", "64"},
        {"sun_cpu_endian", "little"},
        {"sun_io_unicode_encoding", "UnicodeLittle"},
        {"user_dir", around.workingFolder},
        {"user_home", around.userHome},
        {"user_name", around.userName},
    };
    addLocale(properties, "display", around.messageLocale);
    addLocale(properties, "format", around.formatLocale);
    const std::string streams[] = {"stdin", "stdout", "stderr"};
    for (size_t stream = 0; stream < std::size(streams); ++stream)
        if (around.isTerminal[stream])
            properties[streams[stream] + "_encoding"] = properties["sun_" + streams[stream] + "_encoding"] =
                around.encoding;
    return properties;
}

// Each JDK wants the values at other positions, which its _name_NDX constants give.
Ref platformProperties(NativeCall& call)
{
    const Class& type = *call.method->owner;
    std::vector<std::optional<std::string>> values(intConstant(call.vm, type, "FIXED_LENGTH"));
    for (const auto& [name, value] : platformValues(call.vm.host.surroundings()))
        if (const std::string constant = "_" + name + "_NDX"; type.declaredField(constant))
            values.at(intConstant(call.vm, type, constant)) = value;
    return newStringArray(call.vm, values);
}

std::string commandOf(const VmOptions& options)
{
    std::string command = options.mainIsJar ? options.classPath : options.mainClass;
    for (const std::string& argument : options.arguments)
        command += " " + argument;
    return command;
}

// Names and values in turn.
Ref vmProperties(NativeCall& call)
{
    const Jdk& jdk = call.vm.host.jdk();
    const VmOptions& options = call.vm.options;
    Properties properties{
        {"java.home", jdk.home()},
        {"java.class.path", options.classPath},
        {"java.library.path", "/usr/java/packages/lib:/usr/lib64:/lib64:/lib:/usr/lib"},
        {"sun.boot.library.path", jdk.home() + "/lib"},
        {"java.vm.specification.name", "Java Virtual Machine Specification"},
        {"java.vm.specification.vendor", "Oracle Corporation"},
        {"java.vm.specification.version", std::to_string(jdk.feature())},
        {"java.vm.name", "GlassVM"},
        {"java.vm.vendor", "GlassVM"},
        {"java.vm.version", jdk.version()},
        {"java.vm.info", "interpreted mode"},
        {"jdk.debug", "release"},
        {"java.awt.headless", "true"},
        {"sun.java.launcher", "SUN_STANDARD"},
        {"sun.java.command", commandOf(options)},
    };
    if (options.heap.maxDirectMemorySize)
        properties["sun.nio.MaxDirectMemorySize"] = std::to_string(*options.heap.maxDirectMemorySize);
    for (const auto& [name, value] : options.properties)
        properties[name] = value;
    std::vector<std::optional<std::string>> texts;
    for (const auto& [name, value] : properties)
        texts.insert(texts.end(), {name, value});
    return newStringArray(call.vm, texts);
}

} // namespace

void bindSystemProps(NativeTable& table)
{
    table.forClass("jdk/internal/util/SystemProps$Raw")
        .add("platformProperties", platformProperties)
        .add("vmProperties", vmProperties);
}

} // namespace glass
