// The frames that the verifier has seen in one method, for whoever wants to watch it work.
#pragma once

#include "classfile/verifier/TypeSystem.h"

#include <map>

namespace glass {

struct TypeStep {
    std::optional<TypeFrame> arriving; // from the instruction before, if the stack map declares a frame here
    std::optional<TypeFrame> before;
    std::optional<TypeFrame> after; // none if the instruction broke a rule
};

class TypeLog {
public:
    static constexpr u64 mostSlots = u64{1} << 23;

    explicit TypeLog(bool byInference = false) : byInference(byInference) {}

    void declare(const std::map<u32, TypeFrame>& frames) { declared = frames; }
    // Inference may pass an instruction several times, and its last pass counts.
    void note(u32 pc, std::optional<TypeFrame> TypeStep::* moment, const TypeFrame& frame)
    {
        if ((slots_ += frame.size()) > mostSlots)
            return;
        TypeStep& step = steps[pc];
        step.after.reset();
        step.*moment = frame;
    }
    bool isCutShort() const { return slots_ > mostSlots; }

    bool byInference;
    std::map<u32, TypeFrame> declared; // by the StackMapTable
    std::map<u32, TypeStep> steps;     // by pc

private:
    u64 slots_ = 0;
};

// Throws VerifyError. `log` may be null, and `types` can name what it holds.
void verifyMethod(const MethodInfo& method, TypeSystem& types, TypeLog* log);

} // namespace glass
