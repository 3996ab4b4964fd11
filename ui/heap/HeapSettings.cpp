#include "ui/heap/HeapSettings.h"

#include "ui/kit/Words.h"
#include "ui/shell/Appearance.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace glass {
namespace {

// A preset's name, and its flags.
std::vector<std::pair<QString, QString>> presets()
{
    const QString textbook = "-Xms20m -Xmx20m -Xmn10m";
    const QString eight = "-Xms8m -Xmx8m";
    return {{Ui::tr("Default: grows from 16 to 256 MB"), {}},
            {Ui::tr("Textbook: 20 MB, half of it young"), textbook},
            {Ui::tr("Tiny Eden: frequent collections"), eight + " -Xmn1m"},
            {Ui::tr("Quick promotion: threshold 1"), textbook + " -XX:MaxTenuringThreshold=1"},
            {Ui::tr("Large objects go straight to Old"), textbook + " -XX:PretenureSizeThreshold=3m -XX:-UseTLAB"},
            {Ui::tr("As on HotSpot: the JDK's objects in Eden"), textbook + " --jdk-objects=eden"},
            {Ui::tr("Mark-sweep in 8 MB"), eight + " --collector=mark-sweep"},
            {Ui::tr("Mark-compact in 8 MB"), eight + " --collector=mark-compact"},
            {Ui::tr("Copying in 8 MB"), eight + " --collector=copying"}};
}

class HeapSettings : public QDialog {
public:
    HeapSettings(QWidget& parent, const Theme& theme, Launch launch, std::function<void(const Launch&)> restart)
        : QDialog(&parent), theme_(theme), launch_(std::move(launch)), restart_(std::move(restart))
    {
        setWindowTitle(Ui::tr("Heap settings"));
        setStyleSheet(formStyleOf(theme));
        const int space = qRound(Theme::gap * theme.zoom);
        form_->setSpacing(space);
        form_->setContentsMargins(3 * space, 2 * space, 3 * space, 2 * space);
        addPresets();
        addOptions();
        problem_->setTextFormat(Qt::PlainText);
        problem_->setWordWrap(true);
        problem_->setStyleSheet("color: " + theme[Tone::Danger].ink.name());
        spaces_->setSpacing(2);
        form_->addRow(spaces_);
        form_->addRow(problem_);

        auto* buttons = new QDialogButtonBox;
        buttons->addButton(Ui::tr("Apply and restart"), QDialogButtonBox::AcceptRole);
        buttons->addButton(Ui::tr("Cancel"), QDialogButtonBox::RejectRole);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        form_->addRow(buttons);
        setMinimumWidth(qRound(720 * theme.zoom));
        fill(takeOwnFlags());
    }

private:
    void addPresets()
    {
        preset_->setObjectName("preset");
        preset_->setPlaceholderText(Ui::tr("The program's own"));
        for (const auto& [name, flags] : presets())
            preset_->addItem(name, flags);
        connect(preset_, &QComboBox::activated, this, [this] { fill(preset_->currentData().toString().split(' ')); });
        form_->addRow(Ui::tr("Preset"), preset_);
    }

    void addOptions()
    {
        addChoice(Ui::tr("Collector"), {{Ui::tr("Serial, with generations"), {}},
                                        {Ui::tr("Mark-sweep"), "--collector=mark-sweep"},
                                        {Ui::tr("Mark-compact"), "--collector=mark-compact"},
                                        {Ui::tr("Copying"), "--collector=copying"}});
        addValue(Ui::tr("Initial size"), "-Xms", "16m");
        addValue(Ui::tr("Largest size"), "-Xmx", "256m");
        addValue(Ui::tr("Young generation"), "-Xmn", Ui::tr("a third of the heap"));
        addValue(Ui::tr("Eden to one survivor"), "-XX:SurvivorRatio=", "8");
        addValue(Ui::tr("Age for promotion"), "-XX:MaxTenuringThreshold=", "15");
        addValue(Ui::tr("Size for birth in Old"), "-XX:PretenureSizeThreshold=", Ui::tr("none"));
        addChoice("TLAB", {{Ui::tr("One for each thread"), {}}, {Ui::tr("none"), "-XX:-UseTLAB"}});
        addChoice(Ui::tr("The JDK's own objects"),
                  {{Ui::tr("In a space of their own"), {}}, {Ui::tr("In Eden, as on HotSpot"), "--jdk-objects=eden"}});
    }

    // The first choice is the default, and has no flag.
    void addChoice(const QString& label, std::initializer_list<std::pair<QString, QString>> choices)
    {
        QComboBox* box = choices_.emplace_back(new QComboBox);
        for (const auto& [name, flag] : choices)
            box->addItem(name, flag);
        connect(box, &QComboBox::activated, this, [this] { preview(); });
        form_->addRow(label, box);
    }

