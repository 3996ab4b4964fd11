#include "ui/heap/HeapScene.h"

#include "ui/heap/HeapWords.h"

namespace glass {
namespace {

using Sprite = HeapScene::Sprite;
using Role = SpaceView::Role;

constexpr size_t trailLimit = 4;

QRectF between(const QRectF& from, const QRectF& to, qreal part)
{
    return {from.topLeft() + (to.topLeft() - from.topLeft()) * part, from.size() + (to.size() - from.size()) * part};
}

Sprite spriteOf(const SpaceLayout::Card& card, const SpaceLayout& space)
{
    const HeapObject& object = *card.object;
    const Role role = space.space->role;
    const Tone tone = object.isGarbage() ? Tone::Library : role == Role::Runtime ? Tone::Primary : toneOf(role);
    return {&object,           card.box, tone, nameOf(object.reachable), role == Role::Old ? u8{0} : object.age,
            object.isGarbage()};
}

void markMoved(Sprite& sprite, const CollectionScript& collection, const ObjectMoved& move)
{
    sprite.tone = Tone::Changed;
    sprite.dashed = false;
    sprite.note = noteOn(move);
    sprite.story = explain(collection, move);
}

void addSpace(HeapScene& scene, const SpaceLayout& space)
{
    scene.spaces.push_back({&space, space.space->role, space.space->used});
}

HeapScene stillScene(const HeapLayout& layout)
{
    HeapScene scene;
    for (const SpaceLayout& space : layout) {
        addSpace(scene, space);
        for (const SpaceLayout::Card& card : space.cards)
            scene.sprites.push_back(spriteOf(card, space));
    }
    return scene;
}

// The present, with the accent on what the step made or moved.
HeapScene closingScene(const HeapLayout& layout, const Storyboard& storyboard)
{
    HeapScene scene = stillScene(layout);
    for (Sprite& sprite : scene.sprites) {
        const ObjectId id = sprite.object->label.id;
        for (const CollectionScript& collection : storyboard.script().collections)
            if (const ObjectMoved* move = collection.moveOf(id))
                markMoved(sprite, collection, *move);
        if (storyboard.isNew(id)) {
            sprite.tone = Tone::Changed;
            sprite.note = Ui::tr("new");
            sprite.opacity = eased(storyboard.partOfBeat());
            sprite.box.translate(0, (sprite.opacity - 1) * 12);
        }
    }
    return scene;
}

// One beat of a collection, between the layouts of its two pictures.
class CollectionScene {
public:
    CollectionScene(const Beat& beat, qreal part, const HeapLayout& before, const HeapLayout& after)
        : beat_(beat), collection_(*beat.collection), part_(part), before_(before), after_(after)
    {
    }

    // Eden and From show what they held, and To and Old fill up to what they will hold.
    HeapScene young()
    {
        const bool swapping = beat_.phase == CollectionPhase::Swap;
        for (size_t index = 0; index < before_.size(); ++index) {
            const Role role = before_[index].space->role;
            if (role == Role::Eden || role == Role::From)
                addEvacuated(index, swapping ? 1 - eased(part_, 0.1, 0.5) : 1);
            else
                addFilling(index);
            if (swapping && part_ > 0.5)
                scene_.spaces.back() = {&after_[index], after_[index].space->role, after_[index].space->used};
        }
        addTravellers();
        return std::move(scene_);
    }

    // Until the last phase, nothing moves and the cards only say what is known of them.
    HeapScene marked()
    {
        scene_ = stillScene(before_);
        for (Sprite& sprite : scene_.sprites) {
            const ObjectId id = sprite.object->label.id;
            if (collection_.before.spaceAt(sprite.object->address) == HeapView::Runtime)
                continue;
            const ObjectMoved* move = collection_.moveOf(id);
            sprite.dashed = collection_.frees(id);
            if (sprite.dashed) {
                sprite.tone = Tone::Library;
                sprite.note = Ui::tr("unmarked");
            } else if (beat_.phase == CollectionPhase::Mark) {
                sprite.tone = Tone::Good;
                sprite.note = Ui::tr("marked");
            } else {
                sprite.tone = move ? Tone::Changed : Tone::Good;
                sprite.note = move ? "→ " + addressText(move->address) : Ui::tr("stays");
            }
        }
        return std::move(scene_);
    }

    HeapScene compacting()
    {
        const qreal travel = eased(part_, 0.15, 0.9);
        for (size_t index = 0; index < before_.size(); ++index) {
            addSpace(scene_, part_ > 0.5 ? after_[index] : before_[index]);
            scene_.spaces.back().opacity = std::min(1.0, std::abs(part_ - 0.5) * 4);
            for (const SpaceLayout::Card& card : before_[index].cards) {
                if (collection_.moveOf(card.object->label.id) || after_[index].cardOf(card.object->label.id))
                    continue;
                scene_.sprites.push_back(spriteOf(card, before_[index]));
                scene_.sprites.back().opacity = 1 - eased(part_, 0, 0.3);
            }
            for (const SpaceLayout::Card& card : after_[index].cards) {
                if (collection_.moveOf(card.object->label.id))
                    continue;
                scene_.sprites.push_back(spriteOf(card, after_[index]));
                scene_.sprites.back().box = between(before_[index].boxOf(card.object->label), card.box, travel);
            }
        }
        addTravellers();
        return std::move(scene_);
    }

private:
    // How far the move has come: 0 before it starts, 1 once it has arrived.
    qreal partOf(const ObjectMoved& move) const
    {
        const auto index = size_t(&move - collection_.moves.data());
        if (index < beat_.firstMove || index >= beat_.endMove)
            return index < beat_.firstMove ? 1 : 0;
        const qreal delay = 0.35 * qreal(index - beat_.firstMove) / qreal(beat_.moves().size());
        return eased(part_, 0.1 + delay, (beat_.moves().size() == 1 ? 0.75 : 0.6) + delay);
    }

