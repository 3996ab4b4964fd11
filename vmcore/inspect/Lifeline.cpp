// Puts names to the path by which an object is reachable.
#include "inspect/HeapView.h"
#include "runtime/Mirrors.h"
#include "runtime/Vm.h"

#include <utility>

namespace glass {
namespace {

constexpr size_t linksAtEachEnd = 2;
constexpr FrameLimit searchedFrames{.innermost = 64, .outermost = 64};

const Field* fieldHolding(const Vm& vm, const Class& type, bool isStatic, Ref holder, Ref target)
{
    const auto field = std::ranges::find_if(type.fields, [&](const Field& each) {
        return each.flags.isStatic() == isStatic && each.type == BasicType::Reference &&
               vm.objects.get<Ref>(holder, each.offset) == target;
    });
    return field == type.fields.end() ? nullptr : &*field;
}

const Field* staticHolding(const Vm& vm, Ref holder, Ref target)
{
    const bool isMirror = vm.classOf(holder).shape.kind == ShapeKind::Mirror;
    return isMirror ? fieldHolding(vm, mirroredClass(vm, holder), true, holder, target) : nullptr;
}

std::string nameOfLink(const Vm& vm, Ref holder, Ref target)
{
    const Class& type = vm.classOf(holder);
    if (type.isArray()) {
        u32 index = 0;
        while (vm.objects.element<Ref>(holder, index) != target)
            ++index;
        return '[' + std::to_string(index) + ']';
    }
    const Field* field = staticHolding(vm, holder, target);
    for (const Class* declarer = &type; declarer && !field; declarer = declarer->superclass)
        field = fieldHolding(vm, *declarer, false, holder, target);
    return field ? std::string(field->name) : std::string();
}

Reachable strengthOfLink(const Vm& vm, Ref holder, Ref target)
{
    const ObjectModel model = modelOf(vm.heap);
    const Shape& shape = model.shapeOf(holder);
    if (!shape.isReference() || !model.isActive(holder, shape))
        return Reachable::Strongly;
    bool strong = false;
    model.forEachStrongSlot(holder, shape, [&](u32 slot) { strong = strong || model.readSlot(slot) == target; });
    return strong ? Reachable::Strongly : levelOfReferent(shape.kind);
}

// A variable is a better answer than an operand that holds the same object.
void nameFrameSlot(const Vm& vm, ObjectId id, Lifeline& lifeline)
{
    for (const ThreadView& thread : inspectThreads(vm, searchedFrames)) {
        for (const FrameView& frame : thread.frames) {
            for (const LocalView& local : frame.locals) {
                if (local.value.object.id == id) {
                    const bool named = local.inScope && !local.name.empty();
                    lifeline = {Lifeline::Root::Local, named ? local.name : '#' + std::to_string(local.slot),
                                nameOf(frame.method)};
                    return;
                }
            }
            if (std::ranges::any_of(frame.stack, [&](const ValueView& value) { return value.object.id == id; }))
                lifeline = {Lifeline::Root::Operand, {}, nameOf(frame.method)};
        }
    }
}

// The path through a class's mirror to a static field is told as starting at that field.
Lifeline nameRoot(const Vm& vm, Reachability::Path& path)
{
    std::vector<Ref>& objects = path.objects;
    if (const Field* field = objects.size() > 1 ? staticHolding(vm, objects[0], objects[1]) : nullptr) {
        objects.erase(objects.begin());
        return {Lifeline::Root::Static, std::string(field->name), simpleName(field->owner->displayName())};
    }
    switch (path.root) {
    case RootKind::FrameSlot: {
        Lifeline lifeline{Lifeline::Root::Thread};
        nameFrameSlot(vm, vm.objects.idOf(objects[0]), lifeline);
        return lifeline;
    }
    case RootKind::LoaderData: return {Lifeline::Root::Constant};
    case RootKind::Thread: return {Lifeline::Root::Thread};
    case RootKind::Monitor: return {Lifeline::Root::Monitor};
    default: return {Lifeline::Root::Vm};
    }
}

} // namespace

Lifeline lifelineOf(const Vm& vm, const Reachability& reachability, Ref object)
{
    Reachability::Path path = reachability.pathTo(object);
    if (path.objects.empty())
        return {};
    Lifeline lifeline = nameRoot(vm, path);
    const std::vector<Ref>& objects = path.objects;
    u32 skipped = 0;
    for (size_t index = 0; index < objects.size(); ++index) {
        const bool inMiddle = objects.size() > 2 * linksAtEachEnd + 1 && index >= linksAtEachEnd &&
                              index + linksAtEachEnd < objects.size();
        if (inMiddle && reachability.of(objects[index]) == reachability.of(objects[index - 1])) {
            ++skipped;
            continue;
        }
        lifeline.links.push_back(
            {labelOf(vm, objects[index]), index == 0 ? "" : nameOfLink(vm, objects[index - 1], objects[index]),
             index == 0 ? Reachable::Strongly : strengthOfLink(vm, objects[index - 1], objects[index]),
             std::exchange(skipped, 0)});
    }
    return lifeline;
}

} // namespace glass
