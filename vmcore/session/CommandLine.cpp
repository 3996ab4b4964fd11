#include "session/CommandLine.h"

#include "host/Paths.h"
#include "session/TextFile.h"
#include "session/Trace.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <ctime>

namespace glass {

namespace {

template <typename Value>
using Choices = std::initializer_list<std::pair<std::string_view, Value>>;

// Hands out arguments, and the values of options: --name VALUE or --name=VALUE.
class Arguments {
public:
    explicit Arguments(std::span<const std::string> words) : words_(words) {}

    bool atOption() const { return !words_.empty() && words_.front().starts_with('-'); }
    std::span<const std::string> rest() const { return words_; }

    const std::string& takeOption()
    {
        option_ = take();
        attached_.reset();
        if (const size_t equals = option_.find('='); option_.starts_with("--") && equals != std::string::npos) {
            attached_ = option_.substr(equals + 1);
            option_.resize(equals);
        }
        return option_;
    }

    std::string value()
    {
        std::string value = attached_ ? *attached_ : words_.empty() ? "" : take();
        if (value.empty())
            throw UsageError(option_ + " needs a value");
        return value;
    }

    [[noreturn]] void refuse(std::string_view value, std::string_view wanted) const
    {
        throw UsageError(fmt::format("{} takes {}, not '{}'", option_, wanted, value));
    }

    template <typename Number>
    Number number(std::string_view text, std::string_view wanted) const
    {
        Number number{};
        const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
        if (error != std::errc() || end != text.end())
            refuse(text, wanted);
        return number;
    }

    template <typename Value>
    Value choice(Choices<Value> choices)
    {
        std::vector<std::string_view> names;
        for (const auto& choice : choices)
            names.push_back(choice.first);
        const std::string name = oneOf(value(), names);
        return choices.begin()[std::ranges::find(names, name) - names.begin()].second;
    }

    std::string oneOf(std::string value, const std::vector<std::string_view>& names) const
    {
        if (std::ranges::find(names, value) != names.end())
            return value;
        std::string wanted;
        for (size_t index = 0; index < names.size(); ++index)
            wanted += fmt::format("{}{}", index == 0 ? "" : index + 1 < names.size() ? ", " : " or ", names[index]);
        refuse(value, wanted);
    }

private:
    const std::string& take()
    {
        const std::string& word = words_.front();
        words_ = words_.subspan(1);
        return word;
    }

