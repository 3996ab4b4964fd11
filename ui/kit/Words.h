// The window's words. Everything that the user reads goes through Ui::tr, so all of it shares one translation context,
// and is translated as it is drawn, so the language can change at any time.
#pragma once

#include "base/Types.h"

#include <QCoreApplication>
#include <QString>

#include <string_view>

class QJsonObject;

namespace glass {

struct Ui {
    Q_DECLARE_TR_FUNCTIONS(Ui)
};

inline QString qt(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

bool speaksChinese();
// Words that are kept as data: the glossary, and the titles of the samples.
QJsonObject readJson(const QString& resource);

// 1,234,567
QString formatCount(u64 count);
// 24 B, 320 KB, 7.9 MB
QString formatBytes(u64 bytes);

// What is said on hover. Both parts are plain text.
struct Tip {
    QString title;
    QString text;
    QString term; // a key of resources/glossary.json, whose explanation follows the text

    bool isEmpty() const { return title.isEmpty() && text.isEmpty() && term.isEmpty(); }
};

// A term that explains itself, in English and Simplified Chinese and with its section of the JVMS.
inline Tip term(const char* key)
{
    return {{}, {}, QString::fromLatin1(key)};
}

// For QToolTip, with the tip's own text escaped.
QString toHtml(const Tip& tip);

} // namespace glass
