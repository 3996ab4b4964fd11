// The class file that the page shows, the learner's changes to a copy of it, and the one item that is selected in the
// tree, the bytes and the verifier alike.
#pragma once

#include "classfile/Audit.h"
#include "ui/explorer/ClassInRun.h"

#include <set>

namespace glass {

class Jar;
class Jdk;

class Explorer {
public:
    // What runs a changed class in place of the original.
    struct Copy {
        std::string classPath;
        std::string mainClass;
    };

    // A class file, or a jar and its main class. Throws InputError, and then nothing has changed.
    void open(const std::string& path, const std::string& jdkFolder);
    // Shows the running program's class, unless a file is open or bytes have been changed.
    void follow(std::shared_ptr<const ClassInRun> run);
    // Lets go of the file and of the changes, so that the next `follow` counts.
    void release() { isHeld_ = false; }

    bool isEmpty() const { return !structure_; }
    bool isHeld() const { return isHeld_; }
    const QString& title() const { return title_; }
    const Structure& structure() const { return *structure_; }
    // Null if it shows a file.
    const ClassInRun* run() const { return run_.get(); }
    // Those of the jar, or the program's own.
    const QStringList& classNames() const { return classNames_; }
    qsizetype currentClass() const { return currentClass_; }
    void openEntry(qsizetype position); // throws InputError

    ItemId selected() const { return selected_; }
    u32 cursor() const { return cursor_; }
    // Grows whenever the views should scroll to the selection.
    u32 revision() const { return revision_; }
    void select(ItemId id);
    void selectByte(u32 offset);
    void jump(ItemId id);
    bool canGoBack() const { return !trail_.empty(); }
    void goBack();

    const std::vector<ItemId>& rows() const { return rows_; }
    bool isExpanded(ItemId id) const { return expanded_.contains(keyOf(id)); }
    void toggle(ItemId id);

    void change(u32 offset, u8 value);
    void undo();
    bool isChanged() const { return !changes_.empty(); }
    bool isChanged(u32 offset) const { return structure_->bytes()[offset] != original_[offset]; }
    u8 original(u32 offset) const { return original_[offset]; }
    bool canRun() const { return canRun_; }
    // Into the cache. Throws InputError.
    Copy writeCopy();

    Audit& audit();
    Stage stage();
    void showStage(Stage stage);
    // The method that holds the selection, or else the one that fails, or else the one most worth seeing.
    const Finding* method();
    const MethodAudit& watched();
    // In that method: the selected instruction, or else the one that fails, or else the first.
    ItemId instruction();

private:
    using Key = std::pair<u32, u16>; // offset and depth, which outlast a change of bytes where an id does not

    Key keyOf(ItemId id) const { return {(*structure_)[id].offset, (*structure_)[id].depth}; }
    void show(std::vector<u8> bytes, const std::string& fallbackName);
    void rebuild(std::vector<u8> bytes);
    void put(u32 offset, u8 value);
    void listRows();
    ClassFinder finder() const;

    std::shared_ptr<const Jdk> jdk_;
    std::shared_ptr<const ClassInRun> run_;
    std::shared_ptr<const Jar> jar_;
    std::vector<std::string> entries_;
    QStringList classNames_;
    qsizetype currentClass_ = -1;
    std::string classPath_;
    std::string mainClass_; // empty: the class that is shown
    std::string name_;      // internal; empty if it has no valid one
    QString title_;
    bool isHeld_ = false;
    bool canRun_ = false;

    std::vector<u8> original_;
    std::vector<std::pair<u32, u8>> changes_; // with the byte that each replaced
    std::unique_ptr<Structure> structure_;
    std::unique_ptr<Audit> audit_;
    std::optional<Stage> stage_;
    const MethodInfo* watchedMethod_ = nullptr;
    std::unique_ptr<MethodAudit> watched_;

    ItemId selected_ = 0;
    u32 cursor_ = 0;
    u32 revision_ = 0;
    std::vector<ItemId> trail_;
    std::set<Key> expanded_;
    std::vector<ItemId> rows_;
};

} // namespace glass
