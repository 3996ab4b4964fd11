#include "inspect/Unwinding.h"

#include "inspect/Reading.h"

#include <algorithm>

namespace glass {
namespace {

constexpr size_t innermostKept = 2;
constexpr size_t outermostKept = 2;
constexpr size_t entryLimit = 12;

bool isCaughtBy(const Class& exception, const ConstantPool& pool, u16 catchType)
{
    return catchType == 0 || std::ranges::any_of(exception.ancestry, [&](const Class* type) {
               return type->name == pool.className(catchType);
           });
}

std::vector<UnwoundFrame::Entry> search(const Method& method, u16 pc, const Class& exception, std::optional<u16> found)
{
    using enum UnwoundFrame::Verdict;
    const ConstantPool& pool = method.owner->file->pool;
    std::vector<UnwoundFrame::Entry> entries;
    for (const ExceptionHandler& handler : method.info->code.handlers) {
        const bool matches = handler.handlerPc == found && isCaughtBy(exception, pool, handler.catchType);
        entries.push_back({viewOf(handler, pool), !handler.covers(pc) ? Elsewhere : matches ? Matches : OtherType});
        if (entries.back().verdict == Matches)
            break;
    }
    entries.erase(entries.begin(), entries.end() - static_cast<long>(std::min(entries.size(), entryLimit)));
    return entries;
}

} // namespace

std::vector<CodePoint> codePointsOf(const Vm& vm, ThreadId thread)
{
    std::vector<CodePoint> points;
    for (const Frame* frame : methodFrames(vm.thread(thread)))
        points.push_back({frame->method->id, frame->isBytecode() ? frame->pc : u16{0}});
    return points;
}

std::vector<UnwoundFrame> traceUnwinding(const Vm& vm, std::span<const CodePoint> frames, ClassId exception,
                                         std::optional<u16> handler)
{
    std::vector<UnwoundFrame> path;
    const bool folds = frames.size() > innermostKept + outermostKept + 1;
    for (size_t index = frames.size(); index-- > 0;) {
        if (folds && path.size() == innermostKept) {
            const std::span middle = frames.subspan(outermostKept, index + 1 - outermostKept);
            const MethodId first = middle.front().method;
            const bool alike = std::ranges::count(middle, first, &CodePoint::method) == std::ssize(middle);
            path.push_back(
                {.method = alike ? inspectMethod(vm, first) : MethodLabel(), .count = static_cast<u32>(middle.size())});
            index = outermostKept;
            continue;
        }
        const CodePoint point = frames[index];
        UnwoundFrame frame{.method = inspectMethod(vm, point.method), .pc = point.pc, .catches = index == 0 && handler};
        const Method* method = vm.findMethod(point.method);
        frame.searched = method && !method->isNative && (frame.method.own || frame.catches || path.empty());
        if (frame.searched)
            frame.entries = search(*method, point.pc, vm.type(exception), frame.catches ? handler : std::nullopt);
        path.push_back(std::move(frame));
    }
    return path;
}

} // namespace glass
