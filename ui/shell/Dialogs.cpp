#include "ui/shell/Dialogs.h"

#include "host/Jdk.h"
#include "ui/shell/Appearance.h"
#include "ui/shell/Export.h"
#include "ui/shell/Window.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>
#include <QStandardItemModel>

namespace glass {
namespace {

// The inverse of QProcess::splitCommand.
QString joinWords(QStringList words)
{
    for (QString& word : words) {
        word.replace("\"", "\"\"\"");
        if (std::ranges::any_of(word, [](QChar character) { return character.isSpace(); }))
            word = '"' + word + '"';
    }
    return words.join(' ');
}

class SettingsDialog : public QDialog {
public:
    explicit SettingsDialog(Window& window);

private:
    void listJdks();
    void accept() override;

    Window& window_;
    Launch launch_;
    QComboBox* jdk_ = new QComboBox;
    QComboBox* encoding_ = new QComboBox;
    QLineEdit* flags_ = new QLineEdit;
    QLineEdit* arguments_ = new QLineEdit;
    QLabel* problem_ = new QLabel;
};

SettingsDialog::SettingsDialog(Window& window) : QDialog(&window), window_(window), launch_(window.runner().requested())
{
    const Theme& theme = window.theme();
    setWindowTitle(Ui::tr("Settings for %1").arg(launch_.name()));
    listJdks();
    encoding_->setEditable(true);
    encoding_->addItems({"UTF-8", "GBK", "GB18030", "Big5", "Shift_JIS", "windows-1252"});
    encoding_->setCurrentText(qt(launch_.base.encoding));
    flags_->setObjectName("flags");
    flags_->setText(joinWords(launch_.flags));
    flags_->setPlaceholderText(Ui::tr("For example: %1").arg("-Xmx20m -Xmn10m -XX:MaxTenuringThreshold=2 -ea"));
    QStringList arguments;
    for (const std::string& argument : launch_.base.vm.arguments)
        arguments << qt(argument);
    arguments_->setObjectName("arguments");
    arguments_->setText(joinWords(arguments));
    problem_->setTextFormat(Qt::PlainText);
    problem_->setWordWrap(true);
    problem_->setStyleSheet("color: " + theme[Tone::Danger].ink.name());

    auto* buttons = new QDialogButtonBox;
    buttons->addButton(Ui::tr("Apply and restart"), QDialogButtonBox::AcceptRole);
    buttons->addButton(Ui::tr("Cancel"), QDialogButtonBox::RejectRole);
    setStyleSheet(formStyleOf(theme));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    const int space = qRound(Theme::padding * theme.zoom);
    form->setSpacing(space);
    form->setContentsMargins(2 * space, 2 * space, 2 * space, space);
    form->addRow(Ui::tr("JDK"), jdk_);
    form->addRow(Ui::tr("Source encoding"), encoding_);
    form->addRow(Ui::tr("VM options"), flags_);
    form->addRow(Ui::tr("Program arguments"), arguments_);
    form->addRow(problem_);
    form->addRow(buttons);
    setMinimumWidth(qRound(760 * theme.zoom));
    flags_->setFocus();
}

void SettingsDialog::listJdks()
{
    jdk_->addItem(Ui::tr("JAVA_HOME, or else the javac on PATH"), QString());
    for (const JdkInstallation& jdk : Jdk::installations()) {
        jdk_->addItem(qt(jdk.version + "  ·  " + jdk.home), qt(jdk.home));
        QStandardItem* item = static_cast<QStandardItemModel*>(jdk_->model())->item(jdk_->count() - 1);
        item->setEnabled(jdk.problem.empty());
        if (!jdk.problem.empty())
            item->setToolTip(toHtml({{}, qt(jdk.problem)}));
    }
    const QString chosen = qt(launch_.base.jdk);
    if (jdk_->findData(chosen) < 0)
        jdk_->addItem(chosen, chosen);
    jdk_->setCurrentIndex(jdk_->findData(chosen));
}

void SettingsDialog::accept()
{
    launch_.base.jdk = jdk_->currentData().toString().toStdString();
    launch_.base.encoding = encoding_->currentText().toStdString();
    launch_.flags = QProcess::splitCommand(flags_->text());
    launch_.base.vm.arguments.clear();
    for (const QString& argument : QProcess::splitCommand(arguments_->text()))
        launch_.base.vm.arguments.push_back(argument.toStdString());
    try {
        launch_.options();
    } catch (const InputError& error) {
        return problem_->setText(qt(error.what()));
    }
    window_.prefer([this](Preferences& preferences) {
        preferences.jdk = qt(launch_.base.jdk);
        preferences.encoding = qt(launch_.base.encoding);
    });
    window_.open(launch_);
    QDialog::accept();
}

void showAndForget(QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void askForText(Window& window, const QString& question, const QString& text, std::function<void(const QString&)> use)
{
    auto* dialog = new QInputDialog(&window);
    dialog->setStyleSheet(formStyleOf(window.theme()));
    dialog->setLabelText(question);
    dialog->setTextValue(text);
    dialog->resize(qRound(480 * window.theme().zoom), 0);
    QObject::connect(dialog, &QInputDialog::textValueSelected, &window, std::move(use));
    showAndForget(dialog);
}

} // namespace

void chooseProgram(Window& window)
{
    auto* dialog =
        new QFileDialog(&window, Ui::tr("Open a program"), {}, Ui::tr("Java programs") + " (*.java *.class *.jar)");
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, &window,
                     [&window](const QString& path) { window.open(path); });
    showAndForget(dialog);
}

void chooseClassFile(Window& window)
{
    auto* dialog = new QFileDialog(&window, Ui::tr("Inspect a class or jar…"), {}, "*.class *.jar");
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, &window, &Window::explore);
    showAndForget(dialog);
}

