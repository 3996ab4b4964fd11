#include "session/SourceSet.h"

#include "base/Check.h"
#include "base/Text.h"
#include "host/Paths.h"
#include "session/Cache.h"
#include "session/TextFile.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <map>
#include <utility>

namespace glass {

namespace {

struct Candidate {
    SourceFile file;
    std::string problem; // told only if the program turns out to need it
    bool chosen = false;
};

std::string stemOf(const std::string& path)
{
    const std::string name = fileNameOf(path);
    return name.substr(0, name.rfind('.'));
}

std::string encodingProblem(const std::string& path, const DecodedText& decoded)
{
    // NUL is valid UTF-8, but in a file's first character it means UTF-16 without its byte-order mark.
    const size_t nul = decoded.text.substr(0, 2).find('\0');
    const size_t bad = std::min(decoded.firstBad.value_or(std::string::npos), nul);
    if (bad == std::string::npos)
        return {};
    const char* likely = nul == 0 ? "UTF-16BE" : nul == 1 ? "UTF-16LE" : decoded.encoding == "UTF-8" ? "GBK" : "UTF-8";
    return fmt::format(
        "{}:{}: this file's encoding is not {}. Save it as {}, or name its encoding, as in --encoding {}", path,
        splitLines(decoded.text.substr(0, bad + 1)).size(), decoded.encoding, decoded.encoding, likely);
}

Candidate readCandidate(const std::string& path, const std::string& encoding)
{
    DecodedText decoded = decodeText(readProgramFile(path), encoding);
    std::string problem = encodingProblem(path, decoded);
    SourceOutline outline(decoded.text);
    std::string stem = outline.publicType.empty() ? stemOf(path) : outline.publicType;
    if (outline.isCompact && !isJavaIdentifier(stem))
        stem = "Main";
    std::string name = (outline.package.empty() ? "" : slashed(outline.package) + "/") + stem + ".java";
    return {{path, std::move(name), std::move(decoded.text), std::move(outline)}, std::move(problem)};
}

class Gatherer {
public:
    Gatherer(const std::string& mainFile, std::string encoding)
        : encoding_(std::move(encoding)), folder_(parentOf(mainFile))
    {
        Candidate& main = candidates_.emplace_back(readCandidate(mainFile, encoding_));
        root_ = packageRootOf(folder_, slashed(main.file.outline.package)).value_or(folder_);
        choose(main, true);
    }

    SourceSet gather()
    {
        for (size_t index = 0; index < chosen_.size(); ++index)
            follow(chosen_[index]->outline);
        SourceSet set{root_};
        for (SourceFile* file : chosen_)
            set.files.push_back(std::move(*file));
        return set;
    }

private:
    void follow(const SourceOutline& outline)
    {
        bool loadsByName = false;
        for (const std::string& name : outline.names) {
            loadsByName = loadsByName || name.ends_with("forName") || name.ends_with("loadClass");
            followQualified(name, false);
            const std::string first = name.substr(0, name.find('.'));
            if (outline.imported.contains(first))
                continue;
            need(outline.package, first, false);
            for (const std::string& package : outline.importedPackages)
                need(package, first, false);
        }
        if (loadsByName) {
            for (const std::string& literal : outline.literals) {
                const std::string outer = literal.substr(0, literal.find('$'));
                need("", outer, true);
                followQualified(outer, true);
            }
        }
    }

    // Any part of a.b.C.d but the first may be the class.
    void followQualified(const std::string& name, bool mustCompile)
    {
        for (size_t dot = name.find('.'); dot != std::string::npos && name.front() != '.';) {
            const size_t next = name.find('.', dot + 1);
            need(name.substr(0, dot), name.substr(dot + 1, next - dot - 1), mustCompile);
            dot = next;
        }
    }

    void need(const std::string& package, const std::string& type, bool mustCompile)
    {
        index(folder_);
        index(package.empty() ? root_ : joinPath(root_, slashed(package)));
        const std::string qualified = package.empty() ? type : package + "." + type;
        const auto found = declarers_.find(qualified);
        if (found != declarers_.end())
            choose(*found->second, mustCompile || (!found->second->chosen && !isNamedAfter(*found->second, qualified)));
    }

    static bool isNamedAfter(const Candidate& candidate, const std::string& type)
    {
        return candidate.file.name == slashed(type) + ".java";
    }

    void choose(Candidate& candidate, bool mustCompile)
    {
        SourceFile& file = candidate.file;
        file.mustCompile = file.mustCompile || mustCompile;
        if (std::exchange(candidate.chosen, true))
            return;
        if (!candidate.problem.empty())
            throw InputError(candidate.problem);
        chosen_.push_back(&file);
        for (const std::string& type : file.outline.types)
            if (Candidate*& declarer = declarers_[file.outline.qualified(type)]; !declarer || !declarer->chosen)
                declarer = &candidate;
    }

    // Of the files that declare a type, one that is chosen comes first, then one that bears its name on the disk, then
    // one in which it is public.
    void index(const std::string& folder)
    {
        if (!indexed_.insert(folder).second)
            return;
        for (const std::string& path : filesIn(folder, ".java")) {
            if (path == candidates_.front().file.path)
                continue;
            try {
                candidates_.push_back(readCandidate(path, encoding_));
            } catch (const InputError&) {
                continue; // javac will say so if the program lacks a class
            }
            Candidate& candidate = candidates_.back();
            for (const std::string& type : candidate.file.outline.types) {
                const auto rank = [&](const Candidate& rival) {
                    return std::tuple(rival.chosen, stemOf(rival.file.path) == type,
                                      rival.file.outline.publicType == type);
                };
                Candidate*& declarer = declarers_[candidate.file.outline.qualified(type)];
                if (!declarer || rank(candidate) > rank(*declarer))
                    declarer = &candidate;
            }
        }
    }

    std::string encoding_;
    std::string folder_;
    std::string root_;
    std::deque<Candidate> candidates_;
    std::set<std::string> indexed_;
    std::map<std::string, Candidate*> declarers_; // by qualified name
    std::vector<SourceFile*> chosen_;
};

} // namespace

SourceSet gatherSources(const std::string& mainFile, const std::string& encoding)
{
    return Gatherer(mainFile, encoding).gather();
}

std::optional<std::string> packageRootOf(const std::string& folder, const std::string& package)
{
    if (folder.find(':') != std::string::npos)
        return {};
    if (package.empty())
        return folder;
    if (!folder.ends_with("/" + package))
        return {};
    const std::string root = folder.substr(0, folder.size() - package.size() - 1);
    if (root.empty() || isWithin(homeFolder(), root))
        return {};
    return root;
}

} // namespace glass
