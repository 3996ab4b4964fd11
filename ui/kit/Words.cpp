#include "ui/kit/Words.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>

namespace glass {
namespace {

QString paragraph(const QString& text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap;margin:2px'>" + text + "</p>";
}

QString bold(const QString& text)
{
    return text.isEmpty() ? text : "<b>" + text.toHtmlEscaped() + "</b>";
}

// The reader's language comes first, and the other follows: learners meet both in books and interviews.
QString explain(const QString& key)
{
    const QJsonObject entry = readJson(":/resources/glossary.json").value(key).toObject();
    const bool chinese = speaksChinese();
    const QJsonValue first = entry[chinese ? "zh" : "en"];
    const QJsonValue second = entry[chinese ? "en" : "zh"];
    const QString section = entry.contains("jvms") ? "  ·  JVMS §" + entry["jvms"].toString() : QString();
    return paragraph(bold(first[0].toString() + "  ·  " + second[0].toString()) + section) +
           paragraph(first[1].toString().toHtmlEscaped()) + paragraph(second[1].toString().toHtmlEscaped());
}

} // namespace

bool speaksChinese()
{
    return QLocale().language() == QLocale::Chinese;
}

QJsonObject readJson(const QString& resource)
{
    QFile file(resource);
    file.open(QIODevice::ReadOnly);
    return QJsonDocument::fromJson(file.readAll()).object();
}

QString formatCount(u64 count)
{
    return QLocale(QLocale::English).toString(static_cast<qulonglong>(count));
}

QString formatBytes(u64 bytes)
{
    if (bytes < KiB)
        return QString::number(bytes) + " B";
    const u64 unit = bytes < MiB ? KiB : bytes < GiB ? MiB : GiB;
    const double amount = static_cast<double>(bytes) / static_cast<double>(unit);
    QString number = QString::number(amount, 'f', amount < 100 ? 1 : 0);
    if (number.endsWith(".0"))
        number.chop(2);
    return number + (unit == KiB ? " KB" : unit == MiB ? " MB" : " GB");
}

QString toHtml(const Tip& tip)
{
    const QString own = paragraph(bold(tip.title)) + paragraph(tip.text.toHtmlEscaped());
    if (tip.term.isEmpty())
        return "<qt>" + own + "</qt>";
    return "<qt>" + own + (own.isEmpty() ? "" : "<hr>") + explain(tip.term) + "</qt>";
}

} // namespace glass
