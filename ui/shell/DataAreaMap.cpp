#include "ui/shell/DataAreaMap.h"

namespace glass {
namespace {

constexpr qreal captionHeight = 24;
constexpr qreal spacing = 4;
constexpr qreal groupGap = 6;

struct Area {
    QString name;
    QString content;
    Tone tone;
    const char* term;
    PageId page;
    std::optional<qreal> fullness;
};

class Map {
public:
    Map(Painter& painter, const std::function<void(PageId)>& turnTo, qreal height)
        : painter_(painter), turnTo_(turnTo), height_(height)
    {
    }

    void caption(const QRectF& box, const QString& text, const Tip& tip)
    {
        painter_.text(box.adjusted(2, 0, 4, 0), text, Font::Caption, painter_.theme.railMuted);
        painter_.region(box, tip);
    }

    void area(QRectF& column, const Area& area)
    {
        const Theme& theme = painter_.theme;
        const QRectF box = cutTop(column, height_, spacing);
        // The rail is dark in both themes.
        const QColor colour = theme.dark ? theme[area.tone].stroke : mix(theme[area.tone].stroke, theme.railText, 0.35);
        painter_.fill(box, mix(theme.railRaised, colour, painter_.hovers(box) ? 0.25 : 0), 6);
        if (area.fullness) {
            const QRectF track(box.right() - 42, box.center().y() - 11, 34, 6);
            painter_.fill(track, theme.rail);
            painter_.fill({track.topLeft(), QSizeF(std::max(3.0, track.width() * *area.fullness), track.height())},
                          colour);
        }
        painter_.fill({box.left() + 4, box.top() + 6, 3, box.height() - 12}, colour, 1.5);
        const QRectF line(box.left() + 12, box.center().y() - 17, box.width() - 14, 17);
        painter_.text(line, area.name, Font::Caption, theme.railText);
        painter_.text(line.translated(0, 17), area.content, Font::Small, theme.railMuted);
        painter_.region(box, {area.name, area.content, area.term},
                        [turnTo = turnTo_, page = area.page] { turnTo(page); });
    }

private:
    Painter& painter_;
    const std::function<void(PageId)>& turnTo_;
    qreal height_;
};

} // namespace

void paintDataAreaMap(Painter& painter, QRectF area, const Snapshot& snapshot,
                      const std::function<void(PageId)>& turnTo)
{
    constexpr int areaCount = 5;
    constexpr qreal fixed = 2 * captionHeight + groupGap + areaCount * spacing + Theme::gap;
    const qreal height = std::min(48.0, (area.height() - fixed) / areaCount);
    area.setTop(area.bottom() - fixed - areaCount * height + Theme::gap);
    Map map(painter, turnTo, height);
    const DataAreas& areas = snapshot.areas;

    map.caption(cutTop(area, captionHeight, 0), Ui::tr("Shared"), term("data-areas"));
    map.area(area, {Ui::tr("Heap"), Ui::tr("%1 used").arg(formatBytes(areas.heapUsed)), Tone::Eden, "heap",
                    PageId::Heap, qreal(areas.heapUsed) / qreal(std::max<u64>(1, areas.heapCapacity))});
    map.area(area, {Ui::tr("Method area"), Ui::tr("%n class(es)", nullptr, int(areas.classes)), Tone::Class,
                    "method-area", PageId::Classes});

    cutTop(area, groupGap, 0);
    const QString thread = qt(snapshot.execution.thread.name);
    map.caption(cutTop(area, captionHeight, 0),
                areas.programThreads > 1 ? Ui::tr("Per thread ×%1").arg(areas.programThreads) : Ui::tr("Per thread"),
                {thread, {}, "thread"});
    const auto frames = [](u32 count) {
        return count == 0 ? Ui::tr("empty") : Ui::tr("%n frame(s)", nullptr, int(count));
    };
    map.area(area, {Ui::tr("pc register"), areas.pc ? QString::number(*areas.pc) : Ui::tr("undefined"), Tone::Changed,
                    "pc", PageId::Execution});
    map.area(area, {Ui::tr("JVM stack"), frames(areas.frames), Tone::Primary, "jvm-stack", PageId::Execution});
    map.area(area,
             {Ui::tr("Native stack"), frames(areas.nativeFrames), Tone::Library, "native-stack", PageId::Execution});
}

} // namespace glass
