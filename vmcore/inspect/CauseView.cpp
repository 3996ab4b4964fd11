#include "inspect/CauseView.h"

#include "inspect/CodeView.h"
#include "inspect/Reading.h"

namespace glass {

std::string placeOf(const Vm& vm, MethodId method, u16 pc)
{
    const SourcePosition source = sourceOf(vm, method, pc);
    if (source.file.empty() || source.line == 0)
        return nameOf(inspectMethod(vm, method));
    return source.file.substr(source.file.rfind('/') + 1) + ':' + std::to_string(source.line);
}

CauseView inspectCause(const Vm& vm, const Moment& moment)
{
    using enum CauseView::Kind;
    CauseView cause{.step = moment.step};
    const bool hasSite = vm.findMethod(moment.method) != nullptr;
    if (hasSite)
        cause.place = placeOf(vm, moment.method, moment.pc);

    if (moment.reason != Moment::Reason::Code) {
        cause.kind = moment.reason == Moment::Reason::Launch    ? Launch
                     : moment.reason == Moment::Reason::Subtype ? Subtype
                                                                : Verification;
        if (moment.other != ClassId::None)
            cause.action = readableClass(vm.type(moment.other).name);
    } else if (!hasSite) {
        cause.kind = moment.method == MethodId::None ? Library : UnloadedCode;
    } else if (const Method* callee = vm.findMethod(moment.callee); callee && !callee->isHidden()) {
        cause.kind = Call;
        cause.action = nameOf(inspectMethod(vm, moment.callee));
    } else {
        cause.kind = moment.indirect ? Indirect : Instruction;
        cause.action = inspectInstruction(vm, moment.method, moment.pc).mnemonic;
    }
    return cause;
}

} // namespace glass
