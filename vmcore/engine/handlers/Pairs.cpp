// Most handlers do less work than the jump to them costs. So the commonest are also compiled in pairs, each followed
// directly by each, which nearly halves the jumps.
#include "engine/handlers/Arrays.h"
#include "engine/handlers/Branches.h"
#include "engine/handlers/Calls.h"
#include "engine/handlers/Fields.h"
#include "engine/handlers/Math.h"
#include "engine/handlers/Moves.h"
#include "engine/handlers/Objects.h"

namespace glass::handlers {
namespace {

using enum Condition;
constexpr Operand slot = Operand::Slot;
constexpr Operand literal = Operand::Constant;

template <Condition condition, Operand second, Handler next = dispatch>
constexpr Handler intBranch = Branches<i32>::branchIf<condition, second, next>;
template <auto function, Operand second, Handler next = dispatch>
constexpr Handler math = computeBinary<function, second, void, next>;

template <Handler next>
constexpr std::array firsts{move<1, next>,
                            move<2, next>,
                            move<3, next>,
                            setConstant<next>,
                            readField<i32, next>,
                            readField<i64, next>,
                            readStatic<i32, next>,
                            writeField<i32, next>,
                            writeField<i64, next>,
                            writeField<Ref, next>,
                            loadElement<i32, next>,
                            loadElement<i64, next>,
                            loadElement<i8, next>,
                            loadLength<next>,
                            storeElement<i32, next>,
                            storeElement<i8, next>,
                            cast<next>,
                            math<java::add<i32>, slot, next>,
                            math<java::add<i32>, literal, next>,
                            math<java::subtract<i32>, slot, next>,
                            math<java::subtract<i32>, literal, next>,
                            math<java::bitAnd<i32>, literal, next>,
                            math<java::add<i64>, slot, next>,
                            computeUnary<java::convert<i32, i64>, next>,
                            math<java::add<double>, slot, next>,
                            math<java::subtract<double>, slot, next>,
                            math<java::multiply<double>, slot, next>,
                            intBranch<Equal, literal, next>,
                            intBranch<NotEqual, literal, next>,
                            intBranch<GreaterOrEqual, slot, next>};

// These can only come second.
constexpr std::array lasts{intBranch<Equal, slot>,
                           intBranch<NotEqual, slot>,
                           intBranch<Less, slot>,
                           intBranch<Greater, slot>,
                           intBranch<LessOrEqual, slot>,
                           intBranch<Less, literal>,
                           intBranch<GreaterOrEqual, literal>,
                           Branches<i32, 1, true>::branchIf<Less, slot>,
                           Branches<i32, 1, true>::branchIf<Less, literal>,
                           jumpAlways,
                           callStatic,
                           callDirect,
                           callSelected,
                           skipObjectConstructor,
                           returnAs<u64, false>,
                           returnAs<void, false>,
                           returnAs<bool, false>};

constexpr size_t firstCount = firsts<dispatch>.size();
constexpr size_t secondCount = firstCount + lasts.size();

constexpr Handler secondAt(size_t index)
{
    return index < firstCount ? firsts<dispatch>[index] : lasts[index - firstCount];
}

// By second, then by first.
constexpr auto pairs = []<size_t... second>(std::index_sequence<second...>) {
    return std::array{firsts<secondAt(second)>...};
}(std::make_index_sequence<secondCount>());

// The place of a handler among the seconds. A pair has the place of its first, which is what its Op stands for.
std::optional<size_t> placeOf(Handler handler)
{
    static const auto places = [] {
        std::unordered_map<Handler, size_t> all(2 * firstCount * secondCount);
        for (size_t second = 0; second < secondCount; ++second) {
            all[secondAt(second)] = second;
            for (size_t first = 0; first < firstCount; ++first)
                all[pairs[second][first]] = first;
        }
        return all;
    }();
    const auto found = places.find(handler);
    return found == places.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

void pairWithNext(Op& op)
{
    const std::optional<size_t> first = placeOf(op.run);
    if (!first || *first >= firstCount)
        return;
    if (const std::optional<size_t> second = placeOf((&op)[1].run))
        op.run = pairs[*second][*first];
}

} // namespace glass::handlers
