// What the Class file page needs of a running program, read on the worker's thread.
#pragma once

#include "ui/kit/Snapshot.h"

namespace glass {

struct ClassFile;
struct Vm;

struct ClassInRun {
    struct Loaded {
        ClassId id;
        std::shared_ptr<const ClassFile> file;
    };

    ClassId id = ClassId::None;
    std::string name;      // internal
    std::vector<u8> bytes; // those that it was defined from
    std::string jdkHome;
    std::string classPath;
    std::string mainClass;
    std::vector<Loaded> own; // the program's classes
};

// Of the selected class, or else of the one whose code is running, or else of the program's first.
std::shared_ptr<const ClassInRun> readClassInRun(const Vm& vm, const Snapshot& snapshot);

} // namespace glass
