// Reads one object into its view, and notes the objects that the view refers to, so that a graph can be walked.
#pragma once

#include "inspect/ObjectView.h"
#include "runtime/Class.h"
#include "runtime/Slot.h"

namespace glass {

class ObjectReader {
public:
    ObjectReader(const Vm& vm, Ref object, bool unfolded);

    const ObjectView& view() const { return view_; }
    const std::vector<Ref>& referents() const { return referents_; }

private:
    void add(std::string name, Value value, const Field* field = nullptr);
    void readElements(bool unfolded);
    void readFields(const std::vector<const Field*>& fields, u32 limit);
    bool readContents();
    void readFolded(const Class& type);

    const Vm& vm_;
    Ref object_;
    ObjectView view_;
    std::vector<Ref> referents_;
};

} // namespace glass
