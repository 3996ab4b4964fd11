// What the panels of those tabs share: a heap study to draw, or else a line on why there is none.
#pragma once

#include "ui/heap/HeapStudy.h"
#include "ui/heap/HeapWords.h"
#include "ui/heap/StudyTabs.h"

namespace glass {

class StudyPanel : public Canvas {
public:
    using Canvas::Canvas;

    // It has nothing to show, and gives way to its neighbours.
    virtual bool isIdle() const { return false; }

protected:
    // Why there is nothing to draw; empty if there is something. Only then are the next two called.
    virtual QString excuse() const { return {}; }
    virtual qreal contentHeight(QSizeF) { return 0; }
    virtual void paintStudy(Painter& painter, QRectF area) = 0;

    Layout layOut(QSizeF viewport) override;
    void paint(Painter& painter, QSizeF viewport) final;

    bool hasStudy() const { return snapshot().heapStudy != nullptr; }
    const HeapStudy& study() const;
    const HeapSubject* subject() const;
    QString subjectName() const;
    QString excuseForSubject() const;
    // An object's card, which selects it. A `note` goes under its name.
    void paintObject(Painter& painter, const QRectF& box, const ObjectLabel& object, CardStyle style,
                     const QString& note = {}) const;
    // As many as fit in a row.
    void paintObjects(Painter& painter, QRectF row, const Listing<ObjectLabel>& objects, CardStyle style) const;
    void paintMore(Painter& painter, const QRectF& box, u64 count) const;
};

// Panels side by side, each with its share of the width.
class PanelRow : public Page {
public:
    using Page::Page;

    void add(Canvas* panel, qreal share) { panels_.emplace_back(panel, share); }
    void arrange(QRectF area) override;

private:
    std::vector<std::pair<Canvas*, qreal>> panels_;
};

QString nameOfSpace(const HeapView& heap, SpaceKind space);
Tone toneOfSpace(SpaceKind space);
QString levelText(Reachable level);

} // namespace glass
