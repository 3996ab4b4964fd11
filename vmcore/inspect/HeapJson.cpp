#include "inspect/HeapView.h"

#include <nlohmann/json.hpp>

namespace glass {
namespace {

nlohmann::json toJson(Tally tally)
{
    return {{"count", tally.count}, {"bytes", tally.bytes}};
}

nlohmann::json toJson(const SpaceView& space)
{
    constexpr const char* levels[] = {"unreachable", "phantom", "finalizer", "weak", "soft", "strong"};
    nlohmann::json objects = nlohmann::json::array();
    for (const HeapObject& object : space.objects)
        objects.push_back({{"object", raw(object.label.id)},
                           {"name", objectName(object.label.type, object.label.id)},
                           {"size", object.size},
                           {"age", object.age},
                           {"reachability", levels[raw(object.reachable)]}});
    return {
        {"used", space.used - space.allHoles.bytes}, {"capacity", space.capacity},   {"program", toJson(space.program)},
        {"garbage", toJson(space.garbage)},          {"jdk", toJson(space.library)}, {"objects", std::move(objects)}};
}

} // namespace

nlohmann::json toJson(const HeapView& heap)
{
    constexpr const char* roles[] = {"eden", "from", "to", "old", "runtime", "old"};
    nlohmann::json json = {{"threshold", heap.threshold},
                           {"bytesByAge", heap.ages},
                           {"youngCollections", heap.youngCollections},
                           {"fullCollections", heap.fullCollections}};
    for (const SpaceView& space : heap.spaces)
        if (space.exists())
            json[roles[raw(space.role)]] = toJson(space);
    return json;
}

} // namespace glass
