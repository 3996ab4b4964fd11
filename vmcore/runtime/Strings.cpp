#include "runtime/Strings.h"

#include "base/Digest.h"
#include "base/Text.h"
#include "runtime/Allocation.h"
#include "runtime/Loading.h"
#include "runtime/Vm.h"

#include <algorithm>

namespace glass {
namespace {

// What a String holds: a coder, which is the shift from chars to bytes, and the bytes. Equal strings have equal
// contents, because a string is Latin-1 whenever it can be.
struct Contents {
    u8 coder;
    std::string_view bytes;

    bool operator==(const Contents&) const = default;
};

Contents contentsOf(const Vm& vm, Ref string)
{
    const Ref value = nonNull(vm.objects.get<Ref>(nonNull(string), vm.known.stringValue));
    const std::span<const u8> bytes = vm.objects.span(value, arrayHeaderSize, vm.objects.arrayLength(value));
    return {static_cast<u8>(vm.objects.get<u8>(string, vm.known.stringCoder) & 1),
            {reinterpret_cast<const char*>(bytes.data()), bytes.size()}};
}

// `storage` holds the bytes if they are not the text's own.
Contents encode(std::u16string_view text, std::string& storage)
{
    if (std::any_of(text.begin(), text.end(), [](char16_t unit) { return unit > 0xFF; })) {
        storage.assign(reinterpret_cast<const char*>(text.data()), 2 * text.size());
        return {1, storage};
    }
    storage.assign(text.begin(), text.end());
    return {0, storage};
}

Contents encode(std::string_view text, std::string& storage)
{
    const bool isAscii = std::all_of(text.begin(), text.end(), [](char byte) { return (byte & 0x80) == 0; });
    return isAscii ? Contents{0, text} : encode(toUtf16(text), storage);
}

Ref newString(Vm& vm, Contents contents, Owner owner, bool system)
{
    const ClassId bytesClass = primitiveArrayClass(vm, BasicType::Byte).id;
    const Ref string = allocate(vm, {.type = vm.known.string->id, .owner = owner}, Collect::Never, system);
    const Ref value = allocate(vm, {bytesClass, static_cast<u32>(contents.bytes.size())}, Collect::Never, system);
    std::copy(contents.bytes.begin(), contents.bytes.end(), vm.objects.elements(value));
    vm.objects.putReference(string, vm.known.stringValue, value);
    vm.objects.put(string, vm.known.stringCoder, contents.coder);
    return string;
}

// Drops the entries whose strings have died, and leaves the table at most a quarter full.
void rehash(StringTable& table)
{
    std::vector<StringTable::Entry> live = std::move(table.entries);
    std::erase_if(live, [](StringTable::Entry entry) { return entry.string == Ref::Null; });
    table.entries.assign(std::bit_ceil(4 * live.size() + 1), {});
    table.occupied = static_cast<u32>(live.size());
    for (const StringTable::Entry entry : live) {
        size_t index = entry.hash;
        while (table.entries[index &= table.entries.size() - 1].hash != 0)
            ++index;
        table.entries[index] = entry;
    }
}

// The interned string with these contents; if there is none, what `create` returns becomes it.
template <typename Create>
Ref findOrIntern(Vm& vm, Contents contents, Create create)
{
    StringTable& table = vm.strings;
    if (2 * size_t{table.occupied} >= table.entries.size())
        rehash(table);
    Digest digest;
    digest.add(contents.bytes);
    const u32 hash = static_cast<u32>(digest.value()) | 1U << 31;
    for (size_t index = hash;; ++index) {
        StringTable::Entry& entry = table.entries[index & (table.entries.size() - 1)];
        if (entry.hash == 0) {
            entry = {hash, create()};
            ++table.occupied;
            return entry.string;
        }
        if (entry.hash == hash && entry.string != Ref::Null && contentsOf(vm, entry.string) == contents)
            return entry.string;
    }
}

} // namespace

Ref newString(Vm& vm, std::string_view text, Owner owner)
{
    std::string storage;
    return newString(vm, encode(text, storage), owner, vm.inSystemFrame());
}

Ref newString(Vm& vm, std::u16string_view text, Owner owner)
{
    std::string storage;
    return newString(vm, encode(text, storage), owner, vm.inSystemFrame());
}

std::u16string utf16Of(const Vm& vm, Ref string, u32 limit)
{
    const auto [coder, bytes] = contentsOf(vm, string);
    std::u16string text(std::min<size_t>(bytes.size() >> coder, limit), 0);
    if (coder == 0)
        std::copy_n(reinterpret_cast<const u8*>(bytes.data()), text.size(), text.begin());
    else
        std::memcpy(text.data(), bytes.data(), 2 * text.size());
    return text;
}

std::string utf8Of(const Vm& vm, Ref string)
{
    return toUtf8(utf16Of(vm, string));
}

std::string modifiedUtf8Of(const Vm& vm, Ref string)
{
    return toModifiedUtf8(utf16Of(vm, string));
}

Ref intern(Vm& vm, Ref string)
{
    return findOrIntern(vm, contentsOf(vm, string), [&] { return string; });
}

// Text is interned for literals and names, which is the VM's own work whoever's frame is on top.
Ref intern(Vm& vm, std::string_view text, Owner owner)
{
    std::string storage;
    const Contents contents = encode(text, storage);
    return findOrIntern(vm, contents, [&] { return newString(vm, contents, owner, true); });
}

} // namespace glass
