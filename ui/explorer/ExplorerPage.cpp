#include "ui/explorer/ExplorerPage.h"

#include "ui/explorer/ExplorerWords.h"
#include "ui/explorer/StructureViews.h"
#include "ui/explorer/VerifierViews.h"
#include "ui/kit/Tabs.h"
#include "ui/shell/Button.h"

#include <QFileInfo>
#include <QLineEdit>
#include <QShortcut>

namespace glass {
namespace {

constexpr qreal barHeight = 34;

} // namespace

class ExplorerPage::Bar : public Canvas {
public:
    explicit Bar(ExplorerPage& page) : Canvas(page.context(), &page, Look::Bare), page_(page) {}

protected:
    void paint(Painter& painter, QSizeF viewport) override
    {
        const Explorer& explorer = page_.explorer_;
        QRectF row({}, viewport);
        const auto addTab = [&](const QString& title, FileTab tab) {
            paintTab(painter, row, title, tab == page_.tab(), [this, tab] { page_.showTab(tab); });
        };
        addTab(Ui::tr("Structure"), FileTab::Structure);
        addTab(Ui::tr("Verifier"), FileTab::Verifier);
        if (!explorer.classNames().isEmpty())
            addTab(Ui::tr("%n class(es)", nullptr, int(explorer.classNames().size())), FileTab::Classes);

        const auto add = [&](const Button& button) { button.paint(painter, cutRight(row, button.width(theme()), 6)); };
        add({Ui::tr("Open…"), Icon::None, {Ui::tr("Inspect a class or jar…"), "Ctrl+I"}, page_.shell_.chooseFile});
        if (explorer.isChanged()) {
            Button run{
                Ui::tr("Run the copy"), Icon::Play, {Ui::tr("Run the copy"), "Ctrl+Enter"}, {}, Button::Look::Primary};
            if (explorer.canRun())
                run.click = [this] { page_.runCopy(); };
            else
                run.tip.text = Ui::tr("Only a class from the class path can be replaced by a copy.");
            add(run);
            add({Ui::tr("Undo"), Icon::None, {Ui::tr("Undo"), "Ctrl+Z"}, [this] {
                     page_.explorer_.undo();
                     context().refresh();
                 }});
        }
        if (explorer.isHeld() && snapshot().classFile)
            add({Ui::tr("Follow the program"), Icon::None, {Ui::tr("Follow the program"), "Ctrl+W"}, [this] {
                     page_.followProgram();
                 }});
    }

private:
    ExplorerPage& page_;
};

// Those that the search matches.
class ExplorerPage::ClassList : public ExplorerView {
public:
    explicit ClassList(ExplorerPage& page) : ExplorerView(page.context(), page.explorer_, &page), page_(page) {}

    std::vector<qsizetype> matches() const
    {
        std::vector<qsizetype> positions;
        const QString text = page_.search_->text();
        for (qsizetype position = 0; position < explorer_.classNames().size(); ++position) {
            if (explorer_.classNames()[position].contains(text, Qt::CaseInsensitive))
                positions.push_back(position);
        }
        return positions;
    }

protected:
    Header header() const override
    {
        return {explorer_.run() ? Ui::tr("The program's loaded classes") : Ui::tr("In the jar"),
                formatCount(matches_.size())};
    }

    Layout layOut(QSizeF viewport) override
    {
        matches_ = matches();
        const auto row = std::ranges::lower_bound(matches_, explorer_.currentClass()) - matches_.begin();
        return {{viewport.width(), qreal(matches_.size()) * height}, reveal({0, qreal(row) * height, 1, height})};
    }

    void paintContent(Painter& painter, QSizeF viewport) override
    {
        paintRows(painter, matches_.size(), height, viewport.width(), [&](size_t match, QRectF row) {
            const qsizetype position = matches_[match];
            const QString name = explorer_.classNames()[position].left(400);
            paintRowBackground(painter, row, position == explorer_.currentClass());
            painter.region(row, {name}, [=, this] { page_.chooseClass(position); });
            row = inset(row, Theme::gap, 0);
            const qsizetype simple = name.lastIndexOf('.') + 1;
            cutLeft(row, painter.text(row, name.mid(simple), Font::Code), Theme::padding);
            painter.text(row, name.left(std::max<qsizetype>(0, simple - 1)), Font::CodeSmall, theme().muted);
        });
    }

private:
    static constexpr qreal height = 26;

    ExplorerPage& page_;
    std::vector<qsizetype> matches_;
};

class ExplorerPage::SourceLine : public Canvas {
public:
    explicit SourceLine(ExplorerPage& page) : Canvas(page.context(), &page, Look::Bare) {}

