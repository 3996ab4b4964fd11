#include "inspect/Contents.h"

#include "inspect/Reading.h"

#include <algorithm>

namespace glass {
namespace {

// A table that was once large stays large when it is emptied.
constexpr u32 bucketLimit = 1 << 16;
// Twice the height of the tallest red-black tree that fits in the heap.
constexpr u32 treeHeightLimit = 128;

class ContentsReader {
public:
    ContentsReader(const Vm& vm, u32 limit) : vm_(vm), limit_(limit) {}

    std::optional<Contents> read(Ref object)
    {
        for (const Reader reader : {&ContentsReader::readList, &ContentsReader::readQueue, &ContentsReader::readMap,
                                    &ContentsReader::readSet})
            if (read(object, reader))
                return std::move(contents_);
        return {};
    }

private:
    // Each says whether it knows the class of that name in java.util.
    using Reader = bool (ContentsReader::*)(std::string_view name, Ref object);

    bool read(Ref object, Reader reader)
    {
        constexpr std::string_view package = "java/util/";
        for (const Class* type = &vm_.classOf(object); type; type = type->superclass)
            if (type->name.starts_with(package) &&
                (this->*reader)(std::string_view(type->name).substr(package.size()), object))
                return true;
        return false;
    }

    Ref field(Ref object, std::string_view name) const { return jdkReference(vm_, object, name); }
    u32 number(Ref object, std::string_view name) const { return std::max(jdkInt(vm_, object, name), 0); }
    u32 length(Ref array) const { return elementCount(vm_, array); }
    bool hasRoom() const { return contents_.entries.size() < limit_; }
    void add(Ref key, Ref value) { contents_.entries.push_back({key, value}); }

    Ref element(Ref array, u32 index) const
    {
        const Value value = elementOf(vm_, array, index);
        return value.type == BasicType::Reference ? value.slot.as<Ref>() : Ref::Null;
    }

    // `count` elements from `first` on, going round the end of the array.
    void readArray(Ref array, u32 count, u32 first = 0)
    {
        contents_.count = std::min(count, length(array));
        for (u32 i = 0; i < contents_.count && hasRoom(); ++i)
            add(Ref::Null, element(array, (first + i) % length(array)));
    }

    void readChain(Ref node, std::string_view link, std::string_view value)
    {
        for (; node != Ref::Null && hasRoom(); node = field(node, link))
            add(field(node, "key"), field(node, value));
    }

    void readTable(Ref table, std::string_view value)
    {
        for (u32 bucket = 0; bucket < std::min(length(table), bucketLimit) && hasRoom(); ++bucket) {
            const Ref head = element(table, bucket);
            const Ref firstOfTree = field(head, "first"); // of a ConcurrentHashMap's bin that has become a tree
            readChain(firstOfTree != Ref::Null ? firstOfTree : head, "next", value);
        }
    }

    void readTree(Ref node, u32 height)
    {
        if (node == Ref::Null || height > treeHeightLimit || !hasRoom())
            return;
        readTree(field(node, "left"), height + 1);
        if (hasRoom())
            add(field(node, "key"), field(node, "value"));
        readTree(field(node, "right"), height + 1);
    }

    // List.of with one or two elements marks a missing second one with a plain Object, kept in a static field.
    void readPair(Ref pair)
    {
        const Ref second = field(pair, "e1");
        add(Ref::Null, field(pair, "e0"));
        if (second != Ref::Null &&
            (&vm_.classOf(second) != vm_.known.object || ownerOf(vm_.heap.objects().idOf(second)) == Owner::Program))
            add(Ref::Null, second);
        contents_.count = static_cast<u32>(contents_.entries.size());
    }

