// Resolution (JVMS 5.4.3): turning a constant pool's symbolic references into direct ones, each when it is first used.
// All of it may throw Suspended.
#pragma once

#include "runtime/ClassState.h"

namespace glass {

struct Vm;

// Quiet: if a loader's Java code fails, the error is recorded in the entry and the caller is run again, instead of the
// error being thrown in it.
enum class Failure : u8 { Thrown, Quiet };

const Class& resolveClass(Vm& vm, const Class& referrer, u16 index, Failure failure = Failure::Thrown);
const Field& resolveField(Vm& vm, const Class& referrer, u16 index);
// For a Methodref or an InterfaceMethodref. If the method is signature polymorphic the result may be the JDK's invoker,
// with an appendix.
Resolution resolveMethod(Vm& vm, const Class& referrer, u16 index);
// What ldc pushes: any loadable constant (JVMS 4.4, table C).
Value resolveConstant(Vm& vm, const Class& referrer, u16 index);

// The same steps for a reference given by name. With no referrer, access is not checked.
const Field& resolveField(Vm& vm, const Class* referrer, const Class& type, std::string_view name,
                          std::string_view descriptor);
const Method& resolveMethod(Vm& vm, const Class* referrer, const Class& type, std::string_view name,
                            std::string_view descriptor);

// The entry as it stands.
Resolution resolutionOf(const Vm& vm, const Class& referrer, u16 index);
// The first outcome of an entry is its last, even if threads race for it.
void recordResolution(Vm& vm, const Class& referrer, u16 index, Resolution resolution);
// A Resolution that will throw `error` again, if it is a LinkageError; otherwise one that is still symbolic.
Resolution failureOf(Vm& vm, const Class& referrer, Ref error);
// Throws the error of a failed entry; otherwise says whether it is direct.
bool isDirect(Vm& vm, const Resolution& resolution);

} // namespace glass
