// The depth of the operand stack before each instruction, which is the same on every path (JVMS 4.9.2). One quick pass
// over trusted or verified code finds it, without types and without loading a class.
#pragma once

#include "base/Types.h"

#include <vector>

namespace glass {

struct MethodInfo;

class StackDepths {
public:
    explicit StackDepths(const MethodInfo& method);

    // False too for a pc in the middle of an instruction.
    bool isReachable(u32 pc) const { return (entries_[pc].marks & Reachable) != 0; }
    // In slots.
    u32 depthAt(u32 pc) const { return entries_[pc].depth; }
    // Whether control can arrive other than by falling through: by a branch, a switch, a jsr, a ret or an exception.
    bool isTarget(u32 pc) const { return (entries_[pc].marks & Target) != 0; }
    bool isHandler(u32 pc) const { return (entries_[pc].marks & Handler) != 0; }

private:
    enum Mark : u8 { Reachable = 1, Target = 2, Handler = 4 };
    struct Entry {
        u16 depth = 0;
        u8 marks = 0;
    };

    void reach(u32 pc, u32 depth, u8 marks, std::vector<u32>& pending);
    bool walkFrom(u32 pc, const MethodInfo& method, std::vector<u32>& pending);
    void takeFromTypeFlow(const MethodInfo& method);

    std::vector<Entry> entries_; // by pc
};

} // namespace glass
