// Between the VM's members and the Method, Constructor and Field objects that stand for them. Such an object names its
// member as HotSpot's do, by its class and its `slot`, the member's place in that class.
#pragma once

#include "runtime/NativeTable.h"
#include "runtime/Vm.h"

namespace glass {

// Each loads the classes in the member's signature, and so may throw Suspended.
Ref reflect(Vm& vm, const Method& method); // a Method or a Constructor
Ref reflect(Vm& vm, const Field& field);
// The loading alone, for a caller who would otherwise allocate in vain before it is suspended.
void loadSignature(Vm& vm, const Method& method);
void loadSignature(Vm& vm, const Field& field);

const Method& reflectedMethod(const Vm& vm, Ref executable);
const Field& reflectedField(const Vm& vm, Ref field);

// Whether reflection may never set this field, so that its value counts as a constant.
bool isTrustedFinal(const Field& field);
bool isRecord(const Class& type);

// The attribute's body as a byte[], and the generic signature as a String. Null if there is none.
Ref attributeBytes(Vm& vm, const Attributes& attributes, std::string_view name);
Ref signatureString(Vm& vm, const Attributes& attributes);
// A Class[].
Ref mirrorsOf(Vm& vm, std::span<const Class* const> types);

// A widening primitive conversion (JLS 5.1.2), or none. Throws IllegalArgumentException for any other.
Value widen(Value value, BasicType type);
// The same for the value in a wrapper object.
Value unboxAs(const Vm& vm, Ref wrapper, BasicType type);

void bindClassReflection(NativeTable& table);
void bindArray(NativeTable& table);
void bindAccessors(NativeTable& table);
void bindConstantPool(NativeTable& table);
void bindMembers(NativeTable& table);
void bindObjectStreamClass(NativeTable& table);
void bindStackWalker(NativeTable& table);

} // namespace glass
