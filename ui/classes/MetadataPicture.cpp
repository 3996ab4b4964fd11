#include "ui/classes/MetadataPicture.h"

#include "ui/classes/LifeWords.h"
#include "ui/execution/CardShape.h"

namespace glass {
namespace {

constexpr qreal regionTitle = 32;
constexpr qreal regionHeight = 340;
constexpr qreal mirrorHead = 100;
constexpr qreal staticPitch = 29;
constexpr qreal noteHeight = 96;
constexpr qreal between = 64;

// Returns what is left inside it.
QRectF paintRegion(Painter& painter, const QRectF& box, Tone tone, const QString& title, const QString& aside,
                   const char* key)
{
    painter.card(box, {.tone = tone, .radius = 12});
    QRectF rest = inset(box, Theme::padding, 2);
    QRectF row = cutTop(rest, regionTitle, 0);
    painter.region(row, term(key));
    cutLeft(row, painter.text(row, title, Font::Title, painter.theme[tone].ink));
    painter.text(row, aside, Font::Small, painter.theme.muted);
    return rest.adjusted(0, 0, 0, -Theme::gap);
}

void paintNote(Painter& painter, QRectF area)
{
    const auto paintEra = [&](const QRectF& box, const QString& title, const QString& text, bool isPast) {
        painter.card(box, {.dashed = isPast, .hollow = true});
        QRectF rest = inset(box, 10, 6);
        painter.text(cutTop(rest, 22, 2), title, Font::Strong);
        painter.paragraph(rest, text, Font::Small, painter.theme.muted);
        painter.region(box, {title, text, "metaspace"});
    };
    const QRectF before = cutLeft(area, (area.width() - 30) / 2, 30);
    paintEra(before, Ui::tr("Up to Java 7: PermGen"),
             Ui::tr("HotSpot kept the method area in a generation with a fixed limit, -XX:MaxPermSize. Java 7 moved "
                    "statics and interned strings to the heap."),
             true);
    painter.arrow(QPointF(before.right() + 4, area.center().y()), QPointF(area.left() - 4, area.center().y()),
                  painter.theme.muted);
    paintEra(area, Ui::tr("Since Java 8: Metaspace"),
             Ui::tr("Metadata is in native memory (-XX:MaxMetaspaceSize), and is freed a loader at a time. Here a "
                    "class takes the size of its file."),
             false);
}

} // namespace

Canvas::Header MetadataPicture::header() const
{
    return headerOf(Ui::tr("Method area"), "method-area");
}

Canvas::Layout MetadataPicture::layOut(QSizeF viewport)
{
    const std::optional<MetadataView>& metadata = classes().metadata;
    if (!metadata)
        return {};
    const qreal mirror = regionTitle + mirrorHead + staticPitch * qreal(metadata->statics.fields.size() + 1);
    const qreal height =
        std::max(mirror, std::clamp(viewport.height() - noteHeight - 26, regionHeight, regionHeight + 60));
    heap_ = {Theme::padding, 2, viewport.width() - 2 * Theme::padding, height};
    note_ = {heap_.left(), heap_.bottom() + 12, heap_.width(), noteHeight};
    metaspace_ = cutLeft(heap_, std::round((heap_.width() - between) * 0.53), between);
    metaspace_.setHeight(std::min(height, regionHeight + 60));
    return {{viewport.width(), note_.bottom() + Theme::gap}};
}

void MetadataPicture::paint(Painter& painter, QSizeF viewport)
{
    const std::optional<MetadataView>& metadata = classes().metadata;
    if (!metadata)
        return paintAbsence(painter, viewport);
    paintMetaspace(painter, *metadata);
    paintMirror(painter, *metadata);
    paintNote(painter, note_);

    const auto paintPointer = [&](qreal y, const QString& label, bool toHeap) {
        const QPointF left(metaspace_.right() - Theme::padding, metaspace_.top() + y);
        const QPointF right(heap_.left() + Theme::padding, left.y());
        painter.dot(toHeap ? left : right, 4.5, theme().text);
        painter.arrow(toHeap ? left : right, toHeap ? right : left, theme().text);
        painter.text({metaspace_.right(), left.y() - 22, between, 20}, label, Font::Small, theme().muted,
                     Qt::AlignHCenter);
    };
    paintPointer(regionTitle + 26, Ui::tr("mirror"), true);
    paintPointer(regionTitle + 72, Ui::tr("describes"), false);
}

void MetadataPicture::paintMetaspace(Painter& painter, const MetadataView& metadata) const
{
    const ClassDetail& type = *classes().subject;
    QRectF card = paintRegion(painter, metaspace_, Tone::Class, "Metaspace", Ui::tr("outside the heap"), "metaspace");
    painter.meter(cutBottom(card, 8, 2), qreal(metadata.metaspaceUsed) / qreal(metadata.metaspaceThreshold),
                  Tone::Class);
    painter.text(cutBottom(card, 20, 6),
                 Ui::tr("%n class(es) take %1; a GC starts at %2", nullptr, int(metadata.classCount))
                     .arg(formatBytes(metadata.metaspaceUsed), formatBytes(metadata.metaspaceThreshold)),
                 Font::Small, theme().muted);

    painter.card(card);
    QRectF rest = inset(card, Theme::padding, 8);
    QRectF title = cutTop(rest, 24, 0);
    cutRight(title, painter.text(title, formatBytes(metadata.totalBytes), Font::Title, {}, Qt::AlignRight));
    painter.text(title, qt(simpleName(type.view.name)), Font::Title);
    QStringList supertypes;
    for (const std::string& interface : metadata.interfaces)
        supertypes << qt(interface);
    if (!type.isInterface && !type.superclass.empty())
        supertypes.prepend(qt(simpleName(type.superclass)));
    const QString lineage =
        supertypes.isEmpty() ? Ui::tr("no supertypes") : Ui::tr("supertypes: %1").arg(supertypes.join(", "));
    painter.text(cutTop(rest, 19, 0), lineage, Font::Small, theme().muted);
    painter.text(cutTop(rest, 19, 6),
                 type.isInterface ? Ui::tr("an interface")
                                  : Ui::tr("an instance takes %1").arg(formatBytes(metadata.instanceSize)),
                 Font::Small, theme().muted);
    painter.region({card.topLeft(), rest.topRight()}, {qt(type.view.name), lineage + '\n' + qt(type.source)});
    paintFileLink(painter, {rest.right(), rest.top() - 16}, Ui::tr("class file"), FileTab::Structure);
    paintParts(painter, rest, metadata);
}

void MetadataPicture::paintParts(Painter& painter, QRectF area, const MetadataView& metadata) const
{
    const QString names[] = {Ui::tr("Constant pool"), Ui::tr("Fields"), Ui::tr("Methods"), Ui::tr("Bytecode"),
                             Ui::tr("Attributes")};
    constexpr const char* terms[] = {"constant-pool", "method-area", "method-table", "bytecode", "method-area"};
    const qreal pitch = area.height() / qreal(MetadataView::PartCount);
    const u32 largest = std::ranges::max(metadata.bytes);
    for (size_t part = 0; part < MetadataView::PartCount; ++part) {
        QRectF row = cutTop(area, pitch, 0);
        painter.region(row, term(terms[part]));
        const bool leadsOn = part == MetadataView::Constants || part == MetadataView::Methods;
        if (leadsOn) {
            const ClassesTab tab = part == MetadataView::Constants ? ClassesTab::Pool : ClassesTab::Tables;
            painter.region(row, {}, [this, tab] { follow([tab](ViewQuery& query) { query.classesTab = tab; }); });
        }
        QRectF name = cutLeft(row, 136, 4);
        cutLeft(name, painter.text(name, names[part], Font::Body, leadsOn ? theme()[Tone::Primary].ink : theme().text),
                6);
        if (part != MetadataView::Bytecode)
            painter.text(name, QString::number(metadata.counts[part]), Font::Small, theme().muted);
        painter.text(cutRight(row, 62, 4), formatBytes(metadata.bytes[part]), Font::Body, {}, Qt::AlignRight);
        painter.meter(inset(row, 0, pitch / 2 - 6), qreal(metadata.bytes[part]) / largest, Tone::Class);
    }
}

void MetadataPicture::paintMirror(Painter& painter, const MetadataView& metadata) const
{
    const ObjectView& mirror = metadata.mirror;
    const std::vector<StaticView>& statics = metadata.statics.fields;
    QRectF card = paintRegion(painter, heap_, Tone::Primary, Ui::tr("Heap"), spaceName(mirror.space), "heap");
    card.setHeight(mirrorHead + staticPitch * qreal(std::max<size_t>(statics.size(), 1)) + 8);
    painter.card(card, {.selected = selection().is(mirror.label.id)});
    painter.region(card, {qt(glass::objectName(mirror.label.type, mirror.label.id)), {}, "class-object"},
                   [this, id = mirror.label.id] { context().select(id); });
    QRectF rest = inset(card, Theme::padding, 8);
    QRectF title = cutTop(rest, 24, 6);
    cutRight(title, painter.text(title, formatBytes(mirror.size), Font::Title, {}, Qt::AlignRight));
    painter.text(title, qt(mirror.label.literal), Font::Title);

    const auto paintSlot = [&](u32 offset, Tone tone, qreal height) {
        QRectF row = cutTop(rest, height - 3, 3);
        painter.text(cutLeft(row, 34, 4), QString::number(offset), Font::CodeSmall, theme().muted, Qt::AlignRight);
        painter.card(row, {.tone = tone, .radius = 5});
        return inset(row, 8, 0);
    };
    painter.text(paintSlot(0, Tone::Library, 31), Ui::tr("object header"), Font::Small);
    painter.text(paintSlot(instanceHeaderSize, Tone::Library, 31), Ui::tr("fields of java.lang.Class"), Font::Small);
    std::vector<const StaticView*> byOffset;
    for (const StaticView& field : statics)
        byOffset.push_back(&field);
    std::ranges::sort(byOffset, {}, &StaticView::offset);
    for (const StaticView* field : byOffset) {
        QRectF row =
            paintSlot(field->offset, wasWritten(snapshot(), *field) ? Tone::Changed : Tone::Class, staticPitch);
        const QString value = field->value.isSet() ? qt(textOf(field->value)) : "–";
        painter.region(row, {qt("static " + field->type + ' ' + field->name), value, "statics"});
        cutLeft(row, painter.text(row.adjusted(0, 0, -50, 0), qt(field->name), Font::Code));
        painter.text(row, value, Font::CodeStrong, {}, Qt::AlignRight);
    }
    if (statics.empty())
        painter.text(rest, Ui::tr("Static fields would follow; it has none."), Font::Small, theme().muted);
}

} // namespace glass
