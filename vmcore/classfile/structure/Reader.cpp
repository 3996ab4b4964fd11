// Follows the grammar through a file. A fault inside an attribute costs only the rest of that attribute, since its
// length says where the next one starts.
#include "base/Text.h"
#include "classfile/Instruction.h"
#include "classfile/Names.h"
#include "classfile/Structure.h"

#include <algorithm>
#include <utility>

namespace glass {

using Flaw = Item::Flaw;

class Structure::Reader {
public:
    explicit Reader(Structure& structure)
        : structure_(structure), items_(structure.items_), bytes_(structure.bytes()), limit_(u32(bytes_.size()))
    {
    }

    void read()
    {
        items_.reserve(std::min<size_t>(bytes_.size() / 2, mostItems));
        open(Form::Record, &classFilePart());
        readWithin(limit_, [&] { readParts(classFilePart().rules.front()); });
        close();
    }

private:
    struct Stop {
        Flaw flaw;
    };

    Item& add(Form form, const Part* part, u32 length)
    {
        const auto id = static_cast<ItemId>(items_.size());
        items_.push_back({.offset = at_,
                          .length = length,
                          .parent = open_.empty() ? 0 : open_.back(),
                          .end = id + 1,
                          .depth = static_cast<u16>(open_.size()),
                          .form = form,
                          .part = part});
        at_ += length;
        return items_.back();
    }

    void require(u64 length) const
    {
        if (length > limit_ - at_)
            throw Stop{Flaw::Truncated};
        if (items_.size() >= mostItems)
            throw Stop{Flaw::TooMany};
    }

    Item& open(Form form, const Part* part)
    {
        if (open_.size() >= deepest)
            throw Stop{Flaw::TooDeep};
        Item& item = add(form, part, 0);
        open_.push_back(item.end - 1);
        return item;
    }

    // One that has turned out empty is dropped.
    void close()
    {
        Item& item = items_[open_.back()];
        item.length = at_ - item.offset;
        item.end = static_cast<ItemId>(items_.size());
        if (item.length == 0 && open_.back() != 0)
            items_.pop_back();
        open_.pop_back();
    }

    // Accounts for every byte up to `end`, whatever `read` makes of them.
    template <typename Read>
    void readWithin(u32 end, Read read)
    {
        const size_t depth = open_.size();
        const u32 outer = std::exchange(limit_, end);
        Flaw flaw = Flaw::Surplus;
        try {
            read();
        } catch (const Stop& stop) {
            flaw = stop.flaw;
        }
        while (open_.size() > depth)
            close();
        if (at_ < end)
            add(Form::Unread, nullptr, end - at_).flaw = flaw;
        else if (flaw != Flaw::Surplus)
            items_.back().flaw = flaw;
        limit_ = outer;
    }

    void readParts(const Rule& rule)
    {
        items_[open_.back()].rule = &rule;
        for (const Part& part : rule.parts) {
            if (part.repeats)
                readTable(part);
            else
                readPart(part);
        }
    }

    void readTable(const Part& part)
    {
        const u32 count = lastNumber_;
        open(Form::Table, &part).number = count;
        for (u32 position = 0; position < count; ++position) {
            position_ = static_cast<u16>(position);
            readPart(part);
        }
        close();
    }

    void readPart(const Part& part)
    {
        switch (part.form) {
        case Form::Record:
        case Form::Member:
            open(part.form, &part).position = position_;
            readParts(choose(part.rules));
            return close();
        case Form::Pool: return readPool(part);
        case Form::Attribute: return readAttribute(part);
        case Form::Code: return readCode(part);
        case Form::Text: return readText(part);
        default: return readNumber(part);
        }
    }

    const Rule& choose(std::span<const Rule> rules) const
    {
        if (rules.size() == 1)
            return rules.front();
        require(1);
        for (const Rule& rule : rules) {
            if (bytes_[at_] >= rule.first && bytes_[at_] <= rule.last)
                return rule;
        }
        throw Stop{Flaw::UnknownTag};
    }

    void readNumber(const Part& part)
    {
        require(part.size);
        const u8* at = &bytes_[at_];
        Item& item = add(part.form, &part, part.size);
        item.number = lastNumber_ = part.size == 1 ? *at : part.size == 2 ? readU2(at) : readU4(at);
        item.position = position_;
    }

    void readText(const Part& part)
    {
        require(lastNumber_);
        const std::string_view text(reinterpret_cast<const char*>(bytes_.data()) + at_, lastNumber_);
        if (!text.empty() && !isValidModifiedUtf8(text, readU2(&bytes_[6])))
            add(Form::Text, &part, lastNumber_).flaw = Flaw::BadText;
        else if (!text.empty())
            add(Form::Text, &part, lastNumber_);
    }

    void readPool(const Part& part)
    {
        const u32 count = lastNumber_;
        u32 index = 1;
        open(Form::Pool, &part).number = count == 0 ? 0 : count - 1;
        try {
            while (index < count) {
                const Rule& rule = choose(part.rules);
                open(Form::Constant, &part).number = index;
                readParts(rule);
                close();
                index += rule.first == raw(ConstantTag::Long) || rule.first == raw(ConstantTag::Double) ? 2 : 1;
            }
        } catch (const Stop&) {
            adoptPool(index);
            throw;
        }
        close();
        adoptPool(index);
    }

