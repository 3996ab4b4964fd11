// What the pages want to know about the inside of one visible step.
#pragma once

#include "inspect/HeapScript.h"
#include "inspect/LoaderView.h"
#include "timeline/Timeline.h"

namespace glass {

struct Witness : StepWitness {
    static constexpr EventTypes eventTypes = ClassActivity::eventTypes | HeapScript::types;

    void observe(const Vm& vm, const Event& event) override
    {
        classes.observe(vm, event);
        heap.observe(vm, event);
    }

    ClassActivity classes;
    HeapScript heap;
};

} // namespace glass
