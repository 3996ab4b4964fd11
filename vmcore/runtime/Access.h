// Access control (JVMS 5.4.4). Determining a nest host may throw Suspended.
#pragma once

#include "runtime/Class.h"

namespace glass {

struct Vm;

// Empty if `from` may use `type`; otherwise HotSpot's explanation.
std::string whyInaccessible(Vm& vm, const Class& from, const Class& type);
void checkAccess(Vm& vm, const Class& from, const Class& type);
// `named` is the class in the reference, and `declaring` the one that declares the member.
bool canAccessMember(Vm& vm, const Class& from, const Class& named, const Class& declaring, AccessFlags flags);

const Class& nestHostOf(Vm& vm, const Class& type);
// The end of a message, if the class that `type` named as its host has disowned it; otherwise empty.
std::string explainRefusedNest(const Vm& vm, const Class& type);

// For messages: "A is in unnamed module of loader 'app'", and "A and B are in ..." or both in turn.
std::string describeHome(const Vm& vm, const Class& type);
std::string describeHomes(const Vm& vm, const Class& first, const Class& second);
// 'app', or com.example.Loader @1b6d3586.
std::string describeLoader(const Vm& vm, LoaderId loader);

} // namespace glass
