// The program's object graph from its roots, and beside it the garbage, each object with its count of references.
#pragma once

#include "inspect/HeapView.h"

#include <map>

namespace glass {

struct RootGraph {
    // A frame, or a class's statics, with the members that hold an object.
    struct Root {
        std::string name; // Demo.main, or Demo
        bool isFrame = false;
        std::vector<MemberView> members;
    };
    struct Standing {
        u32 count = 0; // see ReferenceCounts
        Reachable reachable = Reachable::Strongly;
        bool hasReferent = false; // as its last member
    };

    std::vector<Root> roots;
    ObjectGraph live;
    ObjectGraph dead; // first what counting would keep
    std::map<ObjectId, Standing> standings;
    Tally garbage; // all of the program's
    Tally keptByCounting;
};

RootGraph viewRootGraph(const Vm& vm);

} // namespace glass