    static bool isWanted(const Snapshot& snapshot)
    {
        return snapshot.source && snapshot.line > 0 && snapshot.line <= snapshot.source->lines.size();
    }

protected:
    void paint(Painter& painter, QSizeF viewport) override
    {
        painter.fill({{}, viewport}, theme()[Tone::Changed].fill);
        QRectF rest = inset({{}, viewport}, Theme::padding, 0);
        const QString place = snapshot().source->name + ':' + QString::number(snapshot().line);
        cutLeft(rest, painter.text(rest, place, Font::Caption, theme()[Tone::Changed].ink), Theme::padding);
        painter.text(rest, snapshot().source->lines[snapshot().line - 1].trimmed().left(400), Font::CodeSmall);
    }
};

class ExplorerPage::Invitation : public Canvas {
public:
    explicit Invitation(ExplorerPage& page) : Canvas(page.context(), &page, Look::Bare), page_(page) {}

protected:
    void paint(Painter& painter, QSizeF viewport) override
    {
        painter.panel({{}, viewport});
        const QRectF line(0, viewport.height() / 2 - 60, viewport.width(), 40);
        painter.text(line, "CA FE BA BE", Font::CodeLarge, theme().muted, Qt::AlignHCenter);
        const QString label = Ui::tr("Inspect a class or jar…");
        const Button open{label, Icon::None, {label, "Ctrl+I"}, page_.shell_.chooseFile, Button::Look::Primary};
        const qreal width = open.width(theme()) + 20;
        open.paint(painter, {(viewport.width() - width) / 2, line.bottom() + 10, width, 38});
    }

private:
    ExplorerPage& page_;
};

ExplorerPage::ExplorerPage(Context& context, QWidget* parent)
    : Page(context, parent), bar_(new Bar(*this)), map_(new FileMap(context, explorer_, this)),
      tree_(new ItemTree(context, explorer_, this)), hex_(new HexView(context, explorer_, this)),
      card_(new ItemCard(context, explorer_, this)), stages_(new StageStrip(context, explorer_, this)),
      findings_(new FindingList(context, explorer_, this)), code_(new TypedCode(context, explorer_, this)),
      frames_(new TypeFrames(context, explorer_, this)), source_(new SourceLine(*this)),
      invitation_(new Invitation(*this)), classes_(new ClassList(*this)), search_(new QLineEdit(this))
{
    search_->setFocusPolicy(Qt::ClickFocus);
    connect(search_, &QLineEdit::textEdited, this, [this] { search(false); });
    connect(search_, &QLineEdit::returnPressed, this, [this] { search(true); });
    addKeys();
}

// They work only while the page is shown.
void ExplorerPage::addKeys()
{
    const auto add = [this](const char* keys, const std::function<void()>& action) {
        connect(new QShortcut(QKeySequence(keys), this), &QShortcut::activated, this, [=, this] {
            if (!explorer_.isEmpty())
                action();
            context().refresh();
        });
    };
    add("Ctrl+F", [this] {
        search_->setFocus();
        search_->selectAll();
    });
    add("F3", [this] { search(true); });
    add("Shift+F3", [this] { search(true, true); });
    add("Alt+Left", [this] { explorer_.goBack(); });
    add("Ctrl+Z", [this] { explorer_.undo(); });
    add("Ctrl+Return", [this] { runCopy(); });
    add("Ctrl+W", [this] { followProgram(); });
    add("Ctrl+Tab", [this] { showTab(FileTab((raw(tab()) + 1) % (explorer_.classNames().isEmpty() ? 2 : 3))); });
    add("F6", [this] {
        const bool verifies = tab() == FileTab::Verifier;
        Canvas* first = verifies ? findings_ : tree_;
        (!first->hasFocus() ? first : code_->isVisible() ? code_ : hex_)->setFocus();
    });
    add("Shift+F6", [this] {
        u8 next = raw(explorer_.stage());
        do
            next = (next + 1) % 4;
        while (explorer_.audit().findings(Stage{next}).empty());
        explorer_.showStage(Stage{next});
    });
}

FileTab ExplorerPage::tab() const
{
    const FileTab tab = context().query().fileTab;
    return tab == FileTab::Classes && explorer_.classNames().isEmpty() ? FileTab::Structure : tab;
}

void ExplorerPage::showTab(FileTab tab)
{
    ViewQuery query = context().query();
    if (tab != query.fileTab) {
        searchFailed_ = false;
        if (tab == FileTab::Classes || query.fileTab == FileTab::Classes) // it searches other things there
            search_->clear();
    }
    query.fileTab = tab;
    context().ask(query);
}

bool ExplorerPage::attempt(const QString& heading, const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const InputError& error) {
        shell_.complain(heading, qt(error.what()));
        return false;
    }
}

bool ExplorerPage::open(const QString& path, const std::string& jdkFolder)
{
    const bool isOpen = attempt(Ui::tr("%1 could not be opened").arg(QFileInfo(path).fileName()),
                                [&] { explorer_.open(path.toStdString(), jdkFolder); });
    if (isOpen) {
        search_->clear();
        showTab(explorer_.classNames().size() > 1 ? FileTab::Classes : FileTab::Structure);
    }
    return isOpen;
}

void ExplorerPage::programOpened(const std::string& classPath)
{
    selectedClass_ = ClassId::None;
    if (copyPath_.empty() || classPath != copyPath_)
        explorer_.release();
}

int ExplorerPage::present()
{
    const ClassId* selected = snapshot().query.selection.as<ClassId>();
    if (selected && *selected != selectedClass_)
        explorer_.release();
    selectedClass_ = selected ? *selected : ClassId::None;
    explorer_.follow(snapshot().classFile);
    return 0;
}

