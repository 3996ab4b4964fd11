#include "ui/classes/SitesPicture.h"

namespace glass {
namespace {

constexpr qreal siteHeight = 200;
constexpr qreal boxHeight = 50;
constexpr qreal arrowRoom = 76;

bool wasRun(const Snapshot& snapshot, const CallSiteView& site)
{
    return snapshot.step && snapshot.step->start.frame.method.id == site.method &&
           snapshot.step->start.instruction.pc == site.pc;
}

} // namespace

Canvas::Header SitesPicture::header() const
{
    return headerOf(Ui::tr("Call sites"), "call-site");
}

Canvas::Layout SitesPicture::layOut(QSizeF viewport)
{
    blocks_ = {{Theme::padding, 2}, viewport.width() - 2 * Theme::padding};
    if (!classes().sites)
        return {};
    const CallSites& sites = *classes().sites;
    QRectF focus;
    for (const CallSiteView& site : sites.sites) {
        const QRectF box = blocks_.add(
            siteHeight, [this, &site](Painter& painter, QRectF area) { paintSite(painter, area, site); }, 12);
        focus = wasRun(snapshot(), site) ? box : focus;
    }
    if (const int more = int(sites.count - sites.sites.size()); more > 0)
        blocks_.addText(theme(), Ui::tr("%n more", nullptr, more));
    return {{viewport.width(), blocks_.bottom()}, focus};
}

void SitesPicture::paint(Painter& painter, QSizeF viewport)
{
    if (!classes().sites)
        return paintAbsence(painter, viewport);
    if (classes().sites->sites.empty())
        return paintAbsence(painter, viewport,
                            Ui::tr("This class has no invokedynamic instruction. javac writes one for each lambda, "
                                   "method reference and string concatenation."));
    blocks_.paint(painter);
}

void SitesPicture::paintSite(Painter& painter, QRectF box, const CallSiteView& site) const
{
    const bool isOpen = site.state == LinkState::Symbolic;
    const Tone tone = site.state == LinkState::Failed ? Tone::Danger
                      : isOpen                        ? Tone::Plain
                      : classes().isNew(site.step)    ? Tone::Changed
                                                      : Tone::Good;
    painter.card(box, {.tone = wasRun(snapshot(), site) ? Tone::Changed : Tone::Plain,
                       .dashed = isOpen,
                       .hollow = true,
                       .radius = 12});
    painter.region(box, term("call-site"));
    QRectF rest = inset(box, Theme::padding, 10);
    QRectF title = cutTop(rest, 26);
    if (site.step != 0)
        paintStepLink(painter, title, site.step);
    const QString states[] = {Ui::tr("not linked"), Ui::tr("linked"), Ui::tr("failed")};
    cutRight(title,
             painter.badge({title.right(), title.center().y()}, states[raw(site.state)], tone, Qt::AlignRight, !isOpen)
                 .width());
    cutLeft(title, painter.text(title, "invokedynamic", Font::CodeStrong, theme().syntax.keyword));
    cutLeft(title, painter.text(title, qt(site.text), Font::CodeStrong), 12);
    painter.text(title, qt(site.place), Font::Small, theme().muted);

    QRectF left = cutLeft(rest, std::round((rest.width() - arrowRoom) * 0.54), arrowRoom);
    const QRectF bootstrap = cutTop(left, boxHeight, 6);
    paintLabelled(painter, bootstrap, Ui::tr("Bootstrap method, run once"), qt(site.bootstrap), {Tone::Class});
    if (!site.arguments.empty())
        painter.text(cutTop(left, 18, 0), Ui::tr("with these constants"), Font::Small, theme().muted);
    for (const std::string& argument : site.arguments)
        painter.text(cutTop(left, 18, 0).adjusted(10, 0, 0, 0), qt(argument), Font::CodeSmall);
    const qreal y = bootstrap.center().y();
    painter.arrow(QPointF(bootstrap.right() + 3, y), QPointF(rest.left() - 3, y), theme()[tone].stroke, isOpen);
    painter.text({bootstrap.right(), y - 22, arrowRoom - 8, 20}, Ui::tr("binds it"), Font::Small, theme().muted,
                 Qt::AlignHCenter);
    paintTarget(painter, rest, site, tone);
}

void SitesPicture::paintTarget(Painter& painter, QRectF area, const CallSiteView& site, Tone tone) const
{
    const QRectF target = cutTop(area, boxHeight, 20);
    if (site.state == LinkState::Symbolic)
        return paintLabelled(painter, target, Ui::tr("Target"), Ui::tr("none yet"), {.dashed = true});
    painter.raw.setOpacity(tone == Tone::Changed ? eased(progress()) : 1);
    paintLabelled(painter, target, Ui::tr("Target"), qt(site.target).section('.', 0, 0),
                  {tone == Tone::Good ? Tone::Primary : tone});
    painter.region(target, {qt(site.target), {}, "call-site"});
    if (site.generated != ClassId::None) {
        const QRectF made = cutTop(area, boxHeight, 4);
        painter.arrow(QPointF(made.center().x(), target.bottom() + 1), QPointF(made.center().x(), made.top() - 1),
                      theme()[tone].stroke);
        paintLabelled(painter, made, Ui::tr("gives an instance of the hidden class"), qt(site.generatedName),
                      {Tone::Class});
        painter.region(made, term("hidden-class"), [this, id = site.generated] { context().select(id); });
    }
    painter.text(cutTop(area, 20), Ui::tr("Classes loaded for it: %1").arg(site.classesLoaded), Font::Small,
                 theme().muted);
    painter.raw.setOpacity(1);
}

std::optional<Sentence> describeCallSite(const Snapshot& snapshot)
{
    const ClassesView& view = classesOf(snapshot);
    for (const CallSiteView& site : view.sites ? std::span(view.sites->sites) : std::span<const CallSiteView>()) {
        if (!wasRun(snapshot, site) || site.state != LinkState::Direct)
            continue;
        const QString text = view.isNew(site.step) ? Ui::tr("ran for the first time, so %1 linked it.")
                                                   : Ui::tr("is linked already, so %1 did not run again.");
        return Sentence{"invokedynamic", text.arg(qt(site.bootstrap)), term("call-site")};
    }
    return std::nullopt;
}

} // namespace glass
