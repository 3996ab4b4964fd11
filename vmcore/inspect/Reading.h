// How the views read a machine's memory. A program can be stopped halfway through changing a collection, or can break
// one by reflection, so these answer null or zero to whatever is not as expected.
#pragma once

#include "classfile/SlotMap.h"
#include "inspect/CodeView.h"
#include "runtime/Vm.h"

namespace glass {

// A class's name in the class file's spelling, as a learner reads it.
std::string readableClass(std::string_view internalName);
std::string readableType(std::string_view descriptor);
// Of a method: "String[], int".
std::string readableParameters(std::string_view descriptor);
// From modified UTF-8.
std::string readableName(std::string_view name);

// Whether the class came from the program, be it written by hand or generated for one of its lambdas.
bool isProgramClass(const Vm& vm, const Class& type);

ValueView viewOf(const Vm& vm, Value value);
HandlerView viewOf(const ExceptionHandler& handler, const ConstantPool& pool);

// A field that one of the JDK's classes declares, whatever a subclass of the program's has hidden it with.
Ref jdkReference(const Vm& vm, Ref object, std::string_view field);
i32 jdkInt(const Vm& vm, Ref object, std::string_view field);
// 0 for anything but an array.
u32 elementCount(const Vm& vm, Ref array);
Value elementOf(const Vm& vm, Ref array, u32 index);
// The text of a String as a shortened literal; empty for anything else.
std::string literalOfString(const Vm& vm, Ref string);

// The frames of methods, outermost first. The VM's own tasks are left out.
std::vector<const Frame*> methodFrames(const Thread& thread);

// A frame's slots with their types. Locals have an entry for each slot, the operand stack one for each value.
struct TypedSlot {
    SlotKind kind;
    Slot slot;
};
struct FrameSlots {
    std::vector<TypedSlot> locals;
    std::vector<TypedSlot> stack;
};
FrameSlots slotsOf(const Thread& thread, const Frame& frame);

// Whether the constant, or for invokedynamic the call site at `pc`, has been resolved.
bool isLinked(const Vm& vm, const Method& method, u16 pc);
// The entries of a class's constant pool that have been resolved, by index.
std::vector<bool> resolvedConstants(const Vm& vm, const Class& type);
// Whether an entry of this kind starts out as a symbolic reference (JVMS 5.1).
bool needsResolution(ConstantTag tag);

} // namespace glass