    std::span<const std::string> words_;
    std::string option_;
    std::optional<std::string> attached_;
};

// 2024-03-01, or that with T09:30, T09:30:00 or T09:30:00.25 and perhaps Z or +08:00. With no offset it is UTC.
std::optional<i64> parseInstant(const std::string& text)
{
    std::tm fields{};
    const char* rest = strptime(text.c_str(), "%Y-%m-%d", &fields);
    i64 nanos = 0;
    if (rest && *rest == 'T') {
        rest = strptime(rest, "T%H:%M", &fields);
        if (rest && *rest == ':')
            rest = strptime(rest, ":%S", &fields);
        if (rest && *rest == '.')
            for (i64 unit = 100'000'000; *++rest >= '0' && *rest <= '9'; unit /= 10)
                nanos += (*rest - '0') * unit;
        if (rest && *rest != '\0')
            rest = strptime(rest, "%z", &fields);
    }
    const i64 offset = fields.tm_gmtoff;
    const int day = fields.tm_mday;
    const i64 seconds = timegm(&fields) - offset;
    // timegm turns 30 February into March.
    const bool isValid = rest && *rest == '\0' && fields.tm_mday == day && fields.tm_year >= 70 && fields.tm_year < 300;
    return isValid ? std::optional(seconds * 1'000'000'000 + nanos) : std::nullopt;
}

bool parseAssertions(std::string_view option, VmOptions& vm)
{
    const size_t colon = option.find(':');
    const std::string_view name = option.substr(0, colon);
    const bool enables = name.starts_with("-e");
    if (name == "-ea" || name == "-enableassertions" || name == "-da" || name == "-disableassertions")
        vm.assertions.emplace_back(colon == std::string::npos ? "" : option.substr(colon + 1), enables);
    else if (option == "-esa" || option == "-enablesystemassertions" || option == "-dsa" ||
             option == "-disablesystemassertions")
        vm.systemAssertions = enables;
    else
        return false;
    return true;
}

u64 parseStackSize(const std::string& option)
{
    constexpr u64 smallest = 64 * KiB;
    const u64 size = parseMemorySize(std::string_view(option).substr(4), option);
    if (size != 0 && (size < smallest || size > VmOptions::maxStackSize))
        throw UsageError(option + ": a thread's stack must be between 64k and 1g");
    return size == 0 ? VmOptions().stackSize : size;
}

bool parseJavaOption(const std::string& option, Arguments& arguments, SessionOptions& options)
{
    if (option == "-cp" || option == "-classpath" || option == "--class-path") {
        options.classPath = arguments.value();
        return true;
    }
    if (option.starts_with("-D")) {
        const size_t equals = std::min(option.find('='), option.size());
        if (equals == 2)
            throw UsageError(option + " needs a property's name, as in -Dname=value");
        options.vm.properties.emplace_back(option.substr(2, equals - 2),
                                           option.substr(std::min(equals + 1, option.size())));
    } else if (option == "--add-opens") {
        // java's launcher passes these to the class library in the same way.
        constexpr std::string_view prefix = "jdk.module.addopens.";
        const auto number = std::ranges::count_if(
            options.vm.properties, [&](const auto& property) { return property.first.starts_with(prefix); });
        const std::string opening = arguments.value();
        if (opening.find('=', opening.find('/')) == std::string::npos)
            arguments.refuse(opening, "MODULE/PACKAGE=TARGET, as in java.base/java.lang=ALL-UNNAMED");
        options.vm.properties.emplace_back(fmt::format("{}{}", prefix, number), opening);
    } else if (option.starts_with("-Xss")) {
        options.vm.stackSize = parseStackSize(option);
    } else if (option == "-verbose:class" || option == "-verbose") {
        options.verboseClass = true;
    } else if (option != "-Xint" /* which asks for what is always so */ && !parseAssertions(option, options.vm) &&
               !options.vm.heap.parse(option) && !options.gcLog.parse(option)) {
        return false;
    }
    options.vm.flags.push_back(option);
    return true;
}

bool parseOwnOption(const std::string& option, Arguments& arguments, SessionOptions& options)
{
    if (option == "--jdk") {
        options.jdk = arguments.value();
    } else if (option == "--encoding") {
        options.encoding = arguments.value();
        if (!isKnownEncoding(options.encoding))
            arguments.refuse(options.encoding, "the name of an encoding, such as UTF-8 or GBK");
    } else if (option == "--seed") {
        options.vm.seed = arguments.number<u64>(arguments.value(), "a whole number");
    } else if (option == "--max-steps") {
        options.maxSteps = arguments.number<Step>(arguments.value(), "a whole number");
    } else if (option == "--start-time") {
        const std::string text = arguments.value();
        options.startTime = parseInstant(text);
        if (!options.startTime)
            arguments.refuse(text, "a time between 1970 and 2199 such as 2025-09-01T08:30:00Z");
    } else if (option == "--jdk-objects") {
        options.vm.heap.useRuntimeSpace = arguments.choice<bool>({{"runtime", true}, {"eden", false}});
    } else if (option == "--allow-path") {
        options.allowedPaths.push_back(arguments.value());
    } else if (option == "--stress") {
        using enum StressKind;
        options.stress = arguments.choice<StressKind>({{"gc", Gc}, {"switch", Switch}, {"checkpoint", Checkpoint}});
    } else if (option == "--collector") {
        using enum Collector;
        options.vm.heap.collector = arguments.choice<Collector>(
            {{"serial", Serial}, {"mark-sweep", MarkSweep}, {"mark-compact", MarkCompact}, {"copying", Copying}});
    } else if (option == "--schedule") {
        arguments.oneOf(arguments.value(), {"preemptive"});
    } else if (option == "--memory-model") {
        arguments.oneOf(arguments.value(), {"sequential"});
    } else {
        return false;
    }
    return true;
}

void parseSessionOption(const std::string& option, Arguments& arguments, SessionOptions& options)
{
    if (parseJavaOption(option, arguments, options) || parseOwnOption(option, arguments, options))
        return;
    if (option == "--allow-native")
        throw UsageError("--allow-native is not supported: GlassVM cannot load native libraries");
    if (option.starts_with("-X"))
        throw UsageError(fmt::format("the VM option {} is not supported", option));
    throw UsageError(fmt::format("unknown option {}", option));
}

void parseSize(Arguments& arguments, CommandLine& line)
{
    constexpr std::string_view wanted = "a size from 640x360 to 8192x8192";
    const std::string text = arguments.value();
    const std::vector<std::string> sides = splitAt(text, 'x');
    if (sides.size() != 2)
        arguments.refuse(text, wanted);
    line.width = arguments.number<u32>(sides[0], wanted);
    line.height = arguments.number<u32>(sides[1], wanted);
    if (line.width < 640 || line.height < 360 || std::max(line.width, line.height) > 8192)
        arguments.refuse(text, wanted);
}

bool parseCommandOption(const std::string& option, Arguments& arguments, CommandLine& line)
{
    using enum Command;
    const auto is = [&](std::string_view name, std::initializer_list<Command> commands, std::string_view names) {
        if (option == name && std::ranges::find(commands, line.command) == commands.end())
            throw UsageError(fmt::format("{} is an option of {} only", name, names));
        return option == name;
    };
    if (is("-o", {Trace, Render}, "trace and render")) {
        line.output = arguments.value();
    } else if (is("--events", {Trace}, "trace")) {
        for (std::string& name : splitAt(arguments.value(), ','))
            line.events.push_back(arguments.oneOf(std::move(name), traceEventNames()));
    } else if (is("--scope", {Trace, Render, Window}, "trace, render and the window")) {
        line.scope = arguments.choice<Scope>({{"own", Scope::Own}, {"all", Scope::All}});
    } else if (is("--at", {State, Render}, "state and render")) {
        for (const std::string& step : splitAt(arguments.value(), ','))
            line.at.push_back(step == "end" ? endStep : arguments.number<Step>(step, "a step's number or end"));
    } else if (is("--page", {Render, Window}, "render and the window")) {
        line.page = arguments.oneOf(arguments.value(), {"execution", "heap", "classes", "classfile"});
    } else if (is("--json", {Inspect}, "inspect")) {
        line.json = true;
    } else if (is("--size", {Render, Window}, "render and the window")) {
        parseSize(arguments, line);
    } else if (is("--lang", {Render, Window}, "render and the window")) {
        line.language = arguments.oneOf(arguments.value(), {"en", "zh"});
    } else if (is("--theme", {Render, Window}, "render and the window")) {
        line.theme = arguments.oneOf(arguments.value(), {"light", "dark"});
    } else {
        return false;
    }
    return true;
}

std::optional<Command> commandNamed(std::string_view word)
{
    using enum Command;
    for (const auto& [name, command] : Choices<Command>{{"run", Run},
                                                        {"trace", Trace},
                                                        {"state", State},
                                                        {"render", Render},
                                                        {"inspect", Inspect},
                                                        {"help", Help}})
        if (word == name)
            return command;
    if (word == "explore" || word == "lessons")
        throw UsageError(fmt::format("the command {} is not supported", word));
    return {};
}

void requireComplete(const CommandLine& line)
{
    using enum Command;
    const auto require = [](bool holds, const char* message) {
        if (!holds)
            throw UsageError(message);
    };
    const Command command = line.command;
    require(command != Inspect || (!line.session.program.empty() && line.session.vm.arguments.empty()),
            "inspect takes one .class or .jar file, after its options");
    require(command == Window || !line.session.program.empty(),
            "no program was given: name a .java, .class or .jar file, or a main class");
    require(command != Trace || !line.output.empty(), "trace needs -o FILE");
    require(command != State || !line.at.empty(), "state needs --at STEP");
    require(command != Render || line.at.size() == 1, "render needs --at with one step");
    require(command != Render || !line.page.empty(), "render needs --page PAGE");
    require(command != Render || !line.output.empty(), "render needs -o FILE");
    require(command == Run || command == Trace || !line.session.stress, "--stress is an option of run and trace only");
}

// The heap and its log report a bad value as any bad input.
template <typename Parse>
void parseForUsage(const SessionOptions& options, Parse parse)
{
    try {
        parse();
        [[maybe_unused]] const HeapSizes consistent(options.vm.heap);
    } catch (const InputError& error) {
        throw UsageError(error.what());
    }
}

} // namespace

CommandLine parseCommandLine(std::span<const std::string> words)
{
    CommandLine line;
    if (const auto command = words.empty() ? std::nullopt : commandNamed(words.front())) {
        line.command = *command;
        words = words.subspan(1);
    }
    SessionOptions& session = line.session;
    Arguments arguments(words);
    parseForUsage(session, [&] {
        while (arguments.atOption() && line.command != Command::Help && line.command != Command::Version) {
            const std::string option = arguments.takeOption();
            if (option == "--help" || option == "-help" || option == "-h")
                line.command = Command::Help;
            else if (option == "--version" || option == "-version")
                line.command = Command::Version;
            else if (option == "-jar")
                session.isJar = true;
            else if (!parseCommandOption(option, arguments, line))
                parseSessionOption(option, arguments, session);
        }
    });
    if (line.command == Command::Help || line.command == Command::Version)
        return line;

    if (const auto rest = arguments.rest(); !rest.empty()) {
        session.program = rest.front();
        session.vm.arguments.assign(rest.begin() + 1, rest.end());
    }
    requireComplete(line);
    return line;
}

void parseOptions(std::span<const std::string> words, SessionOptions& options)
{
    Arguments arguments(words);
    parseForUsage(options, [&] {
        while (arguments.atOption())
            parseSessionOption(std::string(arguments.takeOption()), arguments, options);
        if (!arguments.rest().empty())
            throw UsageError(fmt::format("'{}' is not an option", arguments.rest().front()));
    });
}

} // namespace glass
