#include "ClassAssembler.h"

#include "classfile/ClassFile.h"
#include "classfile/Descriptor.h"
#include "classfile/Opcode.h"

#include <bit>
#include <deque>
#include <fstream>
#include <map>
#include <sstream>

namespace glass::test {

namespace {

struct Output : std::vector<u8> {
    Output& put(u64 value, u32 size)
    {
        while (size-- > 0)
            push_back(static_cast<u8>(value >> 8 * size));
        return *this;
    }
    Output& u1(u64 value) { return put(value, 1); }
    Output& u2(u64 value) { return put(value, 2); }
    Output& u4(u64 value) { return put(value, 4); }
    Output& add(const std::vector<u8>& bytes)
    {
        insert(end(), bytes.begin(), bytes.end());
        return *this;
    }
    Output& table(const std::vector<Output>& items)
    {
        u2(items.size());
        for (const Output& item : items)
            add(item);
        return *this;
    }
};

struct Words : std::deque<std::string> {
    std::string next()
    {
        if (empty())
            throw std::invalid_argument("a statement ends too soon");
        std::string word = front();
        pop_front();
        return word;
    }
    i64 number() { return std::stoll(next()); }
    bool skip(std::string_view word) { return !empty() && front() == word && !next().empty(); }

    u16 flags()
    {
        using enum AccessFlags::Bit;
        static const std::map<std::string, u16> bits = {{"public", Public},       {"private", Private},
                                                        {"protected", Protected}, {"static", Static},
                                                        {"final", Final},         {"synchronized", Synchronized},
                                                        {"volatile", Volatile},   {"native", Native},
                                                        {"abstract", Abstract},   {"interface", Interface | Abstract},
                                                        {"module", Module}};
        u16 result = 0;
        while (bits.contains(front()))
            result |= bits.at(next());
        return result;
    }
};

class PoolWriter {
public:
    u16 utf8(const std::string& text)
    {
        return add(ConstantTag::Utf8, Output().u2(text.size()).add({text.begin(), text.end()}));
    }
    u16 named(ConstantTag tag, const std::string& text) { return add(tag, Output().u2(utf8(text))); }
    u16 className(const std::string& name) { return named(ConstantTag::Class, name); }
    Output attribute(const std::string& name, const Output& body)
    {
        return Output().u2(utf8(name)).u4(body.size()).add(body);
    }

    u16 member(Words& words, bool isInterface = false)
    {
        isInterface |= words.skip("interface");
        const std::string path = words.next();
        const size_t dot = path.find('.');
        const ConstantTag tag = words.front()[0] != '(' ? ConstantTag::Fieldref
                                : isInterface           ? ConstantTag::InterfaceMethodref
                                                        : ConstantTag::Methodref;
        words.push_front(path.substr(dot + 1));
        return add(tag, Output().u2(className(path.substr(0, dot))).u2(nameAndType(words)));
    }

    u16 dynamic(ConstantTag tag, Words& words)
    {
        const u16 site = nameAndType(words);
        const i64 count = words.number();
        Output bootstrap = Output().u2(constant(words)).u2(count);
        for (i64 argument = 0; argument < count; ++argument)
            bootstrap.u2(constant(words));
        bootstraps.push_back(bootstrap);
        return add(tag, Output().u2(bootstraps.size() - 1).u2(site));
    }

    u16 constant(Words& words)
    {
        const std::string word = words.next();
        if (word[0] == '#')
            return static_cast<u16>(std::stoi(word.substr(1)));
        if (word[0] == '"')
            return named(ConstantTag::String, word.substr(1, word.size() - 2));
        if (word == "class" || word == "type")
            return named(word == "class" ? ConstantTag::Class : ConstantTag::MethodType, words.next());
        if (word == "utf8")
            return utf8(words.next());
        if (word == "handle")
            return add(ConstantTag::MethodHandle, Output().u1(words.number()).u2(member(words)));
        if (word == "dynamic")
            return dynamic(ConstantTag::Dynamic, words);
        switch (word.back()) {
        case 'L': return add(ConstantTag::Long, Output().put(std::stoll(word), 8));
        case 'd': return add(ConstantTag::Double, Output().put(std::bit_cast<u64>(std::stod(word)), 8));
        case 'f': return add(ConstantTag::Float, Output().u4(std::bit_cast<u32>(std::stof(word))));
        default: return add(ConstantTag::Integer, Output().u4(std::stoll(word)));
        }
    }

    Output bytes() const { return Output().u2(count_).add(entries_); }

    std::vector<Output> bootstraps;

private:
    u16 nameAndType(Words& words)
    {
        const u16 name = utf8(words.next());
        return add(ConstantTag::NameAndType, Output().u2(name).u2(utf8(words.next())));
    }

