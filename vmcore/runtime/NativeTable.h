// Binds native methods to C++ functions (JVMS 5.6) by class, name and the shape of the function's own signature.
//
//     i32 hashCode(NativeCall& call, Ref self);
//     table.forClass("java/lang/Object").leaf("hashCode", hashCode);
//
// The receiver, if there is one, is the first argument after the call. Where JDKs differ, add every name and signature
// that one of them uses: an entry that a JDK does not declare is never looked at.
#pragma once

#include "runtime/NativeCall.h"

#include <unordered_map>
#include <utility>

namespace glass {

struct NativeBinding {
    enum class Kind : u8 {
        Ordinary,
        // Called straight from the interpreter's loop. It may not allocate, block, call Java, use state(), the clock or
        // the stack, or send an event. If it throws, it is run again as an ordinary native, so it must throw before it
        // changes anything.
        Leaf,
        // A leaf that takes the place of a method's bytecode, where HotSpot's interpreter does the same.
        Intrinsic,
    };
    using Function = void (*)();

    std::string_view name;
    std::string signature; // a BasicType for the result, then for each argument; empty matches every signature
    Kind kind = Kind::Ordinary;
    Function function = nullptr;
    Slot (*unpack)(Function, NativeCall&) = nullptr;

    Slot operator()(NativeCall& call) const { return unpack(function, call); }
};

class NativeClass {
public:
    // `function` is a function or a lambda without captures.
    template <typename Function>
    NativeClass& add(std::string_view name, Function function)
    {
        return bind(name, NativeBinding::Kind::Ordinary, +function);
    }
    template <typename Function>
    NativeClass& add(std::initializer_list<std::string_view> names, Function function)
    {
        for (const std::string_view name : names)
            add(name, function);
        return *this;
    }
    template <typename Function>
    NativeClass& leaf(std::string_view name, Function function)
    {
        return bind(name, NativeBinding::Kind::Leaf, +function);
    }
    template <typename Function>
    NativeClass& intrinsic(std::string_view name, Function function)
    {
        return bind(name, NativeBinding::Kind::Intrinsic, +function);
    }
    // Methods that have nothing to do in this VM, whatever their arguments, and return zero, false or null.
    NativeClass& idle(std::initializer_list<std::string_view> names);
    // Methods that throw `className` with `message`, whatever their arguments. Both must outlive the table.
    template <const std::string_view& className, const std::string_view& message>
    NativeClass& refuse(std::initializer_list<std::string_view> names)
    {
        for (const std::string_view name : names)
            append(name, {}, NativeBinding::Kind::Ordinary, nullptr,
                   [](NativeBinding::Function, NativeCall&) -> Slot { raise(className, std::string(message)); });
        return *this;
    }

    const NativeBinding* find(std::string_view name, std::string_view descriptor, bool isStatic) const;
    bool hasIntrinsics() const { return hasIntrinsics_; }

private:
    template <typename Result, typename... Arguments>
    static Slot unpack(NativeBinding::Function erased, NativeCall& call)
    {
        const auto function = reinterpret_cast<Result (*)(NativeCall&, Arguments...)>(erased);
        static constexpr auto starts = [] {
            std::array<u32, sizeof...(Arguments) + 1> sums{};
            [[maybe_unused]] size_t index = 0;
            ((sums[index + 1] = sums[index] + slotsOf(basicTypeOf<Arguments>()), ++index), ...);
            return sums;
        }();
        return [&]<size_t... index>(std::index_sequence<index...>) {
            if constexpr (std::is_void_v<Result>)
                return function(call, call.arguments()[starts[index]].template as<Arguments>()...), Slot{};
            else
                return Slot::of(function(call, call.arguments()[starts[index]].template as<Arguments>()...));
        }(std::index_sequence_for<Arguments...>());
    }

    template <typename Result, typename... Arguments>
    NativeClass& bind(std::string_view name, NativeBinding::Kind kind, Result (*function)(NativeCall&, Arguments...))
    {
        static constexpr BasicType signature[] = {basicTypeOf<Result>(), basicTypeOf<Arguments>()...};
        return append(name, signature, kind, reinterpret_cast<NativeBinding::Function>(function),
                      unpack<Result, Arguments...>);
    }

    NativeClass& append(std::string_view name, std::span<const BasicType> signature, NativeBinding::Kind kind,
                        NativeBinding::Function function, Slot (*unpack)(NativeBinding::Function, NativeCall&));

    std::vector<NativeBinding> bindings_;
    bool hasIntrinsics_ = false;
};

// Immutable once filled, and shared by machines. Names must be string literals.
class NativeTable {
public:
    NativeClass& forClass(std::string_view internalName) { return classes_[internalName]; }
    const NativeClass* find(std::string_view internalName) const;

private:
    std::unordered_map<std::string_view, NativeClass> classes_;
};

} // namespace glass