    // The VM's own reader decodes the whole constants, from a copy that claims to have no others.
    void adoptPool(u32 count)
    {
        constexpr u32 countOffset = 8;
        if (count > 0xFFFF) // a Long or a Double at the last index
            count -= 2;
        std::vector<u8>& copy = structure_.poolBytes_;
        copy.assign(bytes_.begin(), bytes_.begin() + at_);
        copy[countOffset] = static_cast<u8>(count >> 8);
        copy[countOffset + 1] = static_cast<u8>(count);
        ByteReader reader(copy);
        reader.take(countOffset);
        structure_.pool_ = ConstantPool(copy, reader, {});
    }

    void readAttribute(const Part& part)
    {
        static constexpr Part name{"attribute_name_index", Form::Index, 2, false, 1 << raw(ConstantTag::Utf8)};
        static constexpr Part length{"attribute_length", Form::Number, 4};
        static constexpr Part info{"info", Form::Opaque};
        open(Form::Attribute, &part).position = position_;
        readNumber(name);
        const ConstantPool& pool = structure_.pool_;
        const Rule* rule = pool.tag(lastNumber_) == ConstantTag::Utf8 ? attributeRule(pool.utf8(lastNumber_)) : nullptr;
        readNumber(length);
        const u32 size = lastNumber_;
        const auto readBody = [&] {
            if (rule)
                return readParts(*rule);
            require(size);
            if (size > 0)
                add(Form::Opaque, &info, size);
        };
        if (size > limit_ - at_) {
            readBody();
            throw Stop{Flaw::Truncated};
        }
        readWithin(at_ + size, readBody);
        close();
    }

    void readCode(const Part& part)
    {
        const u32 length = lastNumber_;
        const Bytes code = bytes_.subspan(at_, std::min(length, limit_ - at_));
        open(Form::Code, &part).number = length;
        u32 pc = 0;
        for (; pc < code.size() && isDecodableAt(code, pc); pc += items_.back().length) {
            require(0);
            add(Form::Instruction, &part, decodeAt(code, pc).length).number = pc;
        }
        require(length - pc);
        if (pc < length)
            add(Form::Unread, nullptr, length - pc).flaw = Flaw::BadOpcode;
        close();
    }

    Structure& structure_;
    std::vector<Item>& items_;
    Bytes bytes_;
    u32 at_ = 0;
    u32 limit_;
    u32 lastNumber_ = 0;
    u16 position_ = 0;
    std::vector<ItemId> open_;
};

Structure::Structure(std::vector<u8> bytes, u16 highestVersion)
    : bytes_(std::make_shared<std::vector<u8>>(std::move(bytes)))
{
    Reader(*this).read();
    quotations_.resize(pool_.size());
    for (Item& item : items_) {
        if (item.form != Form::Index)
            continue;
        // An index may well be right that leads past a fault in the pool.
        const u32 tag = raw(pool_.tag(item.number));
        const bool isUnknown = item.number >= pool_.size() && item.number < readU2(&(*bytes_)[8]);
        if (!isUnknown && ((tag == 0 && item.number != 0) || (item.part->tags >> tag & 1) == 0))
            item.flaw = Flaw::BadIndex;
    }
    judge(highestVersion);
}

namespace {

// The parser knows only how far it had read, or which constant or member it was checking. A flaw that suits its
// message is the better place to point at.
u32 placeOf(const ClassFileError& error, const Structure& structure)
{
    const std::string_view message = error.what();
    const ItemId last = structure.itemAt(std::max(error.offset, 1U) - 1);
    const Item& round = structure[structure[last].parent];
    const bool isInside = round.form == Form::Constant || round.form == Form::Member;
    const auto suits = [&](const Item& item) {
        if (message.starts_with("Truncated"))
            return item.flaw == Flaw::Truncated;
        if (message.starts_with("Unknown constant tag"))
            return item.flaw == Flaw::UnknownTag;
        if (message.starts_with("Illegal UTF8"))
            return item.flaw == Flaw::BadText;
        if (message.starts_with("Extra bytes"))
            return item.flaw == Flaw::Surplus && item.parent == 0;
        if (message.starts_with("Illegal class modifiers"))
            return item.form == Form::Flags;
        return item.flaw != Flaw::None && item.flaw != Flaw::BadOpcode &&
               (isInside && structure[last].offset == round.offset ? round.holds(item.offset)
                                                                   : item.offset < error.offset);
    };
    const auto found = std::ranges::find_if(structure.items(), suits);
    return found == structure.items().end() ? structure[last].offset : found->offset;
}

} // namespace

void Structure::judge(u16 highestVersion)
{
    using Kind = ClassFileError::Kind;
    constexpr u16 preview = 0xFFFF;
    if (bytes().size() >= 8 && readU2(&bytes()[4]) == preview)
        highestVersion = std::min(highestVersion, readU2(&bytes()[6]));
    try {
        file_ = parseClassFile(bytes(), bytes_, Trust::Untrusted, {highestVersion, true});
    } catch (const ClassFileError& error) {
        const auto isSound = [](const Item& item) { return item.flaw == Flaw::None; };
        if (error.kind == Kind::NoClassDefFound && std::ranges::all_of(items_, isSound))
            return; // a module's descriptor
        constexpr const char* errors[] = {"ClassFormatError", "UnsupportedClassVersionError", "NoClassDefFoundError"};
        refusal_ = {errors[raw(error.kind)], toUtf8(toUtf16(error.what())), placeOf(error, *this)};
    }
}

} // namespace glass