    u16 add(ConstantTag tag, const Output& body)
    {
        const auto [entry, isNew] = indexes_.try_emplace(Output().u1(raw(tag)).add(body), count_);
        if (isNew) {
            entries_.add(entry->first);
            count_ += tag == ConstantTag::Long || tag == ConstantTag::Double ? 2 : 1;
        }
        return entry->second;
    }

    Output entries_;
    std::map<std::vector<u8>, u16> indexes_;
    u16 count_ = 1;
};

// The first pass finds the labels, and the second uses them.
class CodeWriter {
public:
    explicit CodeWriter(PoolWriter& pool) : pool_(pool) {}

    Output write(const std::vector<Words>& statements)
    {
        for (const bool isLast : {false, true}) {
            knowsLabels_ = isLast;
            code_ = {};
            handlers_ = frames_ = {};
            afterFrame_ = 0;
            for (Words words : statements)
                statement(words);
        }
        std::vector<Output> attributes;
        if (!frames_.empty())
            attributes.push_back(pool_.attribute("StackMapTable", Output().table(frames_)));
        return pool_.attribute("Code",
                               Output().add(limits_).u4(code_.size()).add(code_).table(handlers_).table(attributes));
    }

private:
    size_t label(const std::string& name) const { return knowsLabels_ ? labels_.at(name) : 0; }

    void statement(Words& words)
    {
        while (!words.empty() && words.front().ends_with(':')) {
            const std::string name = words.next();
            labels_[name.substr(0, name.size() - 1)] = code_.size();
        }
        if (words.skip("limit")) {
            limits_ = Output().u2(words.number());
            limits_.u2(words.number());
        } else if (words.skip("catch")) {
            const u16 type = words.skip("any") ? 0 : pool_.className(words.next());
            handlers_.push_back(Output().u2(label(words[0])).u2(label(words[1])).u2(label(words[2])).u2(type));
        } else if (words.skip("frame")) {
            constexpr u8 fullFrame = 255;
            frames_.push_back(
                Output().u1(fullFrame).u2(code_.size() - afterFrame_).table(types(words)).table(types(words)));
            afterFrame_ = code_.size() + 1;
        } else if (words.skip("bytes")) {
            while (!words.empty())
                code_.u1(words.number());
        } else if (!words.empty()) {
            instruction(words);
        }
    }

    std::vector<Output> types(Words& words)
    {
        static const std::map<std::string, u8> tags = {{"top", 0}, {"I", 1},    {"F", 2},   {"D", 3},
                                                       {"J", 4},   {"null", 5}, {"this", 6}};
        std::vector<Output> items;
        while (!words.empty() && !words.skip("|")) {
            const std::string word = words.next();
            items.push_back(tags.contains(word) ? Output().u1(tags.at(word))
                            : word[0] == '@'    ? Output().u1(8).u2(label(word.substr(1)))
                                                : Output().u1(7).u2(pool_.className(word)));
        }
        return items;
    }

    static Opcode opcodeNamed(const std::string& mnemonic)
    {
        for (u32 code = 0; code < opcodeCount; ++code)
            if (nameOf(static_cast<Opcode>(code)) == mnemonic)
                return static_cast<Opcode>(code);
        throw std::invalid_argument("no such instruction: " + mnemonic);
    }

    u16 constantOperand(Opcode opcode, Words& words)
    {
        if (words.front()[0] == '#' || infoOf(opcode).name.starts_with("ldc"))
            return pool_.constant(words);
        return words.size() > 1 ? pool_.member(words) : pool_.className(words.next());
    }

    void instruction(Words& words)
    {
        const size_t pc = code_.size();
        const auto offset = [&] { return label(words.next()) - pc; };
        const u32 width = words.skip("wide") ? 2 : 1;
        if (width == 2)
            code_.u1(raw(Opcode::wide));
        const Opcode opcode = opcodeNamed(words.next());
        code_.u1(raw(opcode));
        using enum OperandFormat;
        switch (const OperandFormat format = infoOf(opcode).format) {
        case Increment: code_.put(words.number(), width); [[fallthrough]];
        case Byte:
        case ArrayType:
        case Local: code_.put(words.number(), width); break;
        case Short: code_.u2(words.number()); break;
        case NarrowConstant: code_.u1(constantOperand(opcode, words)); break;
        case Constant: code_.u2(constantOperand(opcode, words)); break;
        case InterfaceCall: {
            const u32 slots = MethodDescriptor(words.back()).argumentSlots();
            code_.u2(pool_.member(words, true)).u1(slots + 1).u1(0);
            break;
        }
        case DynamicCall: code_.u2(pool_.dynamic(ConstantTag::InvokeDynamic, words)).u2(0); break;
        case MultiArray: code_.u2(pool_.className(words[0])).u1(std::stoi(words[1])); break;
        case Branch: code_.u2(offset()); break;
        case WideBranch: code_.u4(offset()); break;
        case TableSwitch:
        case LookupSwitch: {
            const i64 low = format == TableSwitch ? words.number() : 0;
            code_.resize(alignUp(code_.size(), 4));
            code_.u4(offset());
            format == TableSwitch ? code_.u4(low).u4(low + words.size() - 1) : code_.u4(words.size() / 2);
            while (!words.empty())
                (format == TableSwitch ? code_ : code_.u4(words.number())).u4(offset());
            break;
        }
        default: break;
        }
    }

