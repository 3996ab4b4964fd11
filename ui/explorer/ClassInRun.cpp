#include "ui/explorer/ClassInRun.h"

#include "host/Jdk.h"
#include "runtime/Vm.h"

namespace glass {

std::shared_ptr<const ClassInRun> readClassInRun(const Vm& vm, const Snapshot& snapshot)
{
    ClassInRun run{
        .jdkHome = vm.host.jdk().home(), .classPath = vm.options.classPath, .mainClass = vm.options.mainClass};
    for (const ClassState& state : vm.classes) {
        if (state.type && state.type->file && state.type->isOwn)
            run.own.push_back({state.type->id, state.type->file});
    }
    const ClassId* selected = snapshot.query.selection.as<ClassId>();
    const FrameView* frame = snapshot.execution.frame();
    for (const ClassId id : {selected ? *selected : ClassId::None, frame ? frame->method.owner : ClassId::None,
                             run.own.empty() ? ClassId::None : run.own.front().id}) {
        const Class* type = raw(id) < vm.classes.size() ? vm.classes[raw(id)].type.get() : nullptr;
        if (!type || !type->file)
            continue;
        run.id = id;
        run.name = type->file->name;
        run.bytes.assign(type->file->bytes.begin(), type->file->bytes.end());
        return std::make_shared<ClassInRun>(std::move(run));
    }
    return nullptr;
}

} // namespace glass
