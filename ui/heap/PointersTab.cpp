// The reference that holds the selected object, as the direct pointer that it is and as the handle that it might be.
#include "ui/heap/StudyPanel.h"

namespace glass {
namespace {

class PointerPanel : public StudyPanel {
public:
    PointerPanel(Context& context, QWidget* parent, bool usesHandles)
        : StudyPanel(context, parent), usesHandles_(usesHandles)
    {
    }

protected:
    Header header() const override
    {
        if (usesHandles_)
            return {Ui::tr("Handle"), Ui::tr("a comparison: not what this VM does"), term("handle")};
        return {Ui::tr("Direct pointer"), Ui::tr("GlassVM and HotSpot"), term("reference")};
    }

    QString excuse() const override
    {
        const bool unheld = subject() && subject()->lifeline.links.empty();
        return unheld ? Ui::tr("%1 is garbage: no reference leads to it.").arg(subjectName()) : excuseForSubject();
    }

    void paintStudy(Painter& painter, QRectF area) override
    {
        paintCosts(painter, cutBottom(area, 44));
        const qreal columns = usesHandles_ ? 3 : 2;
        const qreal gutter = usesHandles_ ? 30 : 70;
        const qreal width = std::min(200.0, (area.width() - gutter * (columns - 1)) / columns);
        area = inset(area, (area.width() - width * columns - gutter * (columns - 1)) / 2,
                     std::max(0.0, (area.height() - 250) / 2));
        const ObjectView& object = subject()->object;
        const QString address = addressText(object.address);

        const auto [holder, slot] = holderAndSlot();
        const QRectF reference = paintBox(painter, cutLeft(area, width, gutter), holder, Tone::Plain,
                                          {{slot, usesHandles_ ? Ui::tr("handle") : address}})
                                     .front();
        std::vector<QRectF> handle;
        if (usesHandles_)
            handle = paintBox(painter, cutLeft(area, width, gutter), Ui::tr("Handle pool"), Tone::Library,
                              {{Ui::tr("data"), address}, {Ui::tr("class"), {}}});
        std::vector<Row> rows{{Ui::tr("mark word"), {}},
                              {object.label.length < 0 ? Ui::tr("fields") : Ui::tr("elements"), {}}};
        if (!usesHandles_)
            rows.insert(rows.begin() + 1, {Ui::tr("class pointer"), {}});
        const QRectF classBox = cutBottom(area, titleHeight + rowHeight + 4);
        const std::vector<QRectF> data = paintBox(painter, area, subjectName(), Tone::Primary, rows);
        paintBox(painter, classBox, Ui::tr("class %1").arg(qt(object.label.type)), Tone::Class,
                 {{Ui::tr("in Metaspace"), {}}});

        const QPointF inlet(area.left(), area.top() + titleHeight / 2);
        const QPointF classInlet(classBox.left(), classBox.top() + titleHeight / 2);
        if (usesHandles_) {
            link(painter, reference, {handle[0].left() - 5, inlet.y()}, Tone::Primary);
            link(painter, handle[0], inlet, Tone::Primary);
            link(painter, handle[1], classInlet, Tone::Class);
            return;
        }
        link(painter, reference, inlet, Tone::Primary);
        const QPointF from(data[1].right() - 8, data[1].center().y());
        const QPointF to(classBox.right(), classInlet.y());
        QPainterPath back(from);
        back.cubicTo(from + QPointF(62, 0), to + QPointF(50, 0), to);
        painter.dot(from, 4, theme()[Tone::Class].stroke);
        painter.arrow(back, theme()[Tone::Class].stroke, false, 3);
    }

private:
    using Row = std::pair<QString, QString>;
    static constexpr qreal titleHeight = 32;
    static constexpr qreal rowHeight = 32;

    // The last link of the path from a root.
    Row holderAndSlot() const
    {
        const Lifeline& path = subject()->lifeline;
        if (path.links.size() > 1)
            return {numberedName(path.links[path.links.size() - 2].object), qt(path.links.back().via)};
        if (path.holder.empty())
            return {Ui::tr("The VM"), Ui::tr("root")};
        return {qt(path.holder), path.variable.empty() ? Ui::tr("operand") : qt(path.variable)};
    }

    // From the top of `column`. Returns the rows' boxes.
    std::vector<QRectF> paintBox(Painter& painter, QRectF column, const QString& title, Tone tone,
                                 const std::vector<Row>& rows) const
    {
        column.setHeight(titleHeight + rowHeight * qreal(rows.size()) + 4);
        painter.card(column, {.tone = tone});
        const QRectF top = inset(cutTop(column, titleHeight, 0), 10, 0);
        painter.text(top, title, theme().widthOf(title, Font::Strong) <= top.width() ? Font::Strong : Font::Caption);
        std::vector<QRectF> boxes;
        for (const auto& [name, value] : rows) {
            const QRectF& box = boxes.emplace_back(inset(cutTop(column, rowHeight, 0), 5, 1.5));
            painter.fill(box, tone == Tone::Plain ? theme().sunken : theme().panel, 5);
            QRectF line = box.adjusted(6, 0, -17, 0);
            cutRight(line, painter.text(line, value, Font::CodeSmall, theme()[Tone::Primary].ink, Qt::AlignRight), 4);
            painter.text(line, name);
        }
        return boxes;
    }

    void link(Painter& painter, const QRectF& row, QPointF to, Tone tone) const
    {
        const QPointF from(row.right() - 8, row.center().y());
        painter.dot(from, 4, theme()[tone].stroke);
        painter.arrow(curve(from, to, Qt::Horizontal), theme()[tone].stroke, false, 3);
    }

    void paintCosts(Painter& painter, QRectF box) const
    {
        const QString moving = usesHandles_
                                   ? Ui::tr("Moving it would rewrite only the handle.")
                                   : Ui::tr("Moving it rewrites %n reference(s).", nullptr, int(study().holders));
        const QString reading = usesHandles_ ? Ui::tr("Reading a field would follow two pointers.")
                                             : Ui::tr("Reading a field follows one pointer.");
        painter.text(cutTop(box, 22, 0), reading, Font::Strong, {}, Qt::AlignHCenter);
        painter.text(box, moving, Font::Strong, {}, Qt::AlignHCenter);
    }

    bool usesHandles_;
};

} // namespace

Page* makePointersTab(Context& context, QWidget* parent)
{
    auto* tab = new PanelRow(context, parent);
    tab->add(new PointerPanel(context, tab, false), 0.49);
    tab->add(new PointerPanel(context, tab, true), 0.51);
    return tab;
}

} // namespace glass
