#include "classfile/Descriptor.h"
#include "inspect/ThreadView.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace glass {
namespace {

using nlohmann::json;

// A reference is its object's name, and a number that JSON lacks is its Java spelling.
json valueOf(const ValueView& value)
{
    switch (value.type) {
    case BasicType::Boolean: return value.bits != 0;
    case BasicType::Float:
    case BasicType::Double: return std::isfinite(value.real()) ? json::parse(textOf(value)) : json(textOf(value));
    case BasicType::Reference: return value.isNull() ? json() : json(nameOf(value.object));
    default: return value.bits;
    }
}

json toJson(const ValueView& value)
{
    json result = {{"type", value.isSet() ? keywordOf(value.type) : "returnAddress"}, {"value", valueOf(value)}};
    if (value.object.id != ObjectId::None)
        result["object"] = raw(value.object.id);
    if (value.type == BasicType::Char || !value.object.literal.empty())
        result["text"] = textOf(value);
    return result;
}

json toJson(const FrameView& frame)
{
    json locals = json::array();
    for (const LocalView& local : frame.locals) {
        if (local.value.state == ValueView::State::Unset || local.value.state == ValueView::State::SecondHalf)
            continue;
        json entry = toJson(local.value);
        entry["slot"] = local.slot;
        entry["name"] = local.inScope ? json(local.name) : json();
        if (local.inScope)
            entry["type"] = local.declaredType;
        locals.push_back(std::move(entry));
    }
    json stack = json::array();
    for (const ValueView& operand : frame.stack)
        stack.push_back(toJson(operand));
    return {{"class", frame.method.className},
            {"method", frame.method.name},
            {"pc", frame.pc},
            {"line", frame.source.line == 0 ? json() : json(frame.source.line)},
            {"locals", std::move(locals)},
            {"stack", std::move(stack)}};
}

} // namespace

json toJson(const std::vector<ThreadView>& threads)
{
    json result = json::array();
    for (const ThreadView& thread : threads) {
        json frames = json::array();
        for (const FrameView& frame : thread.frames)
            frames.push_back(toJson(frame));
        result.push_back(
            {{"name", thread.name}, {"state", thread.state}, {"daemon", thread.daemon}, {"frames", std::move(frames)}});
    }
    return result;
}

} // namespace glass
