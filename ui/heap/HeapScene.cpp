#include "ui/heap/HeapScene.h"

#include "ui/heap/HeapWords.h"
#include "ui/heap/Narration.h"

namespace glass {
namespace {

using Sprite = HeapScene::Sprite;
using Role = SpaceView::Role;
using List = Beat::List;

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

void label(Sprite& sprite, Tone tone, const QString& note, bool dashed = false)
{
    sprite.tone = tone;
    sprite.note = note;
    sprite.dashed = dashed;
}

void markMoved(Sprite& sprite, const CollectionScript& collection, const ObjectMoved& move)
{
    label(sprite, Tone::Changed, noteOn(move));
    sprite.story = explain(collection, move);
}

HeapScene::Space spaceOf(const SpaceLayout& space)
{
    return {&space, space.space->role, space.space->used};
}

HeapScene stillScene(const HeapLayout& layout)
{
    HeapScene scene;
    for (const SpaceLayout& space : layout) {
        scene.spaces.push_back(spaceOf(space));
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
            label(sprite, Tone::Changed, Ui::tr("new"));
            sprite.opacity = storyboard.detail() == Storyboard::Detail::Birth ? 1 : eased(storyboard.partOfBeat());
            sprite.box.translate(0, (sprite.opacity - 1) * 12);
        }
    }
    return scene;
}

HeapScene birthScene(const HeapLayout& layout, const Birth& birth, BirthStage stage)
{
    HeapScene scene = stillScene(layout);
    for (Sprite& sprite : scene.sprites) {
        if (sprite.object->label.id != birth.label.id)
            continue;
        const QString note = stage == BirthStage::Allocate ? Ui::tr("raw memory")
                             : stage == BirthStage::Zero   ? Ui::tr("cleared")
                                                           : Ui::tr("new");
        label(sprite, Tone::Changed, note, stage < BirthStage::WriteHeader);
        sprite.hollow = stage == BirthStage::Allocate;
        sprite.opacity = stage == BirthStage::CheckClass ? 0 : 1;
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

    HeapScene make()
    {
        const CollectionScript::Method method = collection_.method();
        if (method == CollectionScript::Method::Young || method == CollectionScript::Method::Semispace)
            addCopying();
        else if (beat_.list == List::None &&
                 (beat_.phase == CollectionPhase::Move || beat_.phase == CollectionPhase::Sweep))
            addSettling();
        else
            addMarked();
        if (beat_.count == 1)
            addOrigin();
        return std::move(scene_);
    }

private:
    // How far the first event about the object in a list has come; 0 if there is none.
    template <typename Events>
    qreal partOf(List list, const Events& events, ObjectId id) const
    {
        const auto event = std::ranges::find(events, id, &Events::value_type::object);
        return event == events.end() ? 0 : beat_.partOf(list, event - events.begin(), part_);
    }
    qreal travelOf(ObjectId id) const { return partOf(List::Moves, collection_.moves, id); }

    // The spaces that are evacuated show what they held, and the others fill up to what they will hold.
    void addCopying()
    {
        const bool swapping = beat_.phase == CollectionPhase::Swap;
        for (size_t index = 0; index < before_.size(); ++index) {
            const Role role = before_[index].space->role;
            if (role == Role::Eden || role == Role::From)
                addEvacuated(before_[index], swapping ? 1 - eased(part_, 0.1, 0.5) : 1);
            else
                addFilling(index);
            if (swapping && part_ > 0.5)
                scene_.spaces.back() = spaceOf(after_[index]);
        }
        addTravellers();
    }

    // What is copied leaves a forwarding address behind, drawn as an outline.
    void addEvacuated(const SpaceLayout& space, qreal opacity)
    {
        const bool failed =
            collection_.end.outcome == CollectionOutcome::PromotionFailed && beat_.phase == CollectionPhase::Swap;
        scene_.spaces.push_back(spaceOf(space));
        scene_.spaces.back().opacity = opacity;
        for (const SpaceLayout::Card& card : space.cards) {
            const ObjectId id = card.object->label.id;
            Sprite sprite = spriteOf(card, space);
            sprite.opacity = opacity;
            labelIfSettled(sprite);
            if (travelOf(id) > 0) {
                label(sprite, toneOf(space.space->role), Ui::tr("forwarded"), true);
                sprite.hollow = true;
            } else if (failed && !collection_.frees(id)) {
                label(sprite, Tone::Danger, Ui::tr("no room"));
                sprite.opacity = 1;
            }
            scene_.sprites.push_back(sprite);
        }
    }

    void addFilling(size_t index)
    {
        const SpaceLayout& space = after_[index];
        u32 used = before_[index].space->used;
        for (size_t each = 0; each < collection_.moves.size(); ++each) {
            const ObjectMoved& move = collection_.moves[each];
            if (beat_.partOf(List::Moves, each, part_) == 1 && collection_.after.spaceAt(move.address) == index)
                used = std::max(used, raw(move.address) + collection_.objectOf(move).size - space.space->bottom);
        }
        const bool arriving = used == 0 && beat_.phase != CollectionPhase::Swap;
        scene_.spaces.push_back({&space, before_[index].space->role, used, arriving ? 0.0 : 1.0});
        for (const SpaceLayout::Card& card : space.cards) {
            const ObjectId id = card.object->label.id;
            if (collection_.moveOf(id))
                continue;
            scene_.sprites.push_back(spriteOf(card, space));
            if (beat_.phase == CollectionPhase::Cards && std::ranges::count(collection_.onDirtyCards, id) != 0)
                label(scene_.sprites.back(), Tone::Good, Ui::tr("dirty card"));
        }
    }

    void labelIfSettled(Sprite& sprite) const
    {
        const ObjectId id = sprite.object->label.id;
        if (partOf(List::Settled, collection_.settled, id) > 0.3) {
            const bool freed = collection_.frees(id);
            label(sprite, freed ? Tone::Library : Tone::Good, freed ? Ui::tr("let go") : Ui::tr("to finalize"), freed);
        }
    }

    // Marking, and all that follows it until the picture from afterwards takes over.
    void addMarked()
    {
        scene_ = stillScene(before_);
        for (Sprite& sprite : scene_.sprites)
            if (collection_.before.spaceAt(sprite.object->address) != HeapView::Runtime)
                labelMarked(sprite);
        if (beat_.phase == CollectionPhase::Move)
            addTravellers();
    }

    void labelMarked(Sprite& sprite) const
    {
        const ObjectId id = sprite.object->label.id;
        const ObjectMoved* move = collection_.moveOf(id);
        if (partOf(List::Marks, collection_.marks, id) < 0.3) {
            label(sprite, Tone::Library, Ui::tr("unmarked"), true);
            labelIfSettled(sprite);
        } else if (move && partOf(List::Addresses, collection_.moves, id) > 0.3) {
            label(sprite, Tone::Changed, "→ " + addressText(move->address));
        } else {
            label(sprite, Tone::Good,
                  move || beat_.phase == CollectionPhase::Mark ? Ui::tr("marked") : Ui::tr("stays"));
        }

        const auto freed = std::ranges::find(collection_.freed, id);
        if (freed != collection_.freed.end() &&
            beat_.partOf(List::Freed, freed - collection_.freed.begin(), part_) > 0.3) {
            label(sprite, Tone::Changed, Ui::tr("free"), true);
            sprite.hollow = true;
        }
        // Moves land on the cards of the picture from afterwards, so what does not move goes there at once.
        if (beat_.phase == CollectionPhase::Move) {
            const bool first = beat_.first() == 0;
            const SpaceLayout::Card* stays =
                move ? nullptr : after_[collection_.before.spaceAt(sprite.object->address)].cardOf(id);
            if (stays)
                sprite.box = between(sprite.box, stays->box, first ? eased(part_, 0, 0.4) : 1);
            else
                sprite.opacity = move ? travelOf(id) == 0 : first ? 1 - eased(part_, 0, 0.3) : 0;
        }
    }

    void addSettling()
    {
        scene_ = stillScene(after_);
        for (Sprite& sprite : scene_.sprites) {
            const ObjectLabel& object = sprite.object->label;
            if (const ObjectMoved* move = collection_.moveOf(object.id))
                markMoved(sprite, collection_, *move);
            else if (beat_.phase == CollectionPhase::Sweep)
                sprite.box = between(before_[collection_.after.spaceAt(sprite.object->address)].boxOf(object),
                                     sprite.box, eased(part_, 0, 0.4));
        }
    }

    // An object without a card at one end comes out of its pile, or melts into it.
    void addTravellers()
    {
        for (size_t index = 0; index < collection_.moves.size(); ++index) {
            const ObjectMoved& move = collection_.moves[index];
            const qreal part = beat_.partOf(List::Moves, index, part_);
            const SpaceLayout& source = sourceOf(move);
            const SpaceLayout& target = after_[collection_.after.spaceAt(move.address)];
            const bool hadCard = source.cardOf(move.object);
            const bool getsCard = target.cardOf(move.object);
            const bool playing = beat_.plays(List::Moves, index);
            if (part == 0 || (!hadCard && !getsCard && !(playing && beat_.count == 1)))
                continue;

            const HeapObject& object = collection_.objectOf(move);
            const QRectF from = source.boxOf(object.label);
            Sprite sprite{&object, between(from, target.boxOf(object.label), part)};
            sprite.age = move.to == SpaceKind::Old && part == 1 ? 0 : move.age;
            markMoved(sprite, collection_, move);
            if (!playing || beat_.count > 1)
                sprite.opacity = !getsCard ? 1 - eased(part, 0.7, 1) : !hadCard ? eased(part, 0, 0.3) : 1;
            scene_.sprites.push_back(sprite);
            if (playing && &source - before_.data() != &target - after_.data() && beat_.count <= trailLimit)
                scene_.trails.push_back({from, sprite.box, eased(part, 0.3, 0.7)});
        }
    }

    const SpaceLayout& sourceOf(const ObjectMoved& move) const
    {
        if (const HeapObject* object = collection_.before.find(move.object))
            return before_[collection_.before.spaceAt(object->address)];
        return *std::ranges::find_if(before_, [&](const SpaceLayout& each) {
            return each.space->exists() && each.space->role == collection_.before.roleOf(move.from);
        });
    }

    // Says, on the card of a beat's one object, where the collector found the reference to it.
    void addOrigin()
    {
        const auto* works = beat_.list == List::Marks      ? &collection_.marks
                            : beat_.list == List::Rewrites ? &collection_.rewrites
                            : beat_.list == List::Settled  ? &collection_.settled
                                                           : nullptr;
        if (works) {
            const CollectorWorked& work = (*works)[beat_.first()];
            const HeapObject& object = *collection_.before.find(work.object);
            scene_.callout = {before_[collection_.before.spaceAt(object.address)].boxOf(object.label),
                              nameOf(collection_, work.origin)};
        } else if (beat_.list == List::Moves && beat_.phase != CollectionPhase::Move) {
            const ObjectMoved& move = collection_.moves[beat_.first()];
            scene_.callout = {sourceOf(move).boxOf(collection_.objectOf(move).label), nameOf(collection_, move.origin)};
        }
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
    const HeapLayout& present = layouts_.at(&storyboard_.heap());
    switch (beat.kind) {
    case Beat::Kind::Opening: return stillScene(layouts_.at(&beat.collection->before));
    case Beat::Kind::Birth: return birthScene(present, *storyboard_.script().birth, beat.stage);
    case Beat::Kind::Closing: return closingScene(present, storyboard_);
    case Beat::Kind::Phase: break;
    }
    return CollectionScene(beat, storyboard_.partOfBeat(), layouts_.at(&beat.collection->before),
                           layouts_.at(&beat.collection->after))
        .make();
}

} // namespace glass
