// Deriving a class from a class file (JVMS 5.3.5), and creating the classes that have none (5.3.3).
#pragma once

#include "runtime/Class.h"

namespace glass {

struct Vm;

struct Definition {
    std::shared_ptr<const ClassFile> file;
    LoaderId loader = LoaderId::Bootstrap;
    std::string source;
    Ref protectionDomain = Ref::Null;
    bool isHidden = false;
    const Class* nestHost = nullptr; // the nest that a hidden class joins
};

// Loads the supertypes first, so it may throw Suspended.
const Class& deriveClass(Vm& vm, const Definition& definition);
const Class& createArrayClass(Vm& vm, const Class& component);
const Class& createPrimitiveClass(Vm& vm, BasicType type);

} // namespace glass