    void addValue(const QString& label, const QString& prefix, const QString& byDefault)
    {
        QLineEdit* edit = values_.emplace_back(new QLineEdit);
        edit->setObjectName(prefix);
        edit->setPlaceholderText(byDefault);
        connect(edit, &QLineEdit::textEdited, this, [this] { preview(); });
        form_->addRow(label + "  (" + QString(prefix).remove("-XX:").remove('=') + ')', edit);
    }

    // Takes what the form controls out of the launch, and returns it as flags.
    QStringList takeOwnFlags()
    {
        const HeapOptions heap = launch_.options().vm.heap;
        QStringList own = launch_.flags;
        own.removeAll("-XX:-UseTLAB");
        own.removeIf([](const QString& flag) { return flag.startsWith("--"); });
        own << choices_.front()->itemData(raw(heap.collector)).toString() << (heap.useTlab ? "" : "-XX:-UseTLAB")
            << (heap.useRuntimeSpace ? "" : "--jdk-objects=eden");
        launch_.base.vm.heap = {};
        launch_.flags.removeIf([this](const QString& flag) {
            return flag.startsWith("--collector=") || flag.startsWith("--jdk-objects=") || flag.endsWith("UseTLAB") ||
                   std::ranges::any_of(values_,
                                       [&](const QLineEdit* edit) { return flag.startsWith(edit->objectName()); });
        });
        return own;
    }

    void fill(const QStringList& flags)
    {
        for (QLineEdit* edit : values_) {
            edit->clear();
            for (const QString& flag : flags)
                if (flag.startsWith(edit->objectName()))
                    edit->setText(flag.mid(edit->objectName().size()));
        }
        for (QComboBox* box : choices_) {
            box->setCurrentIndex(0);
            for (int index = 1; index < box->count(); ++index)
                if (flags.contains(box->itemData(index).toString()))
                    box->setCurrentIndex(index);
        }
        preview();
    }

    QStringList chosenFlags() const
    {
        QStringList flags;
        for (const QLineEdit* edit : values_)
            if (const QString value = edit->text().trimmed(); !value.isEmpty())
                flags << edit->objectName() + value;
        for (auto box = choices_.rbegin(); box != choices_.rend(); ++box)
            if ((*box)->currentIndex() != 0)
                flags << (*box)->currentData().toString();
        return flags;
    }

    Launch chosen() const
    {
        Launch launch = launch_;
        launch.flags = chosenFlags() + launch.flags;
        return launch;
    }

    // Shows the spaces that the options give, or what is wrong with them.
    bool preview()
    {
        preset_->setCurrentIndex(preset_->findData(chosenFlags().join(' ')));
        while (const std::unique_ptr<QLayoutItem> item{spaces_->takeAt(0)})
            delete item->widget();
        try {
            const HeapSizes sizes(chosen().options().vm.heap);
            if (sizes.initialYoung != 0) {
                addSpace(Ui::tr("Eden"), sizes.edenFor(sizes.initialYoung), Tone::Eden);
                addSpace(Ui::tr("From"), sizes.survivorFor(sizes.initialYoung), Tone::Survivor);
                addSpace(Ui::tr("To"), sizes.survivorFor(sizes.initialYoung), Tone::Survivor);
            }
            addSpace(sizes.initialYoung != 0 ? Ui::tr("Old") : Ui::tr("Heap"), sizes.initialOld, Tone::Old);
            problem_->clear();
        } catch (const InputError& error) {
            problem_->setText(qt(error.what()));
        }
        return problem_->text().isEmpty();
    }

    void addSpace(const QString& name, u32 size, Tone tone)
    {
        auto* label = new QLabel(name + '\n' + formatBytes(size));
        label->setAlignment(Qt::AlignCenter);
        label->setStyleSheet(QString("background: %1; border: 2px solid %2; border-radius: 6px; padding: 4px")
                                 .arg(theme_[tone].fill.name(), theme_[tone].stroke.name()));
        spaces_->addWidget(label, int(size / HeapSizes::granule));
    }

    void accept() override
    {
        if (!preview())
            return;
        restart_(chosen());
        QDialog::accept();
    }

    const Theme& theme_;
    Launch launch_; // without what the form controls
    std::function<void(const Launch&)> restart_;
    QFormLayout* form_ = new QFormLayout(this);
    QComboBox* preset_ = new QComboBox;
    std::vector<QComboBox*> choices_;
    std::vector<QLineEdit*> values_; // each is named after the start of its flag
    QHBoxLayout* spaces_ = new QHBoxLayout;
    QLabel* problem_ = new QLabel;
};

} // namespace

void showHeapSettings(QWidget& parent, const Context& context, const Launch& launch,
                      std::function<void(const Launch&)> restart)
{
    auto* dialog = new HeapSettings(parent, context.theme(), launch, std::move(restart));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace glass