void chooseExport(Window& window)
{
    auto* dialog = new QFileDialog(&window, Ui::tr("Export picture"), {}, "PNG (*.png);;SVG (*.svg);;PDF (*.pdf)");
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("png");
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [dialog](const QString& filter) { dialog->setDefaultSuffix(filter.left(3).toLower()); });
    QObject::connect(dialog, &QFileDialog::fileSelected, &window, [&window](const QString& path) {
        try {
            exportPicture(window, window.theme(), path);
        } catch (const InputError& error) {
            window.tell({Ui::tr("The picture could not be exported"), qt(error.what())});
        }
    });
    showAndForget(dialog);
}

void chooseFolderForFiles(Window& window)
{
    auto* dialog = new QFileDialog(&window, Ui::tr("Choose a folder for the program's files"));
    dialog->setFileMode(QFileDialog::Directory);
    QObject::connect(dialog, &QFileDialog::fileSelected, &window,
                     [&window](const QString& path) { window.saveFiles(path); });
    showAndForget(dialog);
}

void editBookmark(Window& window)
{
    const Step step = window.snapshot().at;
    const auto known = window.bookmarks().find(step);
    askForText(window, Ui::tr("A note for the bookmark at step %1").arg(formatCount(step)),
               known == window.bookmarks().end() ? QString() : known->second,
               [&window, step](const QString& note) { window.setBookmark(step, note.trimmed()); });
}

void chooseStep(Window& window)
{
    askForText(window, Ui::tr("Go to step"), formatCount(window.snapshot().at), [&window](const QString& text) {
        bool isNumber = false;
        const Step step = QString(text).remove(',').toULongLong(&isNumber);
        if (isNumber)
            window.seek(step);
        else
            window.tell({Ui::tr("That is not a step number"), text});
    });
}

void confirmNewFuture(Window& window, std::function<void()> proceed)
{
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, "GlassVM", Ui::tr("Start a new future from this step?"), {}, &window);
    box->setInformativeText(
        Ui::tr("What happened after it is forgotten: its input, its output, its files and its bookmarks."));
    box->setStyleSheet(formStyleOf(window.theme()));
    QPushButton* yes = box->addButton(Ui::tr("Start a new future"), QMessageBox::AcceptRole);
    box->addButton(Ui::tr("Cancel"), QMessageBox::RejectRole);
    box->setDefaultButton(yes);
    QObject::connect(yes, &QPushButton::clicked, &window, std::move(proceed));
    showAndForget(box);
}

void editSettings(Window& window)
{
    showAndForget(new SettingsDialog(window));
}

} // namespace glass
