// Translated methods, and the remembered outcomes of method selection. Nothing here can be observed by the guest. It is
// checkpointed all the same, because a linked Op is only right while the class that it was linked to is in that state.
#pragma once

#include "base/Region.h"
#include "engine/Op.h"

#include <algorithm>

namespace glass {

// What is being selected for a receiver: a resolved method's id or, with the top bit set, one call site.
enum class Selector : u32 {};

class CodeCache {
public:
    struct Image {
        RegionImage pages;
        u32 top = 0;
        u32 methods = 0;
    };

    CodeCache();

    u8* base() { return region_.data(); }
    template <typename T>
    T* at(CodeOffset offset)
    {
        return reinterpret_cast<T*>(base() + raw(offset));
    }
    CodeOffset offsetOf(const void* place) const
    {
        return static_cast<CodeOffset>(static_cast<const u8*>(place) - region_.data());
    }

    // None until one has been added.
    static CodeOffset translationOf(const u8* base, MethodId method, Pace pace = Pace::Fused)
    {
        const u64 index = 2 * u64{raw(method) % mostMethods} + raw(pace);
        return loadAt<CodeOffset>(base + translationTable + index * sizeof(CodeOffset));
    }
    const Translation& translationHolding(const Op* op, MethodId method)
    {
        const auto [earlier, later] =
            std::minmax({translationOf(base(), method), translationOf(base(), method, Pace::Single)});
        return *at<Translation>(offsetOf(op) > later ? later : earlier);
    }
    // Room for a translation, which becomes the method's.
    CodeOffset add(MethodId method, Pace pace, u64 size);

    static CodeOffset selection(const u8* base, ClassId receiver, Selector selector)
    {
        const auto* set = reinterpret_cast<const Selection*>(base + setOf(receiver, selector));
        for (u32 way = 0; way < ways; ++way)
            if (set[way].receiver == receiver && set[way].selector == selector)
                return set[way].target;
        return CodeOffset::None;
    }
    void addSelection(ClassId receiver, Selector selector, CodeOffset target);

    // The code of unloaded classes is never freed by itself, so a program that keeps defining classes fills the cache.
    bool isCrowded() const { return top_ - codeStart > 256 * MiB; }
    // Every Frame::resume must be made 0.
    void clear();

    Image capture(const Image* neighbour) const;
    void restore(const Image& image);

private:
    struct Selection {
        ClassId receiver;
        Selector selector;
        CodeOffset target;
    };
    static constexpr u32 ways = 4;
    static constexpr u32 setBits = 12;
    static constexpr u32 mostMethods = 1 << 26;

    // The region: two Ops for a Frame::resume of 0, the selections, the table of translations, and the code.
    static constexpr u32 selections = 2 * sizeof(Op);
    static constexpr u32 translationTable = selections + (ways << setBits) * sizeof(Selection);
    static constexpr u32 codeStart = translationTable + mostMethods * 2 * sizeof(CodeOffset);

    static constexpr u32 setOf(ClassId receiver, Selector selector)
    {
        const u32 hash = (raw(receiver) * 0x9E3779B1U + raw(selector)) * 0x85EBCA6BU >> (32 - setBits);
        return selections + hash * ways * sizeof(Selection);
    }
    static constexpr u64 tableEnd(u32 methods) { return translationTable + u64{methods} * 2 * sizeof(CodeOffset); }

    Region region_;
    u32 top_ = codeStart;
    u32 methods_ = 0; // no method from this id on has a translation
};

} // namespace glass
