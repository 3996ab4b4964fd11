// The handlers, by family, and what each wants in its Op.
#pragma once

#include "classfile/Opcode.h"
#include "engine/Op.h"

namespace glass::handlers {

// Where an Op's second operand is.
enum class Operand : u8 { Slot, Constant };

// Moves.cpp
Handler slowPath();        // always leaves: for what is not linked yet, or has no quick way
Handler stop();            // leaves before its pc
Handler constant();        // a = wide
Handler loadHandle();      // a = handle x
Handler moves(u32 count);  // a = b, then c = d, then x = y
Handler rearrange(Opcode); // dup_x1 and its like, on the slots from a

// Math.cpp: a = b op c, or b op wide. Null for other opcodes.
Handler unary(Opcode opcode);
Handler binary(Opcode opcode, Operand second);

// Branches.cpp. A jump goes x bytes on, to the instruction at pc d, and takes z from the fuel.
enum class Condition : u8 { Equal, NotEqual, Less, GreaterOrEqual, Greater, LessOrEqual };
constexpr Condition negated(Condition condition)
{
    return static_cast<Condition>(raw(condition) ^ 1);
}
// Jumps if a compares so with b, or with the constant y. `comparison` is lcmp, fcmpl and so on, or nop for ints and
// references.
Handler branch(Opcode comparison, Condition condition, Operand second);
// The same for ints, after adding the i16 in c to a: the end of a counted loop.
Handler incrementAndBranch(Condition condition, Operand second);
Handler jump();
// On the key in a. The default's jump follows, then one for each of the x cases, with its key in y.
Handler tableSwitch();
Handler lookupSwitch();

// A class that is still being initialized may be used only by the thread that is doing it, so an Op that is linked to
// one goes on checking, with the ClassId in z.
enum class Guard : u8 { None, Initializing };

// Fields.cpp: the value is in a, the offset in x, and the object in b or, for a static field, in handle y.
Handler getField(BasicType type);
Handler putField(BasicType type);
Handler getStatic(BasicType type, Guard guard);
Handler putStatic(BasicType type, Guard guard);

// Arrays.cpp: the value is in a, the array in b and the index in c.
Handler arrayLoad(Opcode opcode);
Handler arrayStore(Opcode opcode); // z is the ClassId of boolean[] for bastore, and of Object[] for aastore
Handler arrayLength();

// Objects.cpp
Handler newObject(Owner owner, Guard guard); // a = an object of class z and size y
Handler newArray(Owner owner);               // a = an array of class z, with b elements of y bytes
Handler checkCast();                         // of b to the Class at wide, which is null until it is linked
Handler instanceOf();                        // the same, into a
Handler monitorEnter();                      // of b
Handler monitorExit();

// Calls.cpp. The arguments are the c slots from a, and b is the length of the run that follows the call.
Handler invokeStatic(Guard guard);            // the Translation at y
Handler invokeDirect();                       // the same, with a receiver that must not be null
Handler invokeSelected();                     // by the receiver's class and the selector z
Handler invokeWithAppendix(bool hasReceiver); // the Translation at y, with handle x as one more argument
Handler invokeBasic();                        // x, y and z are the offsets that lead from the handle to its MethodId
Handler linkToDirect();                       // z is the offset of a MemberName's MethodId
Handler linkToSelected();
Handler initializeObject(); // a call of Object's constructor, done in place
Handler lockMethod();       // a synchronized method's first Op
Handler callLeaf();         // a leaf native's only Op
// Returns a, narrowed to `type`.
Handler returnValue(BasicType type, bool unlocks);
Handler returnFromObjectConstructor();
Handler resumeInEngine(); // what a return comes to if Frame::resume is 0

// Pairs.cpp. Gives `op` a handler that runs the next Op too, if there is one for the two. Both stay as they are
// otherwise, so the second can still be jumped to and have a slow path.
void pairWithNext(Op& op);

} // namespace glass::handlers
