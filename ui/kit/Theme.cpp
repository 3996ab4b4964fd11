#include "ui/kit/Theme.h"

#include <QTextLayout>

namespace glass {
namespace {

QFont makeFont(const char* family, int size, QFont::Weight weight = QFont::Normal)
{
    QFont font;
    font.setFamilies({QString::fromLatin1(family), "Noto Sans CJK SC"});
    font.setPixelSize(size);
    font.setWeight(weight);
    // Unhinted text is as wide at one zoom as at another, so layout can ignore the zoom.
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::PreferNoShaping); // no ligatures: a learner must see != and 0x1F as they are typed
    return font;
}

QFont makeCodeFont(int size, QFont::Weight weight = QFont::Normal)
{
    QFont font = makeFont("JetBrains Mono", size, weight);
    font.setStyleHint(QFont::Monospace, font.styleStrategy());
    return font;
}

Swatch swatch(QRgb fill, QRgb stroke, QRgb ink, QRgb onStroke)
{
    return {QColor(fill), QColor(stroke), QColor(ink), QColor(onStroke)};
}

} // namespace

Theme::Theme(bool dark)
    : dark(dark), fonts_{makeFont("Inter", 13, QFont::DemiBold),
                         makeFont("Inter", 13),
                         makeFont("Inter", 15),
                         makeFont("Inter", 15, QFont::DemiBold),
                         makeFont("Inter", 17, QFont::Bold),
                         makeFont("Inter", 19),
                         makeCodeFont(13),
                         makeCodeFont(15),
                         makeCodeFont(15, QFont::Bold),
                         makeCodeFont(19, QFont::Bold)}
{
    for (const QFont& font : fonts_)
        metrics_.emplace_back(font);
    if (dark)
        chooseDarkColours();
    else
        chooseLightColours();
    railText = QColor(0xF1F5F9);
    railMuted = QColor(0xA9B5C9);
}

void Theme::chooseLightColours()
{
    window = QColor(0xEFF2F7);
    panel = QColor(0xFFFFFF);
    sunken = QColor(0xE8ECF3);
    border = QColor(0xD5DBE6);
    text = QColor(0x172033);
    muted = QColor(0x566379);
    selection = QColor(0x172033);
    rail = QColor(0x172033);
    railRaised = QColor(0x2A3650);
    syntax = {QColor(0x6D28D9), QColor(0x0B6A8F), QColor(0x0B7A55), QColor(0x1D4ED8), QColor(0x667388)};
    swatches_ = {
        swatch(0xFFFFFF, 0xB9C3D3, 0x172033, 0x172033), // Plain
        swatch(0xE3EDFF, 0x2563EB, 0x1D4ED8, 0xFFFFFF), // Primary
        swatch(0xFFF1CF, 0xF59E0B, 0x8F4B00, 0x241500), // Changed
        swatch(0xD9F5EF, 0x0B8577, 0x0A6E63, 0xFFFFFF), // Eden
        swatch(0xDDF0FB, 0x0369A1, 0x075985, 0xFFFFFF), // Survivor
        swatch(0xEEE8FE, 0x7C3AED, 0x6425D0, 0xFFFFFF), // Old
        swatch(0xF8E8F6, 0xA23A97, 0x872B7E, 0xFFFFFF), // Class
        swatch(0xF0F2F6, 0x9AA5B8, 0x566379, 0x172033), // Library
        swatch(0xDFF5E9, 0x0B7F57, 0x096B49, 0xFFFFFF), // Good
        swatch(0xFDE7E3, 0xCF3A1E, 0xAE2C14, 0xFFFFFF), // Danger
    };
}

void Theme::chooseDarkColours()
{
    window = QColor(0x0F1522);
    panel = QColor(0x182032);
    sunken = QColor(0x263149);
    border = QColor(0x2E3A54);
    text = QColor(0xE9EEF7);
    muted = QColor(0xA0ADC4);
    selection = QColor(0xFFFFFF);
    rail = QColor(0x080C15);
    railRaised = QColor(0x1D2740);
    syntax = {QColor(0xC4A7FF), QColor(0x72D0F5), QColor(0x74DDB0), QColor(0x93B8FF), QColor(0x8B99B2)};
    swatches_ = {
        swatch(0x1D273C, 0x4C5B7A, 0xE9EEF7, 0xE9EEF7), // Plain
        swatch(0x1B3059, 0x5B93FF, 0x9CBEFF, 0x07122B), // Primary
        swatch(0x41321A, 0xFBB338, 0xFFCD78, 0x241500), // Changed
        swatch(0x133B3D, 0x2CC7B3, 0x6BE0D0, 0x04201C), // Eden
        swatch(0x14344C, 0x45B4EE, 0x88D1F8, 0x051C2B), // Survivor
        swatch(0x2F2859, 0xA586FA, 0xC6B2FF, 0x170C36), // Old
        swatch(0x3D2546, 0xDB86D1, 0xEDAEE5, 0x2B0A27), // Class
        swatch(0x212A3D, 0x5E6C88, 0xA0ADC4, 0xF1F5F9), // Library
        swatch(0x163A33, 0x3FCB92, 0x7BE0B5, 0x042015), // Good
        swatch(0x47252A, 0xFF7D63, 0xFFA593, 0x2E0903), // Danger
    };
}

QStringList Theme::wrap(const QString& string, Font style, qreal width) const
{
    QTextLayout layout(QString(string).replace('\n', QChar::LineSeparator), font(style));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        QString part = string.mid(line.textStart(), line.textLength());
        while (!part.isEmpty() && part.back().isSpace())
            part.chop(1);
        lines << part;
    }
    return lines;
}

qsizetype Theme::fitting(QStringView code, Font style, qreal width) const
{
    const qreal narrow = metrics(style).horizontalAdvance(QChar('m'));
    qsizetype count = 0;
    while (count < code.size()) {
        const qsizetype length = code[count].isHighSurrogate() && count + 1 < code.size() ? 2 : 1;
        width -= code[count].unicode() < 0x80 ? narrow : widthOf(code.mid(count, length).toString(), style);
        if (width < 0 && count > 0)
            break;
        count += length;
    }
    for (qsizetype end = count; count < code.size() && end > count / 2; --end) {
        if (code[end - 1] == ' ' || code[end - 1] == '(' || (code[end] == '.' && !code[end - 1].isDigit()))
            return end;
    }
    return count;
}

QColor mix(const QColor& from, const QColor& to, qreal amount)
{
    const auto blend = [amount](float a, float b) { return std::lerp(a, b, static_cast<float>(amount)); };
    return QColor::fromRgbF(blend(from.redF(), to.redF()), blend(from.greenF(), to.greenF()),
                            blend(from.blueF(), to.blueF()), blend(from.alphaF(), to.alphaF()));
}

} // namespace glass