    PoolWriter& pool_;
    Output limits_ = Output().u2(12).u2(12);
    Output code_;
    std::vector<Output> handlers_;
    std::vector<Output> frames_;
    size_t afterFrame_ = 0;
    std::map<std::string, size_t> labels_;
    bool knowsLabels_ = false;
};

class ClassWriter {
public:
    explicit ClassWriter(Words words)
    {
        const u16 flags = words.flags();
        result_.name = words.next();
        header_.u2((flags & AccessFlags::Interface) != 0 ? flags : flags | AccessFlags::Super)
            .u2(pool_.className(result_.name));
        header_.u2(pool_.className(words.skip("extends") ? words.next() : "java/lang/Object"));
        words.skip("implements");
        header_.u2(words.size());
        for (const std::string& name : words)
            header_.u2(pool_.className(name));
    }

    void statement(Words words)
    {
        if (words.skip("version")) {
            version_ = words.number();
        } else if (words.skip("expect")) {
            for (const std::string& word : words)
                result_.expectation += (result_.expectation.empty() ? "" : " ") + word;
        } else if (words.skip("field")) {
            Output field = member(words);
            std::vector<Output> attributes;
            if (!words.empty())
                attributes.push_back(pool_.attribute("ConstantValue", Output().u2(pool_.constant(words))));
            fields_.push_back(field.table(attributes));
        } else if (words.skip("method")) {
            methods_.push_back({member(words), {}});
        } else if (words.skip("attribute")) {
            const std::string name = words.next();
            Output body;
            while (!words.empty())
                body.u2(pool_.constant(words));
            attributes_.push_back(pool_.attribute(name, body));
        } else {
            methods_.at(methods_.size() - 1).second.push_back(words);
        }
    }

    AssembledClass finish()
    {
        std::vector<Output> methods;
        for (auto& [head, statements] : methods_)
            methods.push_back(statements.empty() ? head.u2(0) : head.table({CodeWriter(pool_).write(statements)}));
        if (!pool_.bootstraps.empty())
            attributes_.push_back(pool_.attribute("BootstrapMethods", Output().table(pool_.bootstraps)));
        result_.bytes = Output()
                            .u4(0xCAFEBABE)
                            .u4(version_)
                            .add(pool_.bytes())
                            .add(header_)
                            .table(fields_)
                            .table(methods)
                            .table(attributes_);
        return result_;
    }

private:
    Output member(Words& words)
    {
        return Output().u2(words.flags()).u2(pool_.utf8(words.next())).u2(pool_.utf8(words.next()));
    }

    AssembledClass result_;
    PoolWriter pool_;
    i64 version_ = version::java17;
    Output header_;
    std::vector<Output> fields_;
    std::vector<std::pair<Output, std::vector<Words>>> methods_;
    std::vector<Output> attributes_;
};

std::vector<Words> statementsOf(const std::string& text)
{
    std::vector<Words> statements;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        bool startsStatement = true;
        for (std::string word; words >> word && word != "//";) {
            if (startsStatement)
                statements.emplace_back();
            startsStatement = word.ends_with(',');
            statements.back().push_back(word.substr(0, word.size() - (startsStatement ? 1 : 0)));
        }
    }
    return statements;
}

} // namespace

std::vector<AssembledClass> assemble(const std::string& text)
{
    std::vector<ClassWriter> writers;
    for (Words& words : statementsOf(text)) {
        if (words.skip("class"))
            writers.emplace_back(words);
        else
            writers.at(writers.size() - 1).statement(words);
    }
    std::vector<AssembledClass> classes;
    for (ClassWriter& writer : writers)
        classes.push_back(writer.finish());
    return classes;
}

std::vector<AssembledClass> assembleFile(const std::string& name)
{
    std::ifstream file(GLASSVM_SOURCE_DIR "/tests/classfile/assembled/" + name + ".txt");
    if (!file)
        throw std::invalid_argument("no such assembly file: " + name);
    return assemble({std::istreambuf_iterator<char>(file), {}});
}

} // namespace glass::test
