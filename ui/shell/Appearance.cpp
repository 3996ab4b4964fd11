#include "ui/shell/Appearance.h"

#include <QApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QToolTip>
#include <QTranslator>

namespace glass {
namespace {

// The source writes "%n frame(s)" and "%n class(es)".
class EnglishPlurals : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }
    QString translate(const char*, const char* source, const char*, int count) const override
    {
        if (count < 0)
            return {};
        return QString(source).replace("(s)", count == 1 ? "" : "s").replace("(es)", count == 1 ? "" : "es");
    }
};

void installTranslator(const QString& file, const QString& folder)
{
    auto* translator = new QTranslator(qApp);
    if (translator->load(file, folder))
        QCoreApplication::installTranslator(translator);
}

QPalette paletteOf(const Theme& theme)
{
    QPalette palette(theme.panel, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, mix(theme.muted, theme.window, 0.4));
    }
    palette.setColor(QPalette::Base, theme.panel);
    palette.setColor(QPalette::ToolTipBase, theme.panel);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme[Tone::Primary].stroke);
    palette.setColor(QPalette::HighlightedText, theme[Tone::Primary].onStroke);
    return palette;
}

QString pixels(qreal units, const Theme& theme)
{
    return QString::number(qRound(units * theme.zoom)) + "px";
}

QString styleSheetOf(const Theme& theme)
{
    return QString("QMenu, QToolTip { background: %1; color: %2; border: 2px solid %3; padding: %4; font-size: %5; }"
                   "QMenu::item { padding: %4 %6; border-radius: %4; }"
                   "QMenu::item:selected { background: %7; }"
                   "QMenu::item:disabled { color: %8; }"
                   "QMenu::separator { height: 1px; background: %3; margin: %4; }")
        .arg(theme.panel.name(), theme.text.name(), theme[Tone::Plain].stroke.name(), pixels(5, theme),
             pixels(15, theme), pixels(16, theme), theme[Tone::Primary].fill.name(), theme.muted.name());
}

} // namespace

void useLanguage(const QString& language)
{
    const bool chinese =
        language.isEmpty() ? QLocale::system().uiLanguages().value(0).startsWith("zh") : language == "zh";
    QLocale::setDefault(chinese ? QLocale(QLocale::Chinese, QLocale::China) : QLocale(QLocale::English));
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    QCoreApplication::installTranslator(new EnglishPlurals(qApp)); // the first installed is the last asked
    if (!chinese)
        return;
    installTranslator("qtbase_zh_CN", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    for (const QString& file : QDir(":/translations").entryList({"*_zh_CN.qm"}))
        installTranslator(file, ":/translations");
}

QString formStyleOf(const Theme& theme)
{
    const Swatch& primary = theme[Tone::Primary];
    return QString("QLineEdit, QPushButton { background: %1; border: 2px solid %2; border-radius: %3; padding: %3; }"
                   "QLineEdit:focus, QPushButton:focus { border-color: %4; }"
                   "QComboBox { padding: %3; }"
                   "QPushButton { padding: %3 %6; font-weight: 600; }"
                   "QPushButton:default { background: %4; border-color: %4; color: %5; }")
        .arg(theme.panel.name(), theme.border.name(), pixels(7, theme), primary.stroke.name(), primary.onStroke.name(),
             pixels(16, theme));
}

void styleApplication(const Theme& theme)
{
    QFont font = theme.font(Font::Body);
    font.setPixelSize(qRound(font.pixelSize() * theme.zoom));
    QApplication::setFont(font);
    QToolTip::setFont(font);
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(styleSheetOf(theme));
}

} // namespace glass