    // What is copied leaves a forwarding address behind, drawn as an outline.
    void addEvacuated(size_t index, qreal opacity)
    {
        const bool failed = collection_.end.outcome == CollectionOutcome::PromotionFailed;
        addSpace(scene_, before_[index]);
        scene_.spaces.back().opacity = opacity;
        for (const SpaceLayout::Card& card : before_[index].cards) {
            Sprite sprite = spriteOf(card, before_[index]);
            sprite.opacity = opacity;
            const ObjectMoved* move = collection_.moveOf(card.object->label.id);
            if (move && partOf(*move) > 0) {
                sprite.dashed = sprite.hollow = true;
                sprite.note = Ui::tr("forwarded");
            } else if (!move && failed && beat_.phase == CollectionPhase::Swap &&
                       !collection_.frees(card.object->label.id)) {
                sprite.tone = Tone::Danger;
                sprite.note = Ui::tr("no room");
                sprite.opacity = 1;
            }
            scene_.sprites.push_back(sprite);
        }
    }

    void addFilling(size_t index)
    {
        const SpaceLayout& space = after_[index];
        u32 used = before_[index].space->used;
        for (const ObjectMoved& move : collection_.moves)
            if (partOf(move) == 1 && collection_.after.spaceAt(move.address) == index)
                used = std::max(used, raw(move.address) + collection_.objectOf(move).size - space.space->bottom);
        const bool arriving = used == 0 && beat_.phase != CollectionPhase::Swap;
        scene_.spaces.push_back({&space, before_[index].space->role, used, arriving ? 0.0 : 1.0});
        for (const SpaceLayout::Card& card : space.cards)
            if (!collection_.moveOf(card.object->label.id))
                scene_.sprites.push_back(spriteOf(card, space));
    }

    // An object without a card at one end comes out of its pile, or melts into it.
    void addTravellers()
    {
        const bool compacting = beat_.phase == CollectionPhase::Move;
        for (const ObjectMoved& move : collection_.moves) {
            const HeapObject& object = collection_.objectOf(move);
            const SpaceLayout& source = sourceOf(move);
            const SpaceLayout& target = after_[collection_.after.spaceAt(move.address)];
            const bool hadCard = source.cardOf(move.object);
            const bool getsCard = target.cardOf(move.object);
            const qreal part = partOf(move);
            if ((!hadCard && !getsCard) || (part == 0 && !compacting))
                continue;

            const QRectF from = source.boxOf(object.label);
            const QRectF to = target.boxOf(object.label);
            Sprite sprite{&object,
                          between(from, to, part),
                          Tone::Changed,
                          {},
                          move.to == SpaceKind::Old && part == 1 ? u8{0} : move.age};
            markMoved(sprite, collection_, move);
            sprite.opacity = !getsCard ? 1 - eased(part, 0.7, 1) : !hadCard ? eased(part, 0, 0.3) : 1;
            scene_.sprites.push_back(sprite);
            const bool current = size_t(&move - collection_.moves.data()) >= beat_.firstMove;
            if (current && !compacting && beat_.moves().size() <= trailLimit)
                scene_.trails.push_back({from, sprite.box, eased(part, 0.3, 0.7)});
        }
    }

    const SpaceLayout& sourceOf(const ObjectMoved& move) const
    {
        if (const HeapObject* object = collection_.before.find(move.object))
            return before_[collection_.before.spaceAt(object->address)];
        return *std::ranges::find_if(before_,
                                     [&](const SpaceLayout& each) { return each.space->role == roleOf(move.from); });
    }

    const Beat& beat_;
    const CollectionScript& collection_;
    const qreal part_;
    const HeapLayout& before_;
    const HeapLayout& after_;
    HeapScene scene_;
};

} // namespace

void HeapStage::layOut(QSizeF size)
{
    layouts_ = {{&storyboard_.heap(), layOutHeap(storyboard_.heap(), size)}};
    for (const CollectionScript& collection : storyboard_.script().collections)
        for (const HeapView* picture : {&collection.before, &collection.after})
            layouts_[picture] = layOutHeap(*picture, size);
}

HeapScene HeapStage::scene() const
{
    const Beat& beat = storyboard_.beat();
    if (beat.kind == Beat::Kind::Closing)
        return closingScene(layouts_.at(&storyboard_.heap()), storyboard_);
    const HeapLayout& before = layouts_.at(&beat.collection->before);
    if (beat.kind == Beat::Kind::Opening)
        return stillScene(before);

    CollectionScene scene(beat, storyboard_.partOfBeat(), before, layouts_.at(&beat.collection->after));
    if (beat.collection->begin.kind == CollectionKind::Young)
        return scene.young();
    return beat.phase == CollectionPhase::Move ? scene.compacting() : scene.marked();
}

} // namespace glass
