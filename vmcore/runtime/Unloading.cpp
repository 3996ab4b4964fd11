#include "runtime/Unloading.h"

#include "runtime/LoaderConstraints.h"
#include "runtime/Recording.h"
#include "runtime/Vm.h"

namespace glass {
namespace {

// Ids are never reused, so events and views that hold one can still be told what it was.
std::shared_ptr<const Class> tombstoneFor(const Class& type)
{
    auto tombstone = std::make_shared<Class>();
    tombstone->id = type.id;
    tombstone->name = type.name;
    tombstone->loader = type.loader;
    tombstone->isOwn = type.isOwn;
    tombstone->isHidden = type.isHidden;
    tombstone->ancestry = {tombstone.get()};
    return tombstone;
}

} // namespace

void unload(Vm& vm, std::span<const LoaderId> dead)
{
    if (dead.empty())
        return;
    for (const LoaderId id : dead) {
        Loader& loader = vm.loader(id);
        for (const Handle handle : *loader.handles) {
            vm.handles[raw(handle)] = Ref::Null;
            vm.freeHandles.push_back(handle);
        }
        loader = {.kind = loader.kind, .name = loader.name, .parent = loader.parent, .isAlive = false};
    }
    dropDeadLoadersFromConstraints(vm);

    // Subclasses and arrays go first, while what they point at is still there.
    for (auto state = vm.classes.rbegin(); state->type; ++state) {
        const Class& type = *state->type;
        if (state->status == ClassStatus::Unloaded || vm.loader(type.loader).isAlive)
            continue;
        if (!type.isArray()) {
            noteMilestone(vm, type, Milestone::Unload);
            vm.events.send(ClassPhaseEnded{type.id, ClassPhase::Unload}, state->subject);
            vm.metaspaceUsed -= type.file->bytes.size();
        }
        for (const Method& method : type.methods)
            vm.methods.edit()[raw(method.id)] = nullptr;
        vm.shapes[raw(type.id)] = nullptr;
        *state = {.type = tombstoneFor(type),
                  .status = ClassStatus::Unloaded,
                  .subject = state->subject,
                  .history = state->history};
    }
}

} // namespace glass
