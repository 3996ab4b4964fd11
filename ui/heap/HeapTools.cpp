#include "ui/heap/HeapTools.h"

#include "inspect/HeapView.h"
#include "ui/shell/Button.h"

#include <QShortcut>

namespace glass {
namespace {

constexpr qreal spacing = 4;
constexpr qreal roomyRow = 1120;
constexpr const char* keys[] = {"Y", "Shift+Y", "H"}; // of the buttons, in order

} // namespace

HeapTools::HeapTools(Context& context, QWidget* parent) : Canvas(context, parent, Look::Bare)
{
    for (size_t index = 0; index < std::size(keys); ++index) {
        new QShortcut(QKeySequence(keys[index]), this, [this, index] {
            if (const auto click = buttons()[index].click)
                click();
        });
    }
}

std::vector<Button> HeapTools::buttons() const
{
    const auto collects = [this](CollectionKind kind, const QString& title, const QString& shortTitle) {
        const bool young = kind == CollectionKind::Young;
        Button button{.label = terse_ ? shortTitle : title,
                      .tip = {title,
                              Ui::tr("It takes one step, and happens again whenever that step is replayed. What came "
                                     "after this step is forgotten."),
                              young ? "young-gc" : "full-gc"}};
        const bool exists = !young || (snapshot().heap && snapshot().heap->collector == Collector::Serial);
        if (exists && snapshot().status == Snapshot::Status::Paused)
            button.click = [this, kind] {
                context().perform(
                    {Move::Kind::Step, [kind](Timeline& timeline, Findings&) { timeline.collect(kind); }, true});
            };
        return button;
    };
    return {collects(CollectionKind::Young, Ui::tr("Young GC now"), Ui::tr("Young GC")),
            collects(CollectionKind::Full, Ui::tr("Full GC now"), Ui::tr("Full GC")),
            {.label = terse_ ? "…" : Ui::tr("Heap…"), .tip = {Ui::tr("Heap settings")}, .click = [this] {
                 context().editHeapSettings();
             }}};
}

qreal HeapTools::wantedWidth(qreal rowWidth)
{
    terse_ = rowWidth < roomyRow;
    qreal width = -spacing;
    for (const Button& button : buttons())
        width += button.width(theme()) + spacing;
    return std::ceil(width);
}

void HeapTools::paint(Painter& painter, QSizeF viewport)
{
    QRectF row(QPointF(), viewport);
    const auto* key = keys;
    for (Button& button : buttons()) {
        button.tip.text = (Ui::tr("Key: %1").arg(*key++) + '\n' + button.tip.text).trimmed();
        button.paint(painter, cutLeft(row, button.width(theme()), spacing));
    }
}

} // namespace glass