    bool readList(std::string_view name, Ref list)
    {
        if (name == "ArrayList") {
            readArray(field(list, "elementData"), number(list, "size"));
        } else if (name == "Vector") {
            readArray(field(list, "elementData"), number(list, "elementCount"));
        } else if (name == "Arrays$ArrayList") {
            readArray(field(list, "a"), ~0U);
        } else if (name == "concurrent/CopyOnWriteArrayList") {
            readArray(field(list, "array"), ~0U);
        } else if (name == "ImmutableCollections$ListN") {
            readArray(field(list, "elements"), ~0U);
        } else if (name == "ImmutableCollections$List12") {
            readPair(list);
        } else if (name == "LinkedList") {
            contents_.count = number(list, "size");
            readChain(field(list, "first"), "next", "item");
        } else {
            return false;
        }
        return contents_.isIndexed = true;
    }

    bool readQueue(std::string_view name, Ref queue)
    {
        if (name == "ArrayDeque") {
            const Ref elements = field(queue, "elements");
            const u32 head = number(queue, "head");
            const u32 capacity = std::max(length(elements), 1U);
            readArray(elements, (number(queue, "tail") + capacity - head) % capacity, head);
        } else if (name == "PriorityQueue") {
            readArray(field(queue, "queue"), number(queue, "size"));
        } else if (name == "concurrent/ArrayBlockingQueue") {
            readArray(field(queue, "items"), number(queue, "count"), number(queue, "takeIndex"));
        } else {
            return false;
        }
        return true;
    }

    // Map.of and Set.of keep their entries in an open-addressed array. They iterate in a random order, so any will do.
    void readProbed(Ref table, u32 stride)
    {
        for (u32 i = 0; i < std::min(length(table), bucketLimit) && hasRoom(); i += stride)
            if (element(table, i) != Ref::Null)
                add(element(table, i), element(table, i + stride - 1));
    }

    u32 concurrentSize(Ref map) const
    {
        const auto longField = [&](Ref object, std::string_view name) {
            return object == Ref::Null ? 0 : vm_.get<i64>(object, name);
        };
        i64 size = longField(map, "baseCount");
        const Ref cells = field(map, "counterCells");
        for (u32 i = 0; i < length(cells); ++i)
            size += longField(element(cells, i), "value");
        return static_cast<u32>(std::max<i64>(size, 0));
    }

    bool readMap(std::string_view name, Ref map)
    {
        u32 count = number(map, "size");
        if (name == "LinkedHashMap") {
            readChain(field(map, "head"), "after", "value");
        } else if (name == "HashMap") {
            readTable(field(map, "table"), "value");
        } else if (name == "TreeMap") {
            readTree(field(map, "root"), 0);
        } else if (name == "concurrent/ConcurrentHashMap" && !vm_.classOf(map).isOwn) {
            count = concurrentSize(map);
            readTable(field(map, "table"), "val");
        } else if (name == "ImmutableCollections$MapN") {
            readProbed(field(map, "table"), 2);
        } else if (name == "ImmutableCollections$Map1") {
            count = 1;
            add(field(map, "k0"), field(map, "v0"));
        } else {
            return false;
        }
        contents_.count = count;
        return contents_.isMap = true;
    }

    bool readSet(std::string_view name, Ref set)
    {
        if (name == "ImmutableCollections$Set12") {
            readPair(set);
        } else if (name == "ImmutableCollections$SetN") {
            contents_.count = number(set, "size");
            readProbed(field(set, "elements"), 1);
        } else if (name == "HashSet" || name == "TreeSet") {
            // Its elements are the keys of a map, which it lacks until its constructor has run.
            const Ref map = field(set, name == "HashSet" ? "map" : "m");
            if (map != Ref::Null && !read(map, &ContentsReader::readMap))
                return false;
            contents_.isMap = false;
            for (Contents::Entry& entry : contents_.entries)
                entry = {Ref::Null, entry.key};
        } else {
            return false;
        }
        return true;
    }

    const Vm& vm_;
    u32 limit_;
    Contents contents_;
};

} // namespace

std::optional<Contents> contentsOf(const Vm& vm, Ref object, u32 limit)
{
    return ContentsReader(vm, limit).read(object);
}

} // namespace glass
