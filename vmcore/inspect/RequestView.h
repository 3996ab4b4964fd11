// The way that one request for a class took through the loaders (JVMS 5.3.2), hop by hop as their Java code ran.
#pragma once

#include "events/RuntimeEvents.h"
#include "inspect/CauseView.h"

#include <vector>

namespace glass {

struct DelegationPath;

struct RequestView {
    struct Hop {
        enum class Way : u8 {
            // Asked:
            First,
            ContextLoader, // the JDK's code asks the loader that the thread offers it
            Parent,
            Module, // a built-in loader goes straight to the loader of the package's module
            Other,
            // Answered:
            Missed,
            Defined,
            ChildFirst, // defined without asking its parent
            Known,      // it had the class from before
        };

        LoaderId loader;
        DelegationResult result;
        Way way;
        Step step;
        bool operator==(const Hop&) const = default;
    };

    std::string className; // binary name; empty if there has been no request
    std::vector<Hop> hops;
    ClassId found = ClassId::None;
    std::string asker;  // the simple name of the class whose code wanted it
    std::string module; // that has its package, among the built-in loaders'
    CauseView cause;

    bool operator==(const RequestView&) const = default;
};

RequestView inspectRequest(const Vm& vm, const DelegationPath& path);
// Whether the request ended with one of the program's loaders answering before it had asked any other.
bool skippedParent(const Vm& vm, const DelegationPath& path);

} // namespace glass
