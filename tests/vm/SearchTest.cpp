// Each search of the timeline, against what single-stepping through the whole run sees.
#include "Opened.h"
#include "base/Random.h"
#include "classfile/Instruction.h"

#include <QTest>

using namespace glass;
using namespace glass::test;

namespace {

const std::vector<std::string> smallHeap{"-Xmn1m", "-XX:MaxTenuringThreshold=1"};

u32 lineOf(const char* word)
{
    const QByteArray source = fixture("Searched.java");
    return static_cast<u32>(source.left(source.indexOf(QByteArray("// ") + word + '\n')).count('\n')) + 1;
}

// A visible step, and the events between the one before and it.
struct Seen {
    Step step;
    ThreadId thread;
    u32 depth;
    std::string method;
    u16 pc;
    u32 line;
    bool startsLine;
    std::string storedField;
    std::vector<std::string> events;
};

// Words each event: "new Searched$Box", "moved 7".
struct Diarist : StepWitness {
    std::vector<std::string> events;

    void observe(const Vm& vm, const Event& event) override
    {
        const auto number = [](auto id) { return std::to_string(raw(id)); };
        if (const auto* made = std::get_if<ObjectAllocated>(&event)) {
            events.push_back("new " + vm.type(made->type).name + " " + number(made->object) + ".");
        } else if (const auto* moved = std::get_if<ObjectMoved>(&event)) {
            events.push_back("moved " + number(moved->object) + ".");
            if (moved->to == SpaceKind::Old && moved->from != SpaceKind::Old)
                events.back() += " promoted";
        } else if (const auto* freed = std::get_if<ObjectFreed>(&event)) {
            events.push_back("freed " + number(freed->object) + ".");
        } else if (const auto* thrown = std::get_if<ExceptionThrown>(&event)) {
            events.push_back("threw " + vm.type(thrown->type).name);
        } else if (const auto* phase = std::get_if<ClassPhaseEnded>(&event)) {
            if (phase->phase != ClassPhase::Resolve)
                events.push_back("phase " + number(phase->phase) + vm.type(phase->type).name + ".");
        } else if (const auto* boundary = std::get_if<CollectionBoundary>(&event)) {
            if (boundary->phase == CollectionBoundary::Phase::End)
                events.emplace_back("collected");
        } else if (!std::holds_alternative<InstructionBegun>(event) &&
                   !std::holds_alternative<CollectorWorked>(event) && !std::holds_alternative<LoaderConsulted>(event)) {
            events.emplace_back("other");
        }
    }
};

Seen look(Timeline& timeline)
{
    Seen seen{.step = timeline.now()};
    if (const auto last = timeline.lastStep())
        seen.events = static_cast<const Diarist&>(*last->witness).events;
    if (timeline.standing().hasEnded())
        return seen;
    const Thread& thread = timeline.vm().thread();
    const Method& method = *thread.stack.top().method;
    seen.thread = thread.id;
    seen.depth = thread.stack.depth();
    seen.method = method.name;
    seen.pc = thread.stack.top().pc;
    seen.line = *method.info->lineAt(seen.pc);
    seen.startsLine = std::ranges::count(method.info->lineNumbers(), seen.pc, &LineNumber::startPc) > 0;
    const Instruction instruction = decodeAt(method.info->code.bytes, seen.pc);
    if (instruction.general == Opcode::putfield || instruction.general == Opcode::putstatic)
        seen.storedField = method.owner->file->pool.memberRef(instruction.index).name;
    return seen;
}

using Count = std::function<u64(const Seen&)>;

Count eventsLike(const std::string& text)
{
    return [text](const Seen& seen) {
        return std::ranges::count_if(seen.events,
                                     [&](const std::string& event) { return event.find(text) != event.npos; });
    };
}

LocalPlace local(const Timeline& timeline, std::string_view name)
{
    const FrameView frame = inspectThread(timeline.vm(), timeline.vm().schedule.current).frames.front();
    const auto found =
        std::ranges::find_if(frame.locals, [&](const LocalView& view) { return view.inScope && view.name == name; });
    check(found != frame.locals.end(), "the variable is in scope");
    return {timeline.vm().schedule.current, frame.depth, found->slot};
}

ValueView valueAt(const Timeline& timeline, const ValuePlace& place)
{
    if (const auto* variable = std::get_if<LocalPlace>(&place))
        return inspectFrame(timeline.vm(), variable->thread, variable->depth).locals.at(variable->slot).value;
    const auto& operand = std::get<OperandPlace>(place);
    return inspectFrame(timeline.vm(), operand.thread, operand.depth).stack.at(operand.position);
}

ClassId classNamed(const Vm& vm, std::string_view name)
{
    return std::ranges::find_if(vm.classes,
                                [&](const ClassState& state) { return state.type && state.type->name == name; })
        ->type->id;
}

QString wordsFor(const std::optional<Write>& write)
{
    constexpr const char* kinds[] = {"copied", "constant", "computed", "allocated", "initial", "caught", "native"};
    return write ? QString("%1 %2 %3").arg(kinds[raw(write->kind)], write->mnemonic.c_str()).arg(write->position.line)
                 : "none";
}

QString wordsFor(const char* start, const char* line)
{
    return QString("%1 %2").arg(start).arg(lineOf(line));
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

    std::vector<Seen> run_;
    std::optional<Opened> opened_; // another machine, which has never been single-stepped
    Random random_{6};

    Timeline& timeline() { return opened_->timeline; }

    // Where a search from `run_[from]` must end, given which steps are hits.
    Step expected(size_t from, Direction direction, const std::function<bool(size_t)>& isHit) const
    {
        const size_t stride = direction == Direction::Forward ? 1 : -1;
        for (size_t index = from + stride; index < run_.size(); index += stride)
            if (isHit(index))
                return run_[index].step;
        return direction == Direction::Forward ? run_.back().step : run_[from].step;
    }

    size_t goAnywhere()
    {
        const size_t index = random_.below(run_.size() - 1);
        timeline().seek(run_[index].step);
        return index;
    }

    void goToLine(const char* word)
    {
        timeline().restart();
        QVERIFY(timeline().runTo(AtLine{"Searched.java", lineOf(word)}, Direction::Forward));
    }

    ObjectId firstBox() const
    {
        for (const Seen& seen : run_)
            for (const std::string& event : seen.events)
                if (event.starts_with("new Searched$Box"))
                    return ObjectId(std::stoul(event.substr(event.rfind(' '))));
        return ObjectId::None;
    }

    std::vector<std::pair<Trigger, Count>> triggers() const
    {
        const std::string box = std::to_string(raw(firstBox())) + ".";
        const auto doomed = ObjectId(raw(firstBox()) + 2);
        const u32 line = lineOf("bump");
        return {
            {AtLine{"Searched.java", line}, [line](const Seen& seen) { return seen.line == line && seen.startsLine; }},
            {AtInstruction{"Searched", "depth", "int", 1},
             [](const Seen& seen) { return seen.method == "depth" && seen.pc == 1; }},
            {OnFieldWrite{"Box", "next"}, [](const Seen& seen) { return seen.storedField == "next"; }},
            {OnFieldWrite{"Searched", "counter"}, [](const Seen& seen) { return seen.storedField == "counter"; }},
            {OnAllocation{"Searched$Box"}, eventsLike("new Searched$Box")},
            {OnClassPhase{"Late", ClassPhase::Initialize}, eventsLike("phase 4Searched$Late.")},
            {OnException{"java.lang.RuntimeException"}, eventsLike("threw")},
            {OnObjectFate{firstBox()}, eventsLike("moved " + box)},
            {OnObjectFate{doomed, false, true}, eventsLike("freed " + std::to_string(raw(doomed)) + ".")},
        };
    }

private slots:
    void initTestCase()
    {
        useTestCache();
        Opened stepped(
            fixture("Searched.java"), smallHeap,
            {.witnessed = EventTypes::all(), .makeWitness = [](const Vm&) { return std::make_unique<Diarist>(); }});
        for (run_.push_back(look(stepped.timeline)); !stepped.timeline.standing().hasEnded();
             run_.push_back(look(stepped.timeline)))
            stepped.timeline.step();
        QCOMPARE(stepped.console(), "first\nsecond\n");
        opened_.emplace(fixture("Searched.java"), smallHeap);
    }

    void steps()
    {
        const auto isOfFrames = [](const std::string& event) {
            return !event.starts_with("moved") && !event.starts_with("freed");
        };
        for (int round = 0; round < 400; ++round) {
            const size_t from = goAnywhere();
            const Seen& here = run_[from];
            const Stepping stepping{Direction(random_.below(2)), Grain(random_.below(3)), Reach(random_.below(3))};
            // What happens as another thread starts or ends, and over an event, is tested by example.
            if ((stepping.reach != Reach::Into && here.thread != ThreadId::Main) ||
                (stepping.grain == Grain::Event && stepping.reach == Reach::Over))
                continue;
            const auto isHit = [&](size_t index) {
                const Seen& seen = run_[index];
                const bool isBelow = seen.thread == here.thread && seen.depth < here.depth;
                const bool isInReach =
                    stepping.reach == Reach::Into || (seen.thread == here.thread && seen.depth <= here.depth);
                if (stepping.reach == Reach::Out)
                    return isBelow;
                if (stepping.grain == Grain::Event)
                    return index == 0 || std::ranges::any_of(seen.events, isOfFrames);
                return stepping.grain == Grain::Line ? isBelow || (isInReach && seen.startsLine) : isInReach;
            };
            timeline().step(stepping);
            QVERIFY2(timeline().now() == expected(from, stepping.direction, isHit),
                     qPrintable(QString("from %1 to %2, not %3, by %4%5%6")
                                    .arg(here.step)
                                    .arg(timeline().now())
                                    .arg(expected(from, stepping.direction, isHit))
                                    .arg(raw(stepping.direction))
                                    .arg(raw(stepping.grain))
                                    .arg(raw(stepping.reach))));
        }
    }

    void stepsOverTheEventsOfACall()
    {
        timeline().restart();
        timeline().runTo(AtInstruction{"Searched", "depth", "int", 0}, Direction::Forward);
        const u32 depth = opened_->depth();
        timeline().step({Direction::Forward, Grain::Event, Reach::Over});
        QCOMPARE(opened_->depth(), depth);
        QCOMPARE(timeline().lastStep()->view.outcome, StepView::Outcome::Returned);
        timeline().step({Direction::Backward, Grain::Event, Reach::Over});
        QCOMPARE(opened_->depth(), depth);
        QCOMPARE(opened_->frame().pc, 0);
    }

    void runsToGoals()
    {
        const std::pair<Goal, const char*> goals[] = {{Goal::Allocation, "new "},
                                                      {Goal::Collection, "collected"},
                                                      {Goal::Promotion, "promoted"},
                                                      {Goal::ClassLoad, "phase 0"},
                                                      {Goal::Exception, "threw"}};
        for (const auto& [goal, text] : goals) {
            const Count count = eventsLike(text);
            QVERIFY2(std::ranges::any_of(run_, count), text);
            // The main class is loaded before the first step.
            const auto isHit = [&](size_t index) {
                return count(run_[index]) > 0 || (index == 0 && goal == Goal::ClassLoad);
            };
            for (int round = 0; round < 16; ++round) {
                const size_t from = goAnywhere();
                timeline().runTo(goal, Direction(round % 2));
                QCOMPARE(timeline().now(), expected(from, Direction(round % 2), isHit));
            }
        }
    }

    void continuesToBreakpoints()
    {
        const auto all = triggers();
        for (const auto& [trigger, count] : all)
            QVERIFY2(std::ranges::any_of(run_, count), qPrintable(QString::number(trigger.index())));
        for (size_t round = 0; round < 5 * all.size(); ++round) {
            std::vector<Breakpoint> breakpoints;
            std::vector<std::vector<u64>> totals; // of each, up to each step
            std::vector<bool> stops(run_.size());
            for (const size_t choice : {round % all.size(), static_cast<size_t>(random_.below(all.size()))}) {
                const auto kind = Breakpoint::Count(random_.below(3));
                const u64 n = 1 + random_.below(3);
                breakpoints.push_back({all[choice].first, true, kind, n});
                totals.emplace_back();
                for (u64 total = 0; const Seen& seen : run_) {
                    for (u64 hits = all[choice].second(seen); hits > 0; --hits) {
                        const bool isChosen[] = {++total >= n, total == n, total % n == 0};
                        stops[totals.back().size()] = stops[totals.back().size()] || isChosen[raw(kind)];
                    }
                    totals.back().push_back(total);
                }
            }
            // One in the JDK, never hit, makes the search watch everything. That must change nothing.
            if (round % 5 == 0)
                breakpoints.push_back({AtLine{"java/util/Stack.java", 1}});
            timeline().setBreakpoints(breakpoints);

            for (const Direction direction : {Direction::Forward, Direction::Backward, Direction::Backward}) {
                const size_t from = goAnywhere();
                const std::optional<size_t> stopper = timeline().runToBreakpoint(direction);
                const bool isBackward = direction == Direction::Backward;
                const Step step =
                    expected(from, direction, [&](size_t index) { return stops[index] || (isBackward && index == 0); });
                QCOMPARE(timeline().now(), step);
                const size_t index = std::ranges::find(run_, step, &Seen::step) - run_.begin();
                QCOMPARE(stopper.has_value(), stops[index]);
                const auto counts = timeline().hitCounts();
                QCOMPARE(timeline().now(), step);
                QCOMPARE(counts[0].value_or(999), totals[0][index]);
                QCOMPARE(counts[1].value_or(999), totals[1][index]);
            }
        }
        timeline().setBreakpoints({});
    }

    void stopsInTheJdk()
    {
        goToLine("listed");
        QVERIFY(timeline().runTo(OnFieldWrite{"java.util.ArrayList", "size"}, Direction::Forward));
        QCOMPARE(opened_->frame().method->name, "add");
        QVERIFY(timeline().runTo(AtInstruction{"java.lang.Integer", "parseInt", "String", 0}, Direction::Backward));
        QCOMPARE(opened_->frame().method->name, "parseInt");
    }

    void countsMoreHitsThanItRemembers()
    {
        Opened opened(
            "class Loop { static int n; public static void main(String[] a) {\nwhile (n < 200_000)\nn++;\n} }");
        opened.timeline.setBreakpoints({{AtLine{"Program.java", 3}, true, Breakpoint::Count::Every, 70'001}});
        for (const auto& [direction, hits] :
             {std::pair(Direction::Forward, 70'001U), {Direction::Forward, 140'002U}, {Direction::Backward, 70'001U}}) {
            QVERIFY(opened.timeline.runToBreakpoint(direction));
            const Vm& vm = opened.timeline.vm();
            QCOMPARE(vm.getStatic(*opened.frame().method->owner->findField("n")).slot.as<u32>(), hits - 1);
            QCOMPARE(opened.timeline.hitCounts()[0].value_or(0), hits);
        }
    }

    // The writer of a slot is the last step after which it has held its value without a break, or a later one that
    // wrote the same again; and its source held that value too.
    void findsTheWriterOfEverySlot()
    {
        int checked = 0;
        for (int round = 0; round < 120; ++round) {
            const size_t from = goAnywhere();
            const std::vector<FrameView> frames = inspectThread(timeline().vm(), run_[from].thread).frames;
            const FrameView& frame = frames[random_.below(frames.size())];
            const auto pick = static_cast<u16>(random_.below(frame.locals.size() + frame.stack.size()));
            const ValuePlace place =
                pick < frame.stack.size()
                    ? ValuePlace(OperandPlace{run_[from].thread, frame.depth, pick})
                    : LocalPlace{run_[from].thread, frame.depth, static_cast<u16>(pick - frame.stack.size())};
            const ValueView value = valueAt(timeline(), place);
            if (!value.isSet() || !frame.method.own)
                continue;
            const std::optional<Write> write = timeline().goToWriter(place);
            QVERIFY(write && write->step < run_[from].step && timeline().now() > write->step);
            const auto holdsIt = [&](const ValuePlace& where) {
                const ValueView held = valueAt(timeline(), where);
                return held.bits == value.bits && held.object.id == value.object.id;
            };
            QVERIFY2(holdsIt(place), qPrintable(wordsFor(write)));
            if (write->source && write->source->index() < 2) {
                timeline().seek(write->sourceStep);
                QVERIFY2(holdsIt(*write->source), qPrintable(wordsFor(write)));
            }
            ++checked;
        }
        QVERIFY(checked > 60);
    }

    void findsTheWriterOfAField()
    {
        for (int round = 0; round < 20; ++round) {
            const size_t from = goAnywhere();
            const Step step =
                expected(from, Direction::Backward, [&](size_t index) { return run_[index].storedField == "counter"; });
            const auto write = timeline().goToWriter(StaticPlace{classNamed(timeline().vm(), "Searched"), "counter"});
            QVERIFY(write);
            if (step == run_[from].step)
                QCOMPARE(write->kind, Write::Kind::Initial);
            else
                QCOMPARE(write->step, step);
        }
    }

    void followsValuesToTheirOrigins()
    {
        goToLine("second");
        const Step end = timeline().now();
        const auto writer = [&](const ValuePlace& place) {
            const std::optional<Write> write = timeline().goToWriter(place);
            timeline().seek(end);
            return wordsFor(write);
        };
        const auto origin = [&](const ValuePlace& place) {
            const std::vector<Write> writes = timeline().goToOrigin(place);
            timeline().seek(end);
            return wordsFor(writes.empty() ? std::nullopt : std::optional(writes.back()));
        };
        const ObjectId to = valueAt(timeline(), local(timeline(), "to")).object.id;
        QCOMPARE(writer(ElementPlace{to, 0}), wordsFor("initial newarray", "zeros"));
        QCOMPARE(writer(ElementPlace{to, 1}), wordsFor("copied invokestatic", "copy"));
        QCOMPARE(writer(ElementPlace{to, 2}), wordsFor("copied iastore", "same"));
        QCOMPARE(writer(ElementPlace{to, 4}), "none");
        QCOMPARE(origin(ElementPlace{to, 2}), wordsFor("constant iconst_4", "constants"));
        QCOMPARE(origin(local(timeline(), "got")), wordsFor("allocated new", "listed"));
        QCOMPARE(origin(local(timeline(), "weight")), wordsFor("computed ladd", "sum"));
        QCOMPARE(origin(local(timeline(), "e")), wordsFor("allocated new", "thrown"));
        QCOMPARE(origin(local(timeline(), "level")), "constant bipush 8");
        QCOMPARE(writer(StaticPlace{classNamed(timeline().vm(), "Searched$Late"), "level"}),
                 wordsFor("copied putstatic", "late"));
        QCOMPARE(writer(FieldPlace{firstBox(), "nothing"}), "none");

        // Link by link, the JDK's part is passed over.
        std::optional<Write> write = timeline().goToWriter(local(timeline(), "got"));
        write = timeline().goToSource(*write);
        QCOMPARE(wordsFor(write), wordsFor("copied invokeinterface", "listed"));
    }

    void findsBirthsAndOutput()
    {
        for (int round = 0; round < 12; ++round) {
            const auto object = ObjectId(raw(firstBox()) + random_.below(140));
            const Count births = eventsLike(" " + std::to_string(raw(object)) + ".");
            goAnywhere();
            timeline().run();
            QVERIFY(timeline().goToBirth(object));
            QCOMPARE(timeline().now(), std::ranges::find_if(run_, births)->step);
        }
        QVERIFY(!timeline().goToBirth(ObjectId(libraryObjectBit | 1)));
        QVERIFY(timeline().goToOutput(6));
        QCOMPARE(timeline().lastStep()->view.start.frame.source.line, lineOf("second"));
        QVERIFY(timeline().goToOutput(5));
        QCOMPARE(timeline().lastStep()->view.start.frame.source.line, lineOf("first"));
        QVERIFY(!timeline().goToOutput(13));
    }

    void listsEventsByPages()
    {
        timeline().run();
        const size_t from = goAnywhere();
        const std::vector<EventRow> all = timeline().events({.from = {run_.front().step}, .limit = 100'000}).rows;
        size_t count = 0;
        for (const Seen& seen : run_)
            count += seen.events.size();
        QCOMPARE(all.size(), count);

        const auto read = [&](const EventFilter& filter, Direction direction) {
            std::vector<EventRow> rows;
            const bool isForward = direction == Direction::Forward;
            for (EventPage page{.next = {isForward ? 0 : endStep}}; !page.isLast;) {
                page = timeline().events({filter, page.next, direction, 37});
                rows.insert(isForward ? rows.end() : rows.begin(), page.rows.begin(), page.rows.end());
            }
            std::erase_if(rows, [&](const EventRow& row) { return row.at.step < run_.front().step; });
            return rows;
        };
        QVERIFY(read({}, Direction::Forward) == all);
        QVERIFY(read({}, Direction::Backward) == all);
        const std::vector<EventRow> boxes = read({1U << raw(EventKind::Allocation), "bOX#"}, Direction::Backward);
        QCOMPARE(boxes.size(), 71U);
        QCOMPARE(boxes[0].method + " " + boxes[0].thread, "Searched.main main");
        QCOMPARE(boxes[0].line, lineOf("box"));
        QCOMPARE(timeline().now(), run_[from].step);
    }

    void drawsTheRun()
    {
        timeline().run();
        const std::vector<Mark>& switches = timeline().marks().of(MarkKind::ThreadSwitch);
        size_t changes = 0;
        for (size_t index = 1; index + 1 < run_.size(); ++index)
            changes += run_[index].thread != run_[index - 1].thread;
        QVERIFY(changes > 4 && switches.size() >= changes);
        QCOMPARE(switches.front().name, "Thread-0");

        const auto deepest = std::ranges::max_element(run_, {}, &Seen::depth);
        const std::vector<Sample> samples = timeline().survey(deepest->step - 50, deepest->step + 50, 200);
        QCOMPARE(samples.size(), 101U);
        QCOMPARE(samples[50].depth, 5U);
        const std::vector<Sample> profile = timeline().profile().samples();
        QVERIFY(profile.size() > 10 && profile.size() <= Profile::limit);
        for (int round = 0; round < 20; ++round) {
            const Sample& sample = profile[random_.below(profile.size())];
            timeline().seek(sample.step);
            QVERIFY(sampleOf(timeline().vm()) == sample);
        }
    }

    void searchesReportProgressAndCanBeCancelled()
    {
        Timeline* searching = nullptr;
        Progress last;
        const auto cancelHalfWay = [&](const Progress& progress) {
            if (searching && progress.isSearch && progress.done > progress.total / 4 && progress.total > 0) {
                last = progress;
                searching->cancel();
            }
        };
        Opened opened(
            "class Spin { static int unset; public static void main(String[] a) { for (int i = 0; ; i++) { } } }", {},
            {.onSearch = cancelHalfWay});
        Timeline& spin = opened.timeline;
        spin.seek(2'000'000);
        spin.setBreakpoints({{AtLine{"Program.java", 9}}});
        searching = &spin;
        const std::function<bool()> searches[] = {
            [&] { return spin.runToBreakpoint(Direction::Backward).has_value(); },
            [&] { return spin.runTo(Goal::Exception, Direction::Backward); },
            [&] { return spin.goToWriter(local(spin, "a")).has_value(); },
            [&] { return spin.events({.filter = {.text = "absent"}}).isLast; },
        };
        for (const auto& search : searches) {
            last = {};
            QVERIFY(!search());
            QVERIFY(last.done > 0 && last.done <= last.total);
            QCOMPARE(spin.now(), 2'000'000U);
            spin.resume();
        }
    }

    void otherInputStartsANewFuture()
    {
        Opened opened(fixture("Worldly.java"), {"-Xmn1m"});
        const auto runWith = [&](const char* input) {
            opened.terminal().supplyInput(input);
            opened.terminal().endInput();
            opened.timeline.runToBreakpoint(Direction::Forward);
        };
        opened.timeline.run();
        QCOMPARE(opened.timeline.standing().kind, Standing::Kind::WaitingForInput);
        runWith("a\n");
        QCOMPARE(opened.console(), "a\n1\n0\ntrue\n24\n");
        QVERIFY(!opened.timeline.hasInputAhead());

        QVERIFY(opened.timeline.goToOutput(0));
        opened.timeline.step({Direction::Backward, Grain::Line, Reach::Over});
        QCOMPARE(opened.console(), "");
        QVERIFY(opened.timeline.hasInputAhead());
        opened.timeline.forgetFuture();
        QVERIFY(!opened.timeline.hasInputAhead());
        runWith("b\n");
        QCOMPARE(opened.console(), "b\n0\n1\ntrue\n24\n");
    }

    void aRequestedCollectionIsNoHit()
    {
        Opened opened(fixture("Searched.java"));
        opened.timeline.setBreakpoints({{AtLine{"Searched.java", lineOf("box")}}});
        opened.timeline.runToBreakpoint(Direction::Forward);
        QCOMPARE(opened.timeline.hitCounts()[0].value_or(0), 1U);
        opened.timeline.collect(CollectionKind::Young);
        QCOMPARE(opened.timeline.hitCounts()[0].value_or(0), 1U);
        opened.timeline.run();
        QCOMPARE(opened.timeline.hitCounts()[0].value_or(0), 70U);
    }

    void theLogIsOnTheConsoleAndRewinds()
    {
        Opened opened(fixture("Busy.java"), {"-Xmn1m", "-verbose:gc", "-verbose:class"});
        const std::string atStart = opened.console();
        QVERIFY(atStart.find("java.lang.Object source") != atStart.npos && atStart.find("Pause") == atStart.npos);
        opened.timeline.run();
        const std::string atEnd = opened.console();
        QVERIFY(atEnd.find("Pause Full (System.gc())") < atEnd.find("hash "));
        QVERIFY(opened.timeline.goToOutput(atEnd.find("Pause Young")));
        QCOMPARE(opened.timeline.lastStep()->view.collections, 1U);
        opened.timeline.restart();
        QCOMPARE(opened.console(), atStart);
        opened.timeline.run();
        QCOMPARE(opened.console(), atEnd);
    }
};

QTEST_GUILESS_MAIN(SearchTest)
#include "SearchTest.moc"
