#include "ui/heap/AddressTab.h"

#include "ui/heap/HeapWords.h"

#include <QShortcut>

#include <bit>
#include <numeric>

namespace glass {
namespace {

constexpr qreal labelWidth = 104;
constexpr qreal aboveBar = 17; // for TLABs and the top
constexpr qreal belowBar = 9;  // for cards
constexpr u32 windowRows = 4;
constexpr u32 smallestSpan = 256;
constexpr int clickDoublings = 3;
constexpr int clickColumns = 48;
constexpr int wheelNotch = 120;

u32 extentOf(const SpaceView& space)
{
    return glass::extentOf({space.bottom, space.bottom + space.used, space.bottom + space.capacity},
                           space.role == SpaceView::Role::Runtime);
}

QRectF barIn(const QRectF& line)
{
    const qreal height = std::min(line.height() - aboveBar - belowBar, 96.0);
    return {line.left(), line.top() + aboveBar, line.width(), height};
}

void paintPointer(Painter& painter, qreal x, const QRectF& bar, const QColor& colour)
{
    painter.line({x, bar.top() - 2}, {x, bar.bottom()}, colour);
    painter.raw.setPen(Qt::NoPen);
    painter.raw.setBrush(colour);
    painter.raw.drawPolygon(QPolygonF{{x - 5, bar.top() - 8}, {x + 5, bar.top() - 8}, {x, bar.top()}});
}

} // namespace

AddressMap::AddressMap(Context& context, const Storyboard& storyboard, QWidget* parent)
    : Canvas(context, parent, Look::Bare), storyboard_(storyboard)
{
    for (const Qt::Key key : {Qt::Key_Plus, Qt::Key_Equal})
        new QShortcut(key, this, [this] { zoomBy(2); });
    new QShortcut(Qt::Key_Minus, this, [this] { zoomBy(-2); });
}

void AddressMap::paint(Painter& painter, QSizeF viewport)
{
    bars_.clear();
    painter.panel({QPointF(), viewport});
    QRectF area = inset({QPointF(), viewport}, Theme::padding, Theme::gap);
    paintTools(painter, cutTop(area, 28, 4));
    if (const std::optional<HeapWindow>& window = storyboard_.heap().window)
        paintWindow(painter, area, *window);
    else
        paintWholeHeap(painter, area);
}

void AddressMap::paintTools(Painter& painter, QRectF row)
{
    const HeapView& heap = storyboard_.heap();
    const auto tool = [&](const QString& text, bool current, Tip tip, std::function<void()> click) {
        paintPill(painter, cutLeft(row, pillWidth(theme(), text), 6), text, current, std::move(tip), std::move(click));
    };
    tool(Ui::tr("Whole heap"), !heap.window, {Ui::tr("Whole heap")}, [this] { zoomTo({}); });
    tool("−", false, {Ui::tr("Zoom out"), Ui::tr("Key: minus. Or turn the wheel.")}, [this] { zoomBy(-2); });
    tool("+", false, {Ui::tr("Zoom in"), Ui::tr("Key: plus. Or turn the wheel, or click the map.")},
         [this] { zoomBy(2); });
    if (heap.subject) {
        const ObjectView& object = heap.subject->object;
        const HeapZoom zoom{raw(object.address) + object.size / 2,
                            std::max(smallestSpan, std::bit_ceil(std::min(object.size, 1U << 29)) * 2)};
        const QString text = Ui::tr("Go to %1").arg(numberedName(object.label));
        tool(text, context().query().heapZoom == zoom, {text}, [this, zoom] { zoomTo(zoom); });
    }
    paintLegend(painter, row);
}

void AddressMap::paintLegend(Painter& painter, QRectF row) const
{
    const HeapView& heap = storyboard_.heap();
    const SpaceView::Role role =
        heap.window ? heap.spaces[heap.spaceAt(Ref(heap.window->begin))].role
                    : heap.roleOf(heap.collector == Collector::Serial ? SpaceKind::Eden : SpaceKind::Old);
    const auto entry = [&](const QString& name, const QColor& colour, const char* key) {
        const qreal width = theme().widthOf(name, Font::Small);
        if (width + 18 > row.width())
            return;
        QRectF box = cutRight(row, width + 18, 14);
        painter.region(box, term(key));
        painter.fill(inset(cutLeft(box, 12, 5), 0, 8), colour, 2);
        painter.text(box, name, Font::Small, theme().muted);
    };
    if (heap.collector == Collector::Serial)
        entry(Ui::tr("dirty card"), theme()[Tone::Danger].stroke, "card-table");
    entry(Ui::tr("free"), theme().sunken, "");
    if (heap.collector != Collector::MarkSweep)
        entry(Ui::tr("hole or unused TLAB"), colourOf(Band::Content::Unused, role, theme()), "tlab");
    entry(Ui::tr("JDK"), colourOf(Band::Content::Library, role, theme()), "");
    entry(Ui::tr("garbage"), colourOf(Band::Content::Garbage, role, theme()), "garbage");
    entry(Ui::tr("live"), colourOf(Band::Content::Live, role, theme()), "gc-root");
}

void AddressMap::paintWholeHeap(Painter& painter, QRectF area)
{
    const auto& spaces = storyboard_.heap().spaces;
    u32 largest = 1;
    for (const SpaceView& space : spaces)
        largest = std::max(largest, extentOf(space));
    const qreal height =
        area.height() / qreal(std::max<ptrdiff_t>(1, std::ranges::count_if(spaces, &SpaceView::exists)));

    for (const SpaceView& space : spaces) {
        if (!space.exists())
            continue;
        QRectF bar = barIn(cutTop(area, height, 0));
        const QRectF label = cutLeft(bar, labelWidth, 0);
        const QRectF name(label.left(), label.center().y() - 20, label.width(), 20);
        painter.text(name, nameOf(space.role), Font::Strong, theme()[toneOf(space.role)].ink);
        painter.text(name.translated(0, 19), formatBytes(extentOf(space)), Font::Small, theme().muted);
        painter.region(label, term(termOf(space.role)));
        bar.setWidth(std::max(Theme::stroke, bar.width() * extentOf(space) / largest));
        paintRow(
            painter,
            {{bar, space.bottom, space.bottom + extentOf(space)}, space, space.bands, space.objects, space.dirtyCards});
    }
}

void AddressMap::paintWindow(Painter& painter, QRectF area, const HeapWindow& window)
{
    const HeapView& heap = storyboard_.heap();
    const SpaceView& space = heap.spaces[heap.spaceAt(Ref(window.begin))];
    const u32 span = window.end - window.begin;

    // The whole space, with a frame round the part that is shown. A click moves the frame.
    QRectF overview = cutTop(area, 28, 0);
    painter.text(cutLeft(overview, labelWidth, 0), nameOf(space.role), Font::Strong, theme()[toneOf(space.role)].ink);
    painter.text(cutRight(overview, 130), Ui::tr("%1 of %2").arg(formatBytes(span), formatBytes(extentOf(space))),
                 Font::Small, theme().muted, Qt::AlignRight);
    const MemoryBar whole{inset(overview, 0, 9), space.bottom, space.bottom + extentOf(space)};
    whole.paint(painter, space.bands, space.bottom + space.used, space.role, heap.collector == Collector::MarkSweep);
    painter.outline(inset(whole.boxOf(window.begin, window.end), -3, -5), theme().text, 3);
    for (int column = 0; column < clickColumns; ++column) {
        const QRectF part(overview.left() + overview.width() * column / clickColumns, overview.top(),
                          overview.width() / clickColumns, overview.height());
        painter.region(part, {}, [this, zoom = HeapZoom{whole.addressAt(part.center().x()), span}] { zoomTo(zoom); });
    }

    const qreal height = area.height() / windowRows;
    for (u32 index = 0; index < windowRows; ++index) {
        const u32 begin = window.begin + span / windowRows * index;
        QRectF bar = barIn(cutTop(area, height, 0));
        painter.text(cutLeft(bar, labelWidth, 0), addressText(Ref(begin)), Font::CodeSmall, theme().muted);
        paintRow(painter,
                 {{bar, begin, begin + span / windowRows}, space, window.bands, window.objects, window.dirtyCards});
    }
}

void AddressMap::paintRow(Painter& painter, const Row& row)
{
    const MemoryBar& bar = row.bar;
    bars_.push_back(bar);
    bar.paint(painter, row.bands, row.space.bottom + row.space.used, row.space.role,
              storyboard_.heap().collector == Collector::MarkSweep);
    const int columns = std::clamp(int(bar.box.width() / 12), 1, clickColumns);
    for (int column = 0; column < columns; ++column) {
        const QRectF part(bar.box.left() + bar.box.width() * column / columns, bar.box.top(), bar.box.width() / columns,
                          bar.box.height());
        painter.region(part, {},
                       [this, address = bar.addressAt(part.center().x())] { zoomBy(clickDoublings, address); });
    }
    for (const HeapObject& object : row.objects)
        paintObject(painter, row, object);
    for (const FreeList::Hole hole : row.space.holes) {
        const QRectF box = bar.boxOf(hole.begin, hole.end);
        if (const QString size = formatBytes(hole.size()); box.width() > theme().widthOf(size, Font::Small) + 4)
            painter.text(box, size, Font::Small, theme().muted, Qt::AlignHCenter);
    }
    for (const ByteRange cards : row.dirtyCards) {
        if (const QRectF box = bar.boxOf(cards.begin, cards.end); !box.isEmpty()) {
            const QRectF mark(box.left(), box.bottom() + 2, box.width(), 5);
            painter.raw.fillRect(mark, theme()[Tone::Danger].stroke);
            painter.region(inset(mark, -2, -2), term("card-table"));
        }
    }
    paintPointers(painter, row);
}

// An object wide enough gets an edge, then a name, then the parts of its header.
void AddressMap::paintObject(Painter& painter, const Row& row, const HeapObject& object) const
{
    const u64 address = raw(object.address);
    const QRectF box = row.bar.boxOf(address, address + object.size);
    if (box.isEmpty())
        return;
    if (selection().is(object.label.id))
        painter.selectionRing(box, 0);
    if (box.width() < 5)
        return;
    if (address >= row.bar.begin)
        painter.raw.fillRect(QRectF(box.left() - 0.5, box.top(), 1.5, box.height()), theme().panel);

    const QString name = numberedName(object.label);
    const QString facts = Ui::tr("%1 at %2, age %3")
                              .arg(formatBytes(object.size), addressText(object.address), QString::number(object.age));
    painter.region(box, {name, facts, object.isGarbage() ? "garbage" : ""},
                   [this, id = object.label.id] { context().select(id); });
    const bool solid = contentOf(object.label.id, object.reachable) == Band::Content::Live;
    const QColor ink = solid ? theme()[Tone::Old].onStroke : theme().text;
    QRectF text = inset(box, 5, 2);
    const qreal wordWidth = row.bar.xOf(address + objectAlignment) - row.bar.xOf(address);
    if (wordWidth >= 90) {
        const QRectF lower = cutBottom(text, text.height() / 2, 0);
        const auto part = [&](u32 from, u32 to, const QString& what) {
            const QRectF cell = row.bar.boxOf(address + from, address + to);
            if (cell.isEmpty())
                return;
            painter.outline(
                {cell.left() + 3, lower.top(), cell.width() - 5, lower.height() - 1},
                mix(ink, colourOf(contentOf(object.label.id, object.reachable), row.space.role, theme()), 0.5), 3);
            painter.text({cell.left(), lower.top(), cell.width(), lower.height()}, what, Font::Small, ink,
                         Qt::AlignHCenter);
        };
        const bool isArray = object.label.length >= 0;
        part(0, classIdOffset, Ui::tr("mark word"));
        part(classIdOffset, instanceHeaderSize, Ui::tr("class"));
        if (isArray)
            part(arrayLengthOffset, arrayHeaderSize, Ui::tr("length"));
        part(isArray ? arrayHeaderSize : instanceHeaderSize, object.size,
             isArray ? Ui::tr("elements") : Ui::tr("fields"));
    }
    const QString full = object.isGarbage() ? name + " · " + nameOf(Reachable::Not) : name;
    if (theme().widthOf(name, Font::Caption) <= text.width())
        painter.text(text, theme().widthOf(full, Font::Caption) <= text.width() ? full : name, Font::Caption, ink);
}

// Names go to the right of what they name, unless one is there already.
void AddressMap::paintPointers(Painter& painter, const Row& row) const
{
    const MemoryBar& bar = row.bar;
    std::vector<QRectF> named;
    const auto name = [&](qreal x, const QString& text, const QColor& colour) {
        QRectF box(x, bar.box.top() - aboveBar - 1, theme().widthOf(text, Font::Caption) + 1, aboveBar - 1);
        for (const QRectF& other : named)
            if (inset(other, -8, 0).intersects(box))
                box.moveLeft(other.right() + 8);
        box.moveRight(std::min(box.right(), painter.raw.clipBoundingRect().right() - Theme::padding));
        if (std::ranges::none_of(named, [&](const QRectF& other) { return other.intersects(box); }))
            painter.text(named.emplace_back(box), text, Font::Caption, colour);
    };

    const u32 top = row.space.bottom + row.space.used;
    if (top >= bar.begin && (top < bar.end || top == row.space.bottom + row.space.capacity) && top <= bar.end) {
        paintPointer(painter, bar.xOf(top), bar.box, theme().text);
        named.push_back({bar.xOf(top) - 5, bar.box.top() - aboveBar, 4, aboveBar});
        name(bar.xOf(top) + 8, Ui::tr("top"), theme().text);
    }
    const Swatch& blue = theme()[Tone::Primary];
    for (const TlabView& tlab : row.space.tlabs) {
        const QRectF box = bar.boxOf(tlab.begin, tlab.end);
        if (box.isEmpty())
            continue;
        painter.outline(inset(box, -1, -2), blue.stroke, 3);
        const bool showsTop = tlab.top >= bar.begin && tlab.top < bar.end;
        if (showsTop)
            paintPointer(painter, bar.xOf(tlab.top), bar.box, blue.stroke);
        const QString title = Ui::tr("TLAB of %1").arg(qt(tlab.thread));
        name((showsTop ? bar.xOf(tlab.top) : box.left()) + 8, title, blue.ink);
        painter.region({box.left() - 5, box.top() - aboveBar, box.width() + 10, aboveBar},
                       {title,
                        Ui::tr("%1 of %2").arg(formatBytes(tlab.top - tlab.begin), formatBytes(tlab.end - tlab.begin)),
                        "tlab"});
    }
}

void AddressMap::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        return event->ignore();
    wheelRest_ += event->angleDelta().y();
    const int notches = wheelRest_ / wheelNotch;
    wheelRest_ %= wheelNotch;
    const QPointF mouse = event->position() / theme().zoom;
    const auto bar = std::ranges::find_if(
        bars_, [&](const MemoryBar& each) { return inset(each.box, 0, -belowBar).contains(mouse); });
    if (notches == 0)
        return;
    const int doublings = std::clamp(notches, -4, 4);
    if (bar == bars_.end() || doublings < 0)
        return zoomBy(doublings);
    // The address under the pointer stays there.
    const i64 pointed = bar->addressAt(mouse.x());
    const std::optional<HeapWindow>& window = storyboard_.heap().window;
    const i64 middle = window ? std::midpoint(window->begin, window->end) : pointed;
    zoomBy(doublings, u32(pointed + (middle - pointed) / (1 << doublings)));
}

void AddressMap::zoomBy(int doublings, std::optional<u32> address) const
{
    const HeapView& heap = storyboard_.heap();
    const HeapZoom now = context().query().heapZoom;
    if (now.span == 0 && doublings < 0)
        return;
    const u32 newest = heap.subject ? raw(heap.subject->object.address)
                                    : std::ranges::find_if(heap.spaces, &SpaceView::exists)->bottom;
    const u32 centre = address.value_or(now.span != 0 ? now.centre : newest);
    const u64 whole = std::bit_ceil(u64{extentOf(heap.spaces[heap.spaceAt(Ref(centre))])});
    const u64 from = now.span != 0 ? now.span : whole * 2;
    const u64 span = std::max<u64>(doublings > 0 ? from >> doublings : from << -doublings, smallestSpan);
    zoomTo(span > whole ? HeapZoom() : HeapZoom{centre, u32(std::min<u64>(span, 1U << 31))});
}

void AddressMap::zoomTo(HeapZoom zoom) const
{
    ViewQuery query = context().query();
    query.heapZoom = zoom;
    context().ask(query);
}

} // namespace glass
