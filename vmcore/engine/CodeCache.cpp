#include "engine/CodeCache.h"

#include "base/Check.h"
#include "engine/Handlers.h"

#include <algorithm>

namespace glass {

CodeCache::CodeCache() : region_(codeStart + 512 * MiB)
{
    // A return goes on at the Op after its call. For a Frame::resume of 0, that is this one.
    at<Op>(CodeOffset::None)[1].run = handlers::resumeInEngine();
}

CodeOffset CodeCache::add(MethodId method, Pace pace, u64 size)
{
    check(raw(method) < mostMethods && top_ + size <= region_.size(), "the code cache has room");
    const auto offset = static_cast<CodeOffset>(top_);
    top_ += static_cast<u32>(alignUp(size, sizeof(Op)));
    storeAt(base() + tableEnd(raw(method)) + raw(pace) * sizeof(CodeOffset), offset);
    methods_ = std::max(methods_, raw(method) + 1);
    return offset;
}

void CodeCache::addSelection(ClassId receiver, Selector selector, CodeOffset target)
{
    auto* const set = reinterpret_cast<Selection*>(base() + setOf(receiver, selector));
    std::shift_right(set, set + ways, 1);
    set[0] = {receiver, selector, target};
}

void CodeCache::clear()
{
    std::memset(base() + selections, 0, tableEnd(methods_) - selections);
    top_ = codeStart;
    methods_ = 0;
}

CodeCache::Image CodeCache::capture(const Image* neighbour) const
{
    const ByteRange used[] = {{0, tableEnd(methods_)}, {codeStart, top_}};
    return {region_.capture(used, neighbour ? &neighbour->pages : nullptr), top_, methods_};
}

void CodeCache::restore(const Image& image)
{
    clear();
    region_.restore(image.pages);
    top_ = image.top;
    methods_ = image.methods;
}

} // namespace glass
