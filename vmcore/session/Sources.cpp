#include "session/Sources.h"

#include "host/Jar.h"
#include "host/Jdk.h"
#include "host/Paths.h"
#include "session/Program.h"
#include "session/TextFile.h"

#include <mutex>

namespace glass {

namespace {

using Text = std::shared_ptr<const SourceText>;

Text textOf(std::string path, std::string_view bytes, const std::string& encoding)
{
    return std::make_shared<SourceText>(std::move(path), splitLines(decodeText(bytes, encoding).text));
}

// The name comes from a class file, which may say anything.
bool isSourceName(const std::string& file)
{
    return !file.empty() && !file.starts_with('/') && file.find("..") == std::string::npos &&
           file.find('\0') == std::string::npos;
}

} // namespace

struct Sources::Parts {
    // The folder itself, then where Eclipse (bin), Maven (target/classes), IntelliJ (out/production/App) and Gradle
    // (build/classes/java/main) keep the sources of the classes that they put there.
    void addFolder(std::string folder)
    {
        folders.push_back(folder);
        for (int level = 0; level <= 4; ++level, folder = parentOf(folder))
            folders.insert(folders.end(), {joinPath(folder, "src"), joinPath(folder, "src/main/java")});
    }

    Text fromFile(const std::string& path) const
    {
        try {
            return realPathOf(path) ? textOf(path, readProgramFile(path), encoding) : nullptr;
        } catch (const InputError&) {
            return nullptr;
        }
    }

    Text fromArchive(const std::string& path, const std::string& entry, const std::string& entryEncoding)
    {
        try {
            const auto [opened, isNew] = archives.try_emplace(path);
            if (isNew)
                opened->second.emplace(path);
            const auto bytes = opened->second ? opened->second->read(entry) : std::nullopt;
            return bytes ? textOf(path + "!/" + entry, std::string(bytes->begin(), bytes->end()), entryEncoding)
                         : nullptr;
        } catch (const InputError&) {
            return nullptr;
        }
    }

    Text search(const std::string& file)
    {
        if (const auto inJdk = jdk->findClass(file.substr(0, file.rfind('.'))))
            return fromArchive(jdk->home() + "/lib/src.zip", joinPath(inJdk->module, file), "UTF-8");
        for (const std::string& jar : jars)
            if (Text text = fromArchive(jar, file, encoding))
                return text;
        for (const std::string& folder : folders)
            if (Text text = fromFile(joinPath(folder, file)))
                return text;
        return beside.empty() ? nullptr : fromFile(joinPath(beside, fileNameOf("/" + file)));
    }

    std::shared_ptr<const Jdk> jdk;
    std::string encoding;
    std::string beside; // the program's folder, whatever its package
    std::vector<std::string> folders;
    std::vector<std::string> jars;

    std::mutex mutex; // guards the rest
    std::map<std::string, std::optional<Jar>> archives;
    std::map<std::string, Text> found;
};

Sources::Sources(const Program& program, std::shared_ptr<const Jdk> jdk, std::string encoding)
    : parts_(std::make_unique<Parts>())
{
    parts_->jdk = std::move(jdk);
    parts_->encoding = std::move(encoding);
    parts_->beside = program.folder;
    for (const SourceFile& file : program.sources)
        parts_->found.try_emplace(file.name, std::make_shared<SourceText>(file.path, splitLines(file.text)));
    for (const std::string& entry : splitAt(program.classPath, ':')) {
        const bool isJar = hasExtension(entry, ".jar");
        if (isJar)
            parts_->jars.insert(parts_->jars.end(), {entry, entry.substr(0, entry.rfind('.')) + "-sources.jar"});
        if (!entry.empty())
            parts_->addFolder(isJar ? parentOf(entry) : entry);
    }
}

Sources::~Sources() = default;

std::shared_ptr<const SourceText> Sources::find(const std::string& file) const
{
    const std::scoped_lock lock(parts_->mutex);
    const auto [entry, isNew] = parts_->found.try_emplace(file);
    if (isNew && isSourceName(file))
        entry->second = parts_->search(file);
    return entry->second;
}

} // namespace glass
