// The Class file page: the structure of a class beside its bytes, and the verifier at work on it. It shows the running
// program's class or any file, and needs no program.
#pragma once

#include "ui/explorer/Explorer.h"
#include "ui/kit/Page.h"

class QLineEdit;

namespace glass {

class ExplorerPage : public Page {
public:
    // What only the window can do.
    struct Shell {
        std::function<void()> chooseFile;
        std::function<void(const Explorer::Copy&, bool ofRunningProgram)> run;
        std::function<void(const QString& heading, const QString& text)> complain;
    };

    ExplorerPage(Context& context, QWidget* parent);
    void attach(Shell shell) { shell_ = std::move(shell); }

    // Returns whether it could be read.
    bool open(const QString& path, const std::string& jdkFolder);
    // The page follows a new program, unless that is its own copy.
    void programOpened(const std::string& classPath);
    Explorer& explorer() { return explorer_; }

    int present() override;
    void arrange(QRectF area) override;
    std::optional<Sentence> sentence() const override;

private:
    class Bar;
    class ClassList;
    class SourceLine;
    class Invitation;

    FileTab tab() const;
    void showTab(FileTab tab);
    void addKeys();
    void search(bool again, bool backwards = false);
    void chooseClass(qsizetype position);
    void followProgram();
    void runCopy();
    bool attempt(const QString& heading, const std::function<void()>& action);
    void arrangeSearch(const QRectF& box);

    mutable Explorer explorer_; // it verifies when it is first asked
    Shell shell_;
    ClassId selectedClass_ = ClassId::None;
    std::string copyPath_; // the class path of the copy that was run last
    bool searchFailed_ = false;

    Canvas *bar_, *map_, *tree_, *hex_, *card_, *stages_, *findings_, *code_, *frames_, *source_, *invitation_;
    ClassList* classes_;
    QLineEdit* search_;
};

} // namespace glass
