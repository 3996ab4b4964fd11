#include "session/Program.h"

#include "base/Text.h"
#include "classfile/ClassFile.h"
#include "host/Jar.h"
#include "host/Jdk.h"
#include "host/Paths.h"
#include "session/Cache.h"
#include "session/Javac.h"
#include "session/TextFile.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

namespace glass {

namespace fs = std::filesystem;

namespace {

using ClassFilePointer = std::shared_ptr<const ClassFile>;

std::string joinClassPaths(const std::string& first, const std::string& second)
{
    return first.empty() || second.empty() ? first + second : first + ":" + second;
}

// As java's launcher reads it: an empty entry is the current folder, and lib/* is the jars in lib. The entries are made
// absolute, as the program's working folder need not be ours.
std::string expandClassPath(const std::string& classPath)
{
    std::string expanded;
    for (const std::string& entry : classPath.empty() ? std::vector<std::string>() : splitAt(classPath, ':')) {
        const fs::path path = fs::absolute(entry.empty() ? "." : entry);
        if (path.filename() != "*")
            expanded = joinClassPaths(expanded, realPathOf(path).value_or(path));
        else
            for (const std::string& jar : filesIn(path.parent_path(), ".jar"))
                expanded = joinClassPaths(expanded, jar);
    }
    return expanded;
}

// Its folder's links are resolved, but not its own, which may give it its name.
std::string existingFile(const std::string& name)
{
    const fs::path path = fs::absolute(name);
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (!fs::is_regular_file(status))
        throw InputError(fmt::format("cannot read {}: {}", name, error ? error.message() : "it is not a file"));
    return fs::canonical(path.parent_path()) / path.filename();
}

InputError tooNew(const std::string& origin, u32 major, const Jdk& jdk)
{
    const u32 feature = jdk.feature() + major - jdk.highestClassVersion();
    const std::vector<JdkInstallation> others = Jdk::installations();
    const auto newer = std::ranges::find_if(
        others, [&](const JdkInstallation& other) { return other.problem.empty() && other.feature >= feature; });
    return InputError(
        fmt::format("{} was compiled for Java {} (class file version {}), but the JDK in {} is Java {} "
                    "(up to version {}). Compile it with --release {}, or choose a newer JDK with --jdk{}",
                    origin, feature, major, jdk.home(), jdk.feature(), jdk.highestClassVersion(), jdk.feature(),
                    newer != others.end() ? " " + newer->home : ""));
}

ClassFilePointer parseClass(std::vector<u8> bytes, const std::string& origin, const Jdk& jdk)
{
    const bool hasHeader = bytes.size() >= 8 && bytes[0] == 0xCA && bytes[1] == 0xFE;
    if (const u32 major = hasHeader ? readU2(&bytes[6]) : 0; major > jdk.highestClassVersion())
        throw tooNew(origin, major, jdk);
    try {
        return parseClassFile(std::move(bytes), Trust::Untrusted, {.expectedName = origin});
    } catch (const ClassFileError& error) {
        throw InputError(fmt::format("cannot load {}: {}", origin, error.what()));
    }
}

ClassFilePointer readClass(const std::string& path, const Jdk& jdk)
{
    const std::string bytes = readProgramFile(path);
    return parseClass({bytes.begin(), bytes.end()}, path, jdk);
}

// Class files hold modified UTF-8, and file names and arguments plain UTF-8.
std::string nameOf(const ClassFile& file)
{
    return toUtf8(toUtf16(file.name));
}

// Which forms of main will do is for the JDK's launcher to say (JLS 12.1.4).
bool declaresMain(const ClassFile& file)
{
    return std::ranges::any_of(file.methods, [](const MethodInfo& method) { return method.name == "main"; });
}

bool mayInheritMain(const ClassFile& file)
{
    return !file.superName.starts_with("java/") || !file.interfaces.empty();
}

InputError noMain(const std::string& path)
{
    return InputError(fmt::format("{} has no main method. Add one, or open the file that has it:\n"
                                  "    public static void main(String[] args)",
                                  path));
}

// Of the file's classes with a main method: the one that it is named after, else the first, else a nested one.
std::string chooseMainClass(const SourceFile& source, const std::string& classes, const Jdk& jdk)
{
    std::vector<std::string> names{source.name.substr(0, source.name.rfind('.'))};
    for (const std::string& type : source.outline.types)
        names.push_back(slashed(source.outline.qualified(type)));
    const std::vector<std::string> compiled = filesIn(parentOf(joinPath(classes, source.name)), ".class");

    std::vector<ClassFilePointer> candidates;
    for (const char* suffix : {".class", "$"})
        for (const std::string& name : names)
            for (const std::string& path : compiled)
                if (path.starts_with(joinPath(classes, name) + suffix))
                    candidates.push_back(readClass(path, jdk));
    for (const ClassFilePointer& candidate : candidates)
        if (declaresMain(*candidate))
            return dotted(nameOf(*candidate));
    if (candidates.empty() || !mayInheritMain(*candidates.front()))
        throw noMain(source.path);
    return dotted(nameOf(*candidates.front()));
}

void resolveSource(Program& program, const std::string& path, const std::string& encoding, const Jdk& jdk)
{
    SourceSet sources = gatherSources(path, encoding);
    const std::string classes = compile(sources, jdk, program.classPath);
    program.mainClass = chooseMainClass(sources.files.front(), classes, jdk);
    // Resources lie beside the sources.
    program.classPath =
        joinClassPaths(joinClassPaths(classes, program.classPath), packageRootOf(sources.root, "").value_or(""));
    program.sources = std::move(sources.files);
}

// For a class file that is not where its name says: a copy of it and of its neighbours, each under its real name.
std::string arrangeClasses(const ClassFilePointer& main, const std::string& folder, const Jdk& jdk)
{
    std::vector<ClassFilePointer> classes;
    for (const std::string& path : filesIn(folder, ".class")) {
        try {
            classes.push_back(readClass(path, jdk));
        } catch (const InputError&) {
            continue; // a NoClassDefFoundError will say so if the program needs it
        }
    }
    classes.push_back(main);

    const auto bytesOf = [](const ClassFile& file) {
        return std::string_view(reinterpret_cast<const char*>(file.bytes.data()), file.bytes.size());
    };
    Digest key;
    for (const ClassFilePointer& file : classes)
        key.add(bytesOf(*file));
    return cachedFolder(key, [&](const std::string& draft) {
        // The format checks have made sure that no part of a name is empty or has a dot (JVMS 4.2.1).
        for (const ClassFilePointer& file : classes)
            writeCacheFile(draft + "/" + nameOf(*file) + ".class", bytesOf(*file));
    });
}

void resolveClassFile(Program& program, const std::string& path, const Jdk& jdk)
{
    const ClassFilePointer file = readClass(path, jdk);
    if (!declaresMain(*file) && !mayInheritMain(*file))
        throw noMain(path);
    const std::string name = nameOf(*file);
    const size_t slash = name.rfind('/');
    const auto root = packageRootOf(program.folder, slash == std::string::npos ? "" : name.substr(0, slash));
    const bool isInPlace = root && path.ends_with("/" + name + ".class");
    program.mainClass = dotted(name);
    program.classPath =
        joinClassPaths(isInPlace ? *root : arrangeClasses(file, program.folder, jdk), program.classPath);
}

void resolveJar(Program& program, const std::string& path, const Jdk& jdk)
{
    if (path.find(':') != std::string::npos)
        throw InputError(fmt::format("cannot run {}: a class path cannot hold a name with a colon. Rename it", path));
    const Jar jar(path);
    const std::optional<std::string> mainClass = jar.mainClass();
    if (!mainClass)
        throw InputError(fmt::format("{} has no Main-Class in its manifest. Name the class to run: -cp {} Main", path,
                                     program.title));
    const std::string entry = slashed(*mainClass) + ".class";
    if (auto bytes = jar.read(entry))
        parseClass(std::move(*bytes), fmt::format("{} in {}", entry, path), jdk);
    program.classPath = path;
    program.mainClass = *mainClass;
    program.isJar = true;
}

Program resolveClassName(const SessionOptions& options)
{
    const std::string& name = options.program;
    std::error_code ignored;
    // A folder may well be named as a class is, but no class has a name that starts or ends as a path does.
    const bool isPath = name.starts_with('/') || name.starts_with('.') || name.ends_with('/');
    if (isPath ||
        (options.classPath.empty() && fs::is_regular_file(name, ignored) && !fs::exists(name + ".class", ignored)))
        throw InputError(fmt::format("{} is not a .java, .class or .jar file", name));
    const std::string classPath = options.classPath.empty() ? environmentVariable("CLASSPATH") : options.classPath;
    if (classPath.empty() && !fs::exists(name + ".class", ignored) && fs::exists(name + ".java", ignored))
        throw InputError(fmt::format("there is no {0}.class. To compile and run its source, name {0}.java", name));
    return {.title = dotted(name),
            .classPath = expandClassPath(classPath.empty() ? "." : classPath),
            .mainClass = dotted(name)};
}

} // namespace

Program resolveProgram(const SessionOptions& options, const Jdk& jdk)
{
    const std::string& name = options.program;
    const bool isJar = options.isJar || hasExtension(name, ".jar");
    if (!isJar && !hasExtension(name, ".java") && !hasExtension(name, ".class"))
        return resolveClassName(options);

    const std::string path = existingFile(name);
    Program program{fileNameOf(path), parentOf(path), expandClassPath(options.classPath)};
    if (isJar && !options.classPath.empty())
        throw UsageError("-cp has no effect on a jar that is run by its manifest. Put the jar on the class path too, "
                         "and name the main class");
    if (isJar)
        resolveJar(program, path, jdk);
    else if (hasExtension(name, ".java"))
        resolveSource(program, path, options.encoding, jdk);
    else
        resolveClassFile(program, path, jdk);
    return program;
}

} // namespace glass