void ExplorerPage::followProgram()
{
    if (!snapshot().classFile)
        return;
    explorer_.release();
    explorer_.follow(snapshot().classFile);
    context().refresh();
}

void ExplorerPage::chooseClass(qsizetype position)
{
    if (!explorer_.run()) {
        attempt(Ui::tr("%1 could not be opened").arg(explorer_.classNames()[position]),
                [&] { explorer_.openEntry(position); });
    } else if (const ClassId id = explorer_.run()->own[size_t(position)].id; !context().selection().is(id)) {
        context().select(id);
    }
    context().refresh();
}

void ExplorerPage::runCopy()
{
    if (!explorer_.isChanged() || !explorer_.canRun())
        return;
    attempt(Ui::tr("The copy could not be written"), [this] {
        const Explorer::Copy copy = explorer_.writeCopy();
        copyPath_ = copy.classPath;
        shell_.run(copy, explorer_.run() != nullptr);
    });
}

void ExplorerPage::search(bool again, bool backwards)
{
    const std::string text = search_->text().toStdString();
    searchFailed_ = false;
    if (tab() == FileTab::Classes) {
        const std::vector<qsizetype> matches = classes_->matches();
        searchFailed_ = matches.empty();
        const auto next = std::ranges::upper_bound(matches, explorer_.currentClass());
        if (again && !matches.empty())
            chooseClass(next == matches.end() ? matches.front() : *next);
    } else if (!text.empty()) {
        // While the text grows, the item that has been found stays for as long as it matches.
        const ItemId from = again || explorer_.selected() == 0 ? explorer_.selected() : explorer_.selected() - 1;
        const ItemId found = explorer_.structure().find(text, from, backwards);
        if (found != 0)
            explorer_.select(found);
        showTab(FileTab::Structure);
        searchFailed_ = found == 0;
    }
    context().refresh();
}

void ExplorerPage::arrangeSearch(const QRectF& box)
{
    const Theme& theme = context().theme();
    const QString style = QString("QLineEdit { background: %1; color: %2; border: %3px solid %4; border-radius: %5px; "
                                  "padding: 0 %5px; font-size: %6px; } QLineEdit:focus { border-color: %7; }")
                              .arg(theme.panel.name(), theme.text.name())
                              .arg(qRound(Theme::stroke * theme.zoom))
                              .arg(theme.border.name())
                              .arg(qRound(Theme::radius * theme.zoom))
                              .arg(qRound(theme.font(Font::Body).pixelSize() * theme.zoom))
                              .arg(theme[searchFailed_ ? Tone::Danger : Tone::Primary].stroke.name());
    if (style != search_->styleSheet())
        search_->setStyleSheet(style);
    search_->setPlaceholderText(Ui::tr("Search (Ctrl+F)"));
    place(search_, box);
}

void ExplorerPage::arrange(QRectF area)
{
    std::map<QWidget*, QRectF> boxes;
    QRectF searchBox;
    if (explorer_.isEmpty()) {
        boxes[invitation_] = area;
    } else {
        QRectF row = cutTop(area, barHeight);
        searchBox = cutRight(row, std::clamp(area.width() * 0.17, 140.0, 300.0), 6);
        boxes[bar_] = row;
        const bool verifies = tab() == FileTab::Verifier;
        boxes[verifies ? stages_ : map_] = cutTop(area, verifies ? 56 : 28);
        // Past the limit of items, a method's code is not in the tree.
        const Structure& structure = explorer_.structure();
        const bool showsCode = verifies && explorer_.stage() == Stage::Bytecode &&
                               structure[structure[explorer_.instruction()].parent].form == Form::Code;
        QRectF right = cutRight(area, showsCode ? area.width() * 0.44 : std::min(area.width() * 0.54, 720.0));
        if (explorer_.run() && SourceLine::isWanted(snapshot()))
            boxes[source_] = cutBottom(area, 26, 6);
        if (showsCode) {
            boxes[frames_] = right;
            boxes[findings_] = cutLeft(area, area.width() * 0.34);
            boxes[code_] = area;
        } else if (tab() == FileTab::Classes) {
            boxes[tree_] = right;
            boxes[classes_] = area;
        } else {
            boxes[card_] = cutBottom(right, 122);
            boxes[hex_] = right;
            boxes[verifies ? findings_ : tree_] = area;
        }
    }
    for (Canvas* view : std::initializer_list<Canvas*>{bar_, map_, tree_, hex_, card_, stages_, findings_, code_,
                                                       frames_, source_, invitation_, classes_})
        place(view, boxes[view]);
    arrangeSearch(searchBox);
}

std::optional<Sentence> ExplorerPage::sentence() const
{
    if (explorer_.isEmpty())
        return std::nullopt;
    if (searchFailed_ && search_->hasFocus())
        return Sentence{Ui::tr("Not found"), search_->text(), {}, Tone::Danger};
    return tab() == FileTab::Verifier ? describeVerification(explorer_) : describeSelection(explorer_);
}

} // namespace glass
