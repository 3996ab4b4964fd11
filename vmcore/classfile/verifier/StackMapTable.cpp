#include "classfile/verifier/StackMapTable.h"

#include "classfile/Opcode.h"

#include <algorithm>

namespace glass {

namespace {

using Kind = VerificationType::Kind;

// The first frame_type of each form.
enum FrameType : u8 {
    SameLocalsOneItem = 64,
    Reserved = 128,
    SameLocalsOneItemExtended = 247,
    Chop = 248,
    SameExtended = 251, // those above it append
    Full = 255,
};

[[noreturn]] void failFormat(const std::string& what)
{
    throw Violation{"StackMapTable format error: " + what, "", "", true};
}

// HotSpot does not say in which method the bytes made no sense. We do, on a second line.
[[noreturn]] void failToRead(const std::string& what)
{
    failFormat(what + "\n ");
}

// Each frame is written as a change to the one before.
class FrameReader {
public:
    FrameReader(const MethodInfo& method, Bytes body, const std::vector<bool>& starts, TypeSystem& types)
        : method_(method), reader_(body), starts_(starts), types_(types)
    {
    }

    std::map<u32, TypeFrame> readAll(TypeFrame frame, FlowBudget& budget)
    {
        std::map<u32, TypeFrame> frames;
        u32 next = 0;
        for (u32 count = reader_.u2(); count > 0; --count) {
            const u32 pc = next + readChange(frame);
            if (frame.locals.size() > method_.code.maxLocals || frame.stack.size() > method_.code.maxStack)
                failFormat("bad type array size");
            if (!isStart(pc))
                throw Violation{"StackMapTable error: bad offset", "", "Invalid stackmap specification."};
            frame.thisIsUninitialized = std::ranges::count(frame.locals, VerificationType(Kind::UninitializedThis)) > 0;
            budget.store(frame.size());
            frames.emplace_hint(frames.end(), pc, frame);
            next = pc + 1;
        }
        if (!reader_.atEnd())
            failToRead("wrong attribute size");
        return frames;
    }

private:
    bool isStart(u32 pc) const { return pc < starts_.size() && starts_[pc]; }

    // Returns the offset_delta.
    u32 readChange(TypeFrame& frame)
    {
        const u8 type = reader_.u1();
        frame.stack.clear();
        if (type < Reserved) {
            readTypes(frame.stack, type < SameLocalsOneItem ? 0 : 1);
            return type % SameLocalsOneItem;
        }
        const u16 delta = reader_.u2();
        if (type < SameLocalsOneItemExtended) {
            failToRead("reserved frame type");
        } else if (type < Chop) {
            readTypes(frame.stack, 1);
        } else if (type < SameExtended) {
            chop(frame.locals, SameExtended - type);
        } else if (type < Full) {
            readTypes(frame.locals, type - SameExtended);
        } else {
            frame.locals.clear();
            readTypes(frame.locals, reader_.u2());
            readTypes(frame.stack, reader_.u2());
        }
        return delta;
    }

    static void chop(std::vector<VerificationType>& locals, u32 count)
    {
        for (; count > 0; --count) {
            if (locals.empty())
                failToRead("bad chop");
            locals.resize(locals.size() - (locals.back().kind() == Kind::SecondHalf ? 2 : 1));
        }
    }

    void readTypes(std::vector<VerificationType>& slots, u32 count)
    {
        for (; count > 0; --count)
            appendSlots(slots, readType());
    }

    VerificationType readType()
    {
        constexpr Kind kindOfTag[] = {Kind::Top,
                                      Kind::Int,
                                      Kind::Float,
                                      Kind::Double,
                                      Kind::Long,
                                      Kind::Null,
                                      Kind::UninitializedThis,
                                      Kind::Object,
                                      Kind::Uninitialized};
        const u8 tag = reader_.u1();
        if (tag >= std::size(kindOfTag))
            failToRead("bad verification type");
        const Kind kind = kindOfTag[tag];
        if (kind == Kind::Object) {
            const ConstantPool& pool = method_.owner->pool;
            const u16 index = reader_.u2();
            if (pool.tag(index) != ConstantTag::Class)
                failToRead("bad class index");
            return types_.ofClass(types_.className(index));
        }
        if (kind != Kind::Uninitialized)
            return kind;
        const u16 pc = reader_.u2();
        if (!isStart(pc) || Opcode{method_.code.bytes[pc]} != Opcode::new_)
            failFormat("bad offset for Uninitialized");
        return {kind, pc};
    }

    const MethodInfo& method_;
    ByteReader reader_;
    const std::vector<bool>& starts_;
    TypeSystem& types_;
};

} // namespace

std::map<u32, TypeFrame> readStackMapTable(const MethodInfo& method, const TypeFrame& initial,
                                           const std::vector<bool>& starts, TypeSystem& types, FlowBudget& budget)
{
    const auto body = method.code.attributes.find("StackMapTable");
    if (!body || body->empty())
        return {};
    try {
        return FrameReader(method, *body, starts, types).readAll(initial, budget);
    } catch (const ClassFileError&) {
        failToRead("access beyond the end of attribute");
    }
}

} // namespace glass
