#include "inspect/RootGraph.h"

#include "inspect/ExecutionView.h"
#include "inspect/Reading.h"
#include "inspect/Retention.h"

namespace glass {
namespace {

constexpr size_t threadLimit = 4;
constexpr size_t frameLimit = 6; // of each thread
constexpr size_t deadLimit = 12;
constexpr size_t plainElementLimit = 2;

class GraphReader {
public:
    explicit GraphReader(const Vm& vm) : vm_(vm), reachability_(vm.heap), counts_(vm.heap, reachability_) {}

    RootGraph read()
    {
        const ExecutionView current = inspectExecution(vm_, {});
        for (const StaticsView& statics : current.graph.statics)
            addRoot({simpleName(statics.className), false, statics.members});
        readThread(current);
        size_t threads = 1;
        for (const ThreadView& thread : current.threads)
            if (thread.id != current.thread.id && threads++ < threadLimit)
                readThread(inspectExecution(vm_, {.thread = thread.id}));
        readGarbage();
        return std::move(graph_);
    }

private:
    void addRoot(RootGraph::Root root)
    {
        std::erase_if(root.members, [](const MemberView& member) { return member.value.object.id == ObjectId::None; });
        if (!root.members.empty())
            graph_.roots.push_back(std::move(root));
    }

    void readThread(const ExecutionView& view)
    {
        size_t frames = 0;
        for (const FrameView& frame : view.thread.frames) {
            if (!frame.method.own || frames++ >= frameLimit)
                continue;
            RootGraph::Root root{nameOf(frame.method), true};
            for (const LocalView& local : frame.locals)
                root.members.push_back(
                    {local.name.empty() ? '#' + std::to_string(local.slot) : local.name, local.value});
            for (const ValueView& operand : frame.stack)
                root.members.push_back({{}, operand});
            addRoot(std::move(root));
        }
        graph_.live.complete = graph_.live.complete && view.graph.complete;
        for (const ObjectView& object : view.graph.objects)
            add(graph_.live, object, true);
    }

    // Numbers and strings among the elements say little about the graph.
    void add(ObjectGraph& graph, ObjectView object, bool withReferent)
    {
        const Ref address = object.address;
        if (!graph_.standings.try_emplace(object.label.id, counts_.of(address), reachability_.of(address)).second)
            return;
        const Shape& shape = vm_.classOf(address).shape;
        if (shape.kind == ShapeKind::PrimitiveArray) {
            object.members.clear();
            object.memberCount = 0;
            object.shape = ObjectView::Shape::Opaque;
        }
        const auto isLink = [](const MemberView& member) {
            return member.value.object.id != ObjectId::None && member.value.object.literal.empty();
        };
        if (object.shape != ObjectView::Shape::Fields && std::ranges::none_of(object.members, isLink))
            object.members.resize(std::min(object.members.size(), plainElementLimit));
        object.foldable = false;
        const bool refers = shape.isReference() && withReferent;
        const Ref referent = refers ? vm_.objects.get<Ref>(address, vm_.known.referent) : Ref::Null;
        graph_.standings[object.label.id].hasReferent = refers;
        if (refers)
            object.members.push_back({"referent", ValueView::reference(labelOf(vm_, referent))});
        graph.objects.push_back(std::move(object));
        if (referent != Ref::Null)
            add(graph, inspectObject(vm_, referent, false), false);
    }

    void readGarbage()
    {
        std::vector<Ref> kept;
        std::array<Ref, deadLimit> latest{};
        size_t others = 0;
        forEachObject(vm_.heap, [&](Ref object, u32 size) {
            if (reachability_.of(object) != Reachable::Not || ownerOf(vm_.objects.idOf(object)) != Owner::Program)
                return;
            graph_.garbage.add(size);
            if (counts_.of(object) == 0) {
                latest[others++ % deadLimit] = object;
                return;
            }
            graph_.keptByCounting.add(size);
            if (kept.size() < deadLimit)
                kept.push_back(object);
        });
        for (size_t index = others - std::min(others, deadLimit - kept.size()); index < others; ++index)
            kept.push_back(latest[index % deadLimit]);
        for (const Ref object : kept)
            add(graph_.dead, inspectObject(vm_, object, false), false);
        graph_.dead.complete = kept.size() == graph_.garbage.count;
    }

    const Vm& vm_;
    const Reachability reachability_;
    const ReferenceCounts counts_;
    RootGraph graph_;
};

} // namespace

RootGraph viewRootGraph(const Vm& vm)
{
    return GraphReader(vm).read();
}

} // namespace glass
