#include "ui/explorer/Explorer.h"

#include "base/Text.h"
#include "classfile/Descriptor.h"
#include "classfile/Disassembler.h"
#include "classfile/Names.h"
#include "host/Jdk.h"
#include "host/Paths.h"
#include "session/Cache.h"
#include "session/ClassPath.h"
#include "session/SourceSet.h"
#include "session/TextFile.h"
#include "ui/kit/Words.h"

namespace glass {
namespace {

std::string withoutExtension(const std::string& name)
{
    return name.substr(0, name.rfind('.'));
}

} // namespace

void Explorer::open(const std::string& given, const std::string& jdkFolder)
{
    const std::string path = realPathOf(given).value_or(given);
    Explorer next;
    next.jdk_ = Jdk::find(jdkFolder);
    next.revision_ = revision_;
    if (hasExtension(given, ".jar")) {
        next.jar_ = std::make_shared<Jar>(path);
        next.entries_ = classFilesIn(*next.jar_);
        if (next.entries_.empty())
            throw InputError(path + " holds no class files");
        std::ranges::sort(next.entries_, {}, withoutExtension); // a class before its nested ones
        for (const std::string& entry : next.entries_)
            next.classNames_ << qt(printable(dotted(withoutExtension(entry))));
        next.classPath_ = path;
        next.mainClass_ = next.jar_->mainClass().value_or("");
        next.openEntry(std::max<qsizetype>(0, next.classNames_.indexOf(qt(next.mainClass_))));
    } else {
        std::vector<u8> bytes = readClassFile(path);
        next.show(std::move(bytes), withoutExtension(fileNameOf(path)));
        const std::string folder = parentOf(path);
        next.classPath_ =
            packageRootOf(folder, std::string(packageOf(next.name_))).value_or(packageRootOf(folder, "").value_or(""));
    }
    next.isHeld_ = true;
    *this = std::move(next);
}

void Explorer::openEntry(qsizetype position)
{
    const std::string& entry = entries_[size_t(position)];
    show(readClassFile(*jar_, entry), withoutExtension(entry));
    currentClass_ = position;
}

void Explorer::follow(std::shared_ptr<const ClassInRun> run)
{
    if (isHeld_ || !run)
        return;
    const bool isSame = run_ && !isChanged() && run_->classPath == run->classPath && run_->bytes == run->bytes;
    if (!jdk_ || jdk_->home() != run->jdkHome)
        jdk_ = Jdk::find(run->jdkHome);
    run_ = std::move(run);
    jar_.reset();
    classPath_ = run_->classPath;
    mainClass_ = run_->mainClass;
    classNames_.clear();
    currentClass_ = -1;
    for (const ClassInRun::Loaded& loaded : run_->own) {
        if (loaded.id == run_->id)
            currentClass_ = classNames_.size();
        classNames_ << qt(printable(dotted(loaded.file->name)));
    }
    if (!isSame)
        show(run_->bytes, run_->name);
}

void Explorer::show(std::vector<u8> bytes, const std::string& fallbackName)
{
    original_ = bytes;
    changes_.clear();
    expanded_.clear();
    rebuild(std::move(bytes));
    const auto isName = [](const std::string& name) {
        return isValidClassName(name, version::java25) && name[0] != '[' && name != "?";
    };
    name_ = structure_->file() ? std::string(structure_->file()->name) : structure_->meaning(0);
    if (!isName(name_))
        name_ = isName(fallbackName) ? fallbackName : "";
    title_ = qt(printable(dotted(name_.empty() ? fallbackName : name_)));
    select(0);
    if (structure_->refusal())
        selectByte(structure_->refusal()->offset);
}

void Explorer::rebuild(std::vector<u8> bytes)
{
    watched_.reset();
    watchedMethod_ = nullptr;
    audit_.reset();
    stage_.reset();
    trail_.clear();
    structure_ = std::make_unique<Structure>(std::move(bytes), jdk_->highestClassVersion());
}

void Explorer::select(ItemId id)
{
    if (id >= structure()[0].end) // from a picture of the class before
        return;
    selected_ = id;
    cursor_ = structure()[id].offset;
    ++revision_;
    for (ItemId parent = structure()[id].parent; parent != 0; parent = structure()[parent].parent)
        expanded_.insert(keyOf(parent));
    listRows();
}

void Explorer::selectByte(u32 offset)
{
    offset = std::min(offset, std::max(structure()[0].length, 1U) - 1);
    select(structure().itemAt(offset));
    cursor_ = offset;
}

void Explorer::jump(ItemId id)
{
    trail_.push_back(selected_);
    select(id);
    if (!isExpanded(selected_))
        toggle(selected_);
}

void Explorer::goBack()
{
    if (!canGoBack())
        return;
    select(trail_.back());
    trail_.pop_back();
}

void Explorer::toggle(ItemId id)
{
    if (!expanded_.erase(keyOf(id)))
        expanded_.insert(keyOf(id));
    listRows();
}

void Explorer::listRows()
{
    rows_.clear();
    for (ItemId id = 1; id < structure().items().size(); id = isExpanded(id) ? id + 1 : structure()[id].end)
        rows_.push_back(id);
}

void Explorer::put(u32 offset, u8 value)
{
    std::vector<u8> bytes(structure_->bytes().begin(), structure_->bytes().end());
    bytes[offset] = value;
    rebuild(std::move(bytes));
    selectByte(offset);
}

void Explorer::change(u32 offset, u8 value)
{
    if (structure_->bytes()[offset] == value)
        return;
    // A copy stands in for the original by coming first on the class path.
    if (!isChanged())
        canRun_ =
            !name_.empty() && !jdk_->findClass(name_) && (!run_ || ClassPath(classPath_).read(toUtf8(toUtf16(name_))));
    changes_.emplace_back(offset, structure_->bytes()[offset]);
    isHeld_ = true;
    put(offset, value);
}

void Explorer::undo()
{
    if (!isChanged())
        return;
    put(changes_.back().first, changes_.back().second);
    changes_.pop_back();
    isHeld_ = isChanged() || !run_;
}

Explorer::Copy Explorer::writeCopy()
{
    const std::string_view bytes(reinterpret_cast<const char*>(structure_->bytes().data()), structure_->bytes().size());
    const std::string name = toUtf8(toUtf16(name_));
    Digest key;
    key.add(std::string_view(name));
    key.add(bytes);
    const std::string folder =
        cachedFolder(key, [&](const std::string& draft) { writeCacheFile(draft + '/' + name + ".class", bytes); });
    return {classPath_.empty() ? folder : folder + ':' + classPath_, mainClass_.empty() ? dotted(name) : mainClass_};
}

ClassFinder Explorer::finder() const
{
    return [jdk = jdk_, run = run_,
            path = std::make_shared<ClassPath>(classPath_)](std::string_view name) -> std::shared_ptr<const ClassFile> {
        if (!isValidClassName(name, version::java25))
            return nullptr;
        if (const auto found = jdk->findClass(name))
            return parseClassFile(found->bytes, jdk, Trust::Jdk);
        for (size_t position = 0; run && position < run->own.size(); ++position) {
            if (run->own[position].file->name == name)
                return run->own[position].file;
        }
        try {
            return parseClassFile(path->read(toUtf8(toUtf16(name))).value_or(std::vector<u8>()), Trust::Untrusted);
        } catch (const ClassFileError&) {
            return nullptr;
        }
    };
}

Audit& Explorer::audit()
{
    if (!audit_)
        audit_ = std::make_unique<Audit>(*structure_, finder());
    return *audit_;
}

Stage Explorer::stage()
{
    const Stage fullest = audit().findings(Stage::Bytecode).empty() ? Stage::Format : Stage::Bytecode;
    return stage_.value_or(audit().failedStage().value_or(fullest));
}

void Explorer::showStage(Stage stage)
{
    stage_ = stage;
    ++revision_;
}

const Finding* Explorer::method()
{
    const std::vector<Finding>& methods = audit().findings(Stage::Bytecode);
    ItemId member = selected_;
    while (member != 0 && structure()[member].form != Form::Member)
        member = structure()[member].parent;
    for (const Finding& finding : methods) {
        if (member != 0 && structure()[member].holds(finding.offset))
            return &finding;
    }
    if (const Finding* failure = audit().failure(Stage::Bytecode); failure || methods.empty())
        return failure;
    return &*std::ranges::max_element(methods, {}, [](const Finding& each) { return !each.method->isConstructor(); });
}

const MethodAudit& Explorer::watched()
{
    if (const MethodInfo* wanted = method()->method; wanted != std::exchange(watchedMethod_, wanted))
        watched_ = std::make_unique<MethodAudit>(audit().watch(*wanted));
    return *watched_;
}

ItemId Explorer::instruction()
{
    const Finding& shown = *method();
    const bool isInside = structure()[selected_].offset - shown.offset < shown.method->code.bytes.size();
    return structure().itemAt(isInside ? structure()[selected_].offset : shown.offset + watched().faultPc.value_or(0));
}

} // namespace glass
