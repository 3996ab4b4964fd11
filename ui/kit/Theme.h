// Every colour, font and measure of the window. Views draw in logical units, in which the window is about 1280 by 720,
// and `zoom` turns those into pixels. The hues stay apart for colour-blind viewers, and none is ever the only sign of
// what it means: a label or a shape goes with it.
#pragma once

#include <QColor>
#include <QFont>
#include <QFontMetricsF>

#include <vector>

namespace glass {

// What a colour means.
enum class Tone {
    Plain,
    Primary, // frames, the program's objects, the current choice
    Changed, // the one accent: what the last step changed, and what runs next
    Eden,
    Survivor,
    Old,
    Class,   // classes, statics and the method area
    Library, // the JDK's, folded or out of use
    Good,
    Danger, // exceptions and failures
};

struct Swatch {
    QColor fill;   // pale, behind ordinary text
    QColor stroke; // outlines, arrows, bars and badges
    QColor ink;    // text in this tone, on a panel or on `fill`
    QColor onStroke;
};

// Sizes are in logical units.
enum class Font {
    Caption,    // 13 semibold: panel titles, badges
    Small,      // 13
    Body,       // 15
    Strong,     // 15 semibold
    Title,      // 17 bold
    Banner,     // 19
    CodeSmall,  // 13 monospaced, like all that follow
    Code,       // 15
    CodeStrong, // 15 bold
    CodeLarge,  // 19 bold
};

class Theme {
public:
    explicit Theme(bool dark = false);

    static constexpr qreal gap = 8;      // between panels, and between cards
    static constexpr qreal padding = 12; // inside a panel
    static constexpr qreal radius = 8;
    static constexpr qreal stroke = 2;
    static constexpr qreal headerHeight = 32; // of a panel's title
    static constexpr qreal rowHeight = 24;    // of a line of code

    bool dark;
    qreal zoom = 1;

    QColor window;
    QColor panel;
    QColor sunken; // tracks, wells and hovered rows
    QColor border;
    QColor text;
    QColor muted;
    QColor selection; // the ring round whatever is selected
    QColor rail;
    QColor railRaised;
    QColor railText;
    QColor railMuted;
    struct {
        QColor keyword, type, literal, number, comment;
    } syntax;

    const Swatch& operator[](Tone tone) const { return swatches_[static_cast<size_t>(tone)]; }
    const QFont& font(Font font) const { return fonts_[static_cast<size_t>(font)]; }
    const QFontMetricsF& metrics(Font font) const { return metrics_[static_cast<size_t>(font)]; }
    qreal widthOf(const QString& string, Font font) const { return metrics(font).horizontalAdvance(string); }
    // The string broken into lines no wider than `width`.
    QStringList wrap(const QString& string, Font font, qreal width) const;
    // How many characters from the start of some code go in a row of `width`: at least one, if it has any. The row ends
    // between words if it can.
    qsizetype fitting(QStringView code, Font font, qreal width) const;

private:
    void chooseLightColours();
    void chooseDarkColours();

    std::vector<Swatch> swatches_;
    std::vector<QFont> fonts_;
    std::vector<QFontMetricsF> metrics_;
};

// `from` at 0, `to` at 1.
QColor mix(const QColor& from, const QColor& to, qreal amount);

} // namespace glass
