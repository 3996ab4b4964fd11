// The page's main picture: Eden, the two survivor spaces, Old and the runtime space, each with a map to scale of what
// fills it and a card for each of the program's objects.
#pragma once

#include "ui/heap/HeapScene.h"
#include "ui/kit/Canvas.h"

namespace glass {

class SpacesView : public Canvas {
public:
    SpacesView(Context& context, const Storyboard& storyboard, QWidget* parent)
        : Canvas(context, parent, Look::Bare), storyboard_(storyboard), stage_(storyboard)
    {
    }

protected:
    Layout layOut(QSizeF viewport) override;
    void paint(Painter& painter, QSizeF viewport) override;

private:
    void paintSpace(Painter& painter, const HeapScene::Space& space) const;
    void paintPile(Painter& painter, const SpaceLayout::Pile& pile, Tone tone) const;
    void paintSprite(Painter& painter, const HeapScene::Sprite& sprite) const;

    const Storyboard& storyboard_;
    HeapStage stage_;
};

} // namespace glass
