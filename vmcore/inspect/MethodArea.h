// What the method area holds of one class (JVMS 2.5.4): its metadata, its run-time constant pool and its call sites.
#pragma once

#include "inspect/ClassLife.h"

namespace glass {

struct MetadataView {
    // The VM keeps a class's file and reads it in place, so the file's parts are what the class takes of Metaspace.
    enum Part : u8 { Constants, Fields, Methods, Bytecode, Rest, PartCount };

    std::array<u32, PartCount> bytes{};
    std::array<u32, PartCount> counts{}; // of entries, fields, methods, methods with code, and attributes
    u32 totalBytes = 0;
    u32 instanceSize = 0; // 0 for an interface
    std::vector<std::string> interfaces;

    ObjectView mirror; // its Class object
    StaticFields statics;

    u64 metaspaceUsed = 0;
    u64 metaspaceThreshold = 0; // past which a full collection starts
    u32 classCount = 0;
};

enum class LinkState : u8 { Symbolic, Direct, Failed };

struct PoolEntry {
    // What a direct entry points at.
    enum class Target : u8 { Class, InstanceField, StaticField, Method, Object };

    u16 index = 0;
    std::string kind;   // Methodref
    std::string text;   // as Java source would name it
    std::string symbol; // as the class file does
    LinkState state = LinkState::Symbolic;
    Step step = 0; // at which it left that state; 0 during the boot

    Target target = Target::Object;
    std::string name;             // of the class, method or object; of a field's class; or of the error
    std::string loader;           // that defined a Class
    u32 offset = 0;               // of a field
    ClassId type = ClassId::None; // the class, or the one that declares the member
};

struct RuntimePoolView {
    std::vector<PoolEntry> entries; // the first thousand or so of those that start out symbolic
    u32 count = 0;
    u32 direct = 0;
};

// One invokedynamic instruction (JVMS 5.4.3.6).
struct CallSiteView {
    MethodId method = MethodId::None;
    u16 pc = 0;
    std::string place;
    std::string text;                   // applyAsInt(int)
    std::string bootstrap;              // LambdaMetafactory.metafactory
    std::vector<std::string> arguments; // its static ones
    LinkState state = LinkState::Symbolic;
    Step step = 0;
    std::string target;        // the method handle or call site that it is bound to, or the error
    std::string generatedName; // the class that was made for a lambda
    ClassId generated = ClassId::None;
    u32 classesLoaded = 0; // while the instruction was under way
};

struct CallSites {
    std::vector<CallSiteView> sites; // the first few dozen
    u32 count = 0;
};

// The class must not have been unloaded.
MetadataView inspectMetadata(const Vm& vm, ClassId type);
RuntimePoolView inspectRuntimePool(const Vm& vm, ClassId type);
CallSites inspectCallSites(const Vm& vm, ClassId type);

} // namespace glass
