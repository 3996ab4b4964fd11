// glassvm inspect: the structure of class files, as an outline or as one line of JSON for each.
#include "Commands.h"
#include "classfile/Disassembler.h"
#include "classfile/Structure.h"
#include "session/ClassPath.h"
#include "session/TextFile.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace glass {

namespace {

constexpr std::string_view flawNames[] = {"",           "truncated",     "unknown tag", "bad index",     "bad text",
                                          "bad opcode", "surplus bytes", "too deep",    "too many items"};
constexpr size_t bufferSize = 64 * KiB;

class Printer {
public:
    explicit Printer(bool json) : json_(json) {}

    // Returns whether the VM's parser finds no fault in it.
    bool print(const std::string& origin, std::vector<u8> bytes)
    {
        const Structure structure(std::move(bytes));
        if (json_)
            printJson(origin, structure);
        else
            printOutline(origin, structure);
        flush(0);
        const std::optional<Refusal>& refusal = structure.refusal();
        if (refusal)
            printError(fmt::format("{}: {} at offset {} (0x{:X}): {}", printable(origin), refusal->error,
                                   refusal->offset, refusal->offset, printable(refusal->message)));
        return !refusal;
    }

private:
    void flush(size_t above = bufferSize)
    {
        if (out_.size() <= above)
            return;
        if (std::fwrite(out_.data(), 1, out_.size(), stdout) != out_.size())
            throw InputError("cannot write to standard output");
        out_.clear();
    }

    // A constant or a flat record takes one line, unless something in it is wrong.
    static bool fitsOneLine(const Structure& structure, ItemId id)
    {
        const Item& item = structure[id];
        return id != 0 && (item.form == Form::Constant || item.form == Form::Record) &&
               std::all_of(&item + 1, &item + (item.end - id),
                           [](const Item& part) { return part.isLeaf() && part.flaw == Item::Flaw::None; });
    }

    void printOutline(const std::string& origin, const Structure& structure)
    {
        fmt::format_to(std::back_inserter(out_), "{}: {} bytes\n", printable(origin), structure.bytes().size());
        for (ItemId id = 0; id < structure.items().size();
             id = fitsOneLine(structure, id) ? structure[id].end : id + 1) {
            const Item& item = structure[id];
            for (int shift = item.offset >> 24 ? 28 : 20; shift >= 0; shift -= 4)
                out_ += "0123456789ABCDEF"[item.offset >> shift & 15];
            out_.append(2 + 2 * size_t{item.depth}, ' ');
            out_ += structure.name(id);
            printWords(item.form == Form::Instruction ? ": " : " ", structure.value(id));
            printWords("  // ", item.form == Form::Member ? structure.decoded(id) : structure.meaning(id));
            printWords("  !! ", flawNames[raw(item.flaw)]);
            out_ += '\n';
            flush();
        }
        out_ += '\n';
    }

    void printWords(std::string_view before, std::string_view words)
    {
        if (!words.empty())
            out_.append(before).append(words);
    }

    void printField(std::string_view key, std::string_view text)
    {
        if (text.empty())
            return;
        if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; }))
            out_.append(key).append(1, '"').append(text).append(1, '"');
        else
            printWords(key, nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
    }

    void printJson(const std::string& origin, const Structure& structure)
    {
        printField(R"({"file":)", origin);
        if (const std::optional<Refusal>& refusal = structure.refusal()) {
            printField(R"(,"refusal":{"error":)", refusal->error);
            printField(R"(,"message":)", refusal->message);
            out_ += fmt::format(R"(,"offset":{}}})", refusal->offset);
        }
        out_ += R"(,"structure":)";
        printItem(structure, 0);
        out_ += "}\n";
    }

    void printItem(const Structure& structure, ItemId id)
    {
        const Item& item = structure[id];
        fmt::format_to(std::back_inserter(out_), R"({{"offset":{},"length":{})", item.offset, item.length);
        printField(R"(,"name":)", structure.name(id));
        printField(R"(,"value":)", structure.value(id));
        printField(R"(,"meaning":)", structure.meaning(id));
        printField(R"(,"decoded":)", structure.decoded(id));
        printField(R"(,"flaw":)", flawNames[raw(item.flaw)]);
        if (const ItemId target = structure.targetOf(id))
            fmt::format_to(std::back_inserter(out_), R"(,"target":{})", structure[target].offset);
        for (ItemId child = id + 1; child < item.end; child = structure[child].end) {
            out_ += child == id + 1 ? R"(,"items":[)" : ",";
            printItem(structure, child);
        }
        out_ += item.end > id + 1 ? "]}" : "}";
        flush();
    }

    bool json_;
    std::string out_;
};

} // namespace

int inspectCommand(const CommandLine& line)
{
    const std::string& path = line.session.program;
    Printer printer(line.json);
    bool isSound = true;
    if (hasExtension(path, ".class")) {
        isSound = printer.print(path, readClassFile(path));
    } else if (line.session.isJar || hasExtension(path, ".jar")) {
        const Jar jar(path);
        const std::vector<std::string> entries = classFilesIn(jar);
        if (entries.empty())
            throw InputError(path + " holds no class files");
        for (const std::string& entry : entries)
            isSound &= printer.print(entry, readClassFile(jar, entry));
    } else {
        throw UsageError(fmt::format("inspect takes a .class or .jar file, not '{}'", path));
    }
    return isSound ? 0 : raw(ExitStatus::CannotLoad);
}

} // namespace glass
