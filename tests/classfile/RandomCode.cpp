#include "RandomCode.h"

#include "base/Random.h"
#include "classfile/Opcode.h"

#include <fmt/core.h>

namespace glass::test {

namespace {

// The stack is a string of the opcode table's letters, one for each slot, with '-' for a second half. Every reference
// is an int[2]. Each type has two locals, and the loops' counters come after them.
constexpr std::string_view types = "IJFDA";
constexpr u32 firstCounter = 20;

std::string slotsOf(std::string_view letters)
{
    std::string slots;
    for (const char letter : letters)
        slots += letter == 'J'   ? "J-"
                 : letter == 'D' ? "D-"
                                 : std::string(1, letter == 'i' || letter == '[' ? 'A' : letter);
    return slots;
}

char prefixOf(char type)
{
    return "ilfda"[types.find(type)];
}

class MethodGenerator {
public:
    explicit MethodGenerator(Random& random) : random_(random) {}

    std::string generate()
    {
        emit("limit 200 30");
        forEachLocal([&](char type, u32 slot) { emit("{}, {}store {}", constant(type), prefixOf(type), slot); });
        emit("catch java/lang/RuntimeException start end caught, start:");
        for (u32 count = 0; count < 60; ++count)
            step(0, 0);
        foldDownTo(0);
        emit("end: aconst_null, caught: pop");
        forEachLocal([&](char type, u32 slot) { emit("{}load {}, {}", prefixOf(type), slot, fold(type)); });
        emit("getstatic Random.hash J, lconst_0, putstatic Random.hash J, lreturn");
        return text_;
    }

private:
    template <typename... Arguments>
    void emit(fmt::format_string<Arguments...> format, Arguments&&... arguments)
    {
        text_ += fmt::format(format, std::forward<Arguments>(arguments)...) + '\n';
    }

    static void forEachLocal(auto visit)
    {
        for (u32 slot = 0; slot < firstCounter; slot += 2)
            visit(types[slot / 4], slot);
    }

    u64 localOf(char type) { return 4 * types.find(type) + 2 * random_.below(2); }
    char top() const { return stack_.back() == '-' ? stack_.end()[-2] : stack_.back(); }
    void drop() { stack_.resize(stack_.size() - (stack_.back() == '-' ? 2 : 1)); }

    std::string constant(char type)
    {
        const i64 value = static_cast<i64>(random_.next()) >> (random_.below(2) == 0 ? 59 : random_.below(64));
        switch (type) {
        case 'I': return fmt::format("ldc_w {}", static_cast<i32>(value));
        case 'J': return fmt::format("ldc2_w {}L", value);
        case 'F': return fmt::format("ldc_w {}.5f", value);
        case 'D': return fmt::format("ldc2_w {}.25d", value);
        default: return fmt::format("iconst_2, newarray 10, dup, iconst_1, bipush {}, iastore", value % 100);
        }
    }

    static std::string fold(char type)
    {
        return fmt::format("invokestatic Random.fold ({})V", type == 'A' ? "[I" : std::string(1, type));
    }

    void foldDownTo(size_t floor)
    {
        for (; stack_.size() > floor; drop())
            emit("{}", fold(top()));
    }

    void push(char type)
    {
        if (random_.below(3) == 0)
            emit("{}", constant(type));
        else
            emit("{}load {}", prefixOf(type), localOf(type));
        stack_ += slotsOf({&type, 1});
    }

    // Leaves the slots under `floor` alone.
    void step(size_t floor, u32 nesting)
    {
        const u64 choice = random_.below(20);
        if (choice < 5 || stack_.size() == floor) {
            push(types[random_.below(2) * random_.below(types.size())]);
        } else if (choice < 8) {
            emit("{}store {}", prefixOf(top()), localOf(top()));
            drop();
        } else if (choice == 8) {
            emit("iinc {} {}", localOf('I'), static_cast<i8>(random_.next()));
        } else if (choice == 9 && nesting < 2) {
            block(nesting + 1);
        } else {
            const bool shuffles = choice < 14;
            for (u32 attempt = 0; attempt < 200; ++attempt) {
                const OpcodeInfo& info = infoOf(static_cast<Opcode>(random_.below(opcodeCount)));
                if (shuffles ? rearrange(info, floor) : compute(info, floor))
                    return emit("{}", info.name);
            }
        }
    }

    bool rearrange(const OpcodeInfo& info, size_t floor)
    {
        if (!info.pops.starts_with('1') || stack_.size() < floor + info.pops.size())
            return false;
        const std::string slots = stack_.substr(stack_.size() - info.pops.size());
        if (slots[0] == '-' || (!info.pushes.empty() && slots[info.pushes[0] - '1'] == '-'))
            return false;
        stack_.resize(stack_.size() - slots.size());
        for (const char digit : info.pushes)
            stack_ += slots[digit - '1'];
        return true;
    }

    bool compute(const OpcodeInfo& info, size_t floor)
    {
        const std::string operands = slotsOf(info.pops);
        if (info.format != OperandFormat::None || info.flow != Flow::Next || info.pops.empty() || info.pops == "A" ||
            !std::string_view(stack_).substr(floor).ends_with(operands))
            return false;
        stack_.replace(stack_.size() - operands.size(), operands.size(), slotsOf(info.pushes));
        return true;
    }

    // Code that may be skipped or repeated, and that replaces the value on top of the stack with one of the same type.
    void block(u32 nesting)
    {
        constexpr std::string_view conditions[] = {"eq", "ne", "lt", "ge", "gt", "le"};
        const u32 label = ++labels_;
        const u32 counter = firstCounter + nesting;
        const bool isLoop = random_.below(2) == 0;
        if (isLoop)
            emit("iconst_3, istore {}, L{}:", counter, label);
        else if (const u64 form = random_.below(3); form == 0)
            emit("iload 0, iload 2, iinc 0 1, if_icmp{} L{}", conditions[random_.below(6)], label);
        else
            emit("{}, if{} L{}", form == 1 ? "lload 4, lload 6, lcmp" : "fload 8, fload 10, fcmpg",
                 conditions[random_.below(6)], label);
        const char type = top();
        const size_t floor = stack_.size() - slotsOf({&type, 1}).size();
        for (u64 count = random_.below(8); count > 0; --count)
            step(floor, nesting);
        foldDownTo(floor);
        push(type);
        if (isLoop)
            emit("iinc {0} -1, iload {0}, ifgt L{1}", counter, label);
        else
            emit("L{}:", label);
    }

    Random& random_;
    std::string text_;
    std::string stack_;
    u32 labels_ = 0;
};

} // namespace

std::string randomClass(u64 seed, u32 methods)
{
    std::string text = R"(class public Random, version 49, field static hash J
        method static fold (J)V, getstatic Random.hash J, ldc2_w 1000003L, lmul, lload_0, ladd, putstatic Random.hash J, return
        method static fold (I)V, iload_0, i2l, invokestatic Random.fold (J)V, return
        method static fold (D)V, dload_0, invokestatic java/lang/Double.doubleToLongBits (D)J, invokestatic Random.fold (J)V, return
        method static fold (F)V, fload_0, f2d, invokestatic Random.fold (D)V, return
        method static fold ([I)V, aload_0, invokestatic java/util/Arrays.hashCode ([I)I, invokestatic Random.fold (I)V, return
    )";
    Random random(seed);
    for (u32 number = 0; number < methods; ++number)
        text += fmt::format("method public static test{} ()J\n{}", number, MethodGenerator(random).generate());
    return text;
}

} // namespace glass::test
