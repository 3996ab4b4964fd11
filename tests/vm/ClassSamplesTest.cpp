// The samples of the Classes page: their order of loading and initialization against HotSpot's, and what the views say.
#include "Harness.h"
#include "engine/Machine.h"
#include "inspect/ClassesView.h"
#include "session/Session.h"

#include <QRegularExpression>
#include <QTest>

using namespace glass;
using namespace glass::test;

namespace {

using Way = RequestView::Hop::Way;

// HotSpot logs an initialization where <clinit> is called, or would be.
struct OrderLog : Observer {
    explicit OrderLog(const Vm& vm) : vm(vm) {}

    void observe(const Event& event) override
    {
        if (const auto* entered = std::get_if<MethodEntered>(&event)) {
            if (const Method& method = vm.method(entered->method); method.name == "<clinit>")
                add("init ", *method.owner);
            return;
        }
        const auto& ended = std::get<ClassPhaseEnded>(event);
        const Class& type = vm.type(ended.type);
        if (ended.phase == ClassPhase::Load)
            add("load ", type);
        if (ended.phase == ClassPhase::Initialize && !type.declaredMethod("<clinit>"))
            add("init ", type);
    }
    void add(const char* what, const Class& type)
    {
        if (type.isOwn)
            lines << what + QString::fromStdString(type.name);
    }

    const Vm& vm;
    QStringList lines;
};

QStringList orderIn(const QString& log, const QString& folder)
{
    const QRegularExpression pattern(R"(^(?:(\S+) source: |\d+ Initializing '([^']+)'))",
                                     QRegularExpression::MultilineOption);
    QStringList lines;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(log)) {
        const QString name = match.captured(1) + match.captured(2);
        if (QFile::exists(folder + '/' + name + ".class"))
            lines << (match.captured(1).isEmpty() ? "init " : "load ") + name;
    }
    return lines;
}

QString textOf(const std::optional<CauseView>& cause)
{
    return cause ? QString::fromStdString(cause->action + ' ' + cause->place) : "none";
}

// A sample, stopped at its first instruction.
struct Lesson {
    Lesson(const QString& classes, const QString& name, const TestJdk& jdk = supportedJdks().front())
        : session(parseCommandLine(std::vector<std::string>{"--jdk", jdk.home.toStdString(), "-cp",
                                                            (classes + '/' + name).toStdString(), name.toStdString()})
                      .session,
                  Audience::Window)
    {
    }

    Timeline& start()
    {
        timeline = &session.startTimeline();
        timeline->restart();
        return *timeline;
    }
    void finish() { start().run(); }
    // To just after the next such instruction in main.
    void stepOver(std::string_view mnemonic)
    {
        const auto isThere = [&](const StepStart& step) {
            return step.frame.method.name == "main" && step.instruction.mnemonic == mnemonic;
        };
        do {
            timeline->step();
        } while (!timeline->standing().hasEnded() && !isThere(timeline->lastStep()->view.start));
    }
    ClassesView view(ClassesTab tab, std::string_view name = {})
    {
        ClassId id = ClassId::None;
        for (const ClassState& state : timeline->vm().classes)
            id = state.type && state.type->name == name ? state.type->id : id;
        const auto last = timeline->lastStep();
        return inspectClasses(timeline->vm(),
                              {.tab = tab, .selected = id, .thread = ThreadId::Main, .step = &last->view}, {});
    }
    ClassLife life(std::string_view name) { return view(ClassesTab::Life, name).life.value_or(ClassLife()); }
    std::vector<Way> waysOf(std::string_view name)
    {
        std::vector<Way> ways;
        for (const RequestView::Hop& hop : view(ClassesTab::Loaders, name).loaders.request.hops)
            ways.push_back(hop.way);
        return ways;
    }

    Session session;
    Timeline* timeline = nullptr;
};

} // namespace

class ClassSamplesTest : public QObject {
    Q_OBJECT

    Workspace files_;
    QString classes_ = files_.path("classes");
    std::vector<JavaProgram> samples_ = programsUnder("samples/classes");

private Q_SLOTS:
    void initTestCase()
    {
        useTestCache();
        samples_.emplace_back(GLASSVM_SOURCE_DIR "/samples/Delegation.java");
        for (JavaProgram& sample : samples_)
            sample.name = sample.mainClass;
        const Ran compiled = compileEach(samples_, supportedJdks().front(), classes_);
        QVERIFY2(compiled.status == 0, qPrintable(compiled.err));
    }

    void orderIsHotSpots_data()
    {
        QTest::addColumn<size_t>("sample");
        QTest::addColumn<size_t>("jdk");
        for (size_t jdk = 0; jdk < supportedJdks().size(); ++jdk)
            for (size_t sample = 0; sample < samples_.size(); ++sample)
                QTest::addRow("%s on %d", qPrintable(samples_[sample].name), supportedJdks()[jdk].feature)
                    << sample << jdk;
    }

    void orderIsHotSpots()
    {
        QFETCH(size_t, sample);
        QFETCH(size_t, jdk);
        JavaProgram program = samples_[sample];
        program.flags << "-Xlog:class+load,class+init:file=" + files_.path("order.log") + ":none:filecount=0";
        const Ran hotSpot = runOnHotSpot(program, supportedJdks()[jdk], classes_);
        QVERIFY2(hotSpot.status == 0, qPrintable(hotSpot.err));

        Lesson lesson(classes_, program.name, supportedJdks()[jdk]);
        Machine& machine = lesson.session.machine();
        OrderLog log(machine.vm());
        machine.events().attach(log, EventTypes::of<MethodEntered, ClassPhaseEnded>(), Scope::Own);
        const Outcome outcome = machine.run(endStep);
        QCOMPARE(outcome.kind, Outcome::Kind::Exited);
        QCOMPARE(outcome.status, 0);
        QVERIFY(log.lines.contains("init " + program.name));
        QCOMPARE(log.lines.join(", "), orderIn(files_.read("order.log"), classes_ + '/' + program.name).join(", "));
    }

    void requestsShowAsWhatTheyAre()
    {
        using enum Way;
        Lesson delegation(classes_, "Delegation");
        delegation.finish();
        QVERIFY(delegation.waysOf("Config") == (std::vector{First, Parent, Parent, Missed, Missed, Defined}));
        QVERIFY(delegation.waysOf("java/sql/Ref") == (std::vector{First, Parent, Module, Defined}));
        const std::vector<RequestView::Hop> hops = delegation.view(ClassesTab::Loaders, "Config").loaders.request.hops;
        for (const RequestView::Hop& hop : hops) {
            delegation.timeline->seek(hop.step + 1);
            QCOMPARE(delegation.timeline->vm().lastRequest.hops.back().step, hop.step);
        }

        Lesson web(classes_, "ChildFirst");
        web.finish();
        QVERIFY(web.waysOf("Servlet") == (std::vector{First, ChildFirst}));
        QVERIFY(web.view(ClassesTab::Loaders).loaders.loaders.back().childFirst);

        Lesson service(classes_, "ContextLoader");
        service.finish();
        QCOMPARE(service.waysOf("ContextLoader$Driver").at(0), ContextLoader);
    }

    void explainsTheCastBetweenTwins()
    {
        Lesson lesson(classes_, "Twins");
        lesson.start();
        lesson.stepOver("checkcast");
        const TwinCast cast = lesson.view(ClassesTab::Loaders).cast.value_or(TwinCast());
        QCOMPARE(cast.name + ' ' + cast.fromLoader + ' ' + cast.toLoader, "Coin copier app");
    }

    void phasesKnowTheirCauses()
    {
        Lesson lesson(classes_, "InitOrder");
        lesson.finish();
        const ClassLife parent = lesson.life("Parent");
        QCOMPARE(textOf(lesson.life("Child")[Milestone::BeginInitializing]), "new InitOrder.java:5");
        QCOMPARE(textOf(parent[Milestone::Load]).section(' ', 0, 0), "Child");
        QCOMPARE(textOf(parent[Milestone::BeginInitializing]), "Child InitOrder.java:5");
        QCOMPARE(textOf(lesson.life("Plain")[Milestone::BeginInitializing]), "none");
        QCOMPARE(textOf(parent.statics.fields.at(0).prepared) + textOf(parent.statics.fields.at(0).value), "06");

        lesson.timeline->restart();
        lesson.timeline->step(1000);
        QVERIFY(lesson.life("Parent").causes == parent.causes);

        Lesson passive(classes_, "PassiveUse");
        passive.finish();
        QStringList uses;
        for (const PassiveUse& use : passive.life("Sub").passiveUses)
            uses << textOf(use.cause) + QString::fromStdString(use.declarer);
        QCOMPARE(uses.join(", "),
                 "anewarray PassiveUse.java:6, ldc PassiveUse.java:7, getstatic PassiveUse.java:8Base");
        QCOMPARE(textOf(passive.life("Sub").statics.fields.at(0).prepared), "100");
    }

    void saysWhatPinsAClass()
    {
        Lesson lesson(classes_, "Unloading");
        lesson.start();
        lesson.stepOver("putstatic");
        const Pins pins = lesson.life("Unloading$Plugin").pins;
        QCOMPARE(pins.lifelines.size(), 1U);
        QCOMPARE(pins.lifelines[0].variable + ' ' + pins.lifelines[0].links.back().object.type, "kept Plugin");
        lesson.stepOver("putstatic");
        QCOMPARE(lesson.life("Unloading$Plugin").pins.kind, Pins::Kind::Nothing);
        lesson.timeline->step();
        QCOMPARE(textOf(lesson.life("Unloading$Plugin")[Milestone::Unload]), "System.gc Unloading.java:15");
    }

    void readsTheMethodArea()
    {
        Lesson lesson(classes_, "Dispatch");
        lesson.start();
        lesson.stepOver("invokevirtual");
        const MethodTables tables = lesson.view(ClassesTab::Tables).tables.value_or(MethodTables());
        const MethodTables::Lookup lookup = tables.lookup.value_or(MethodTables::Lookup());
        QCOMPARE(lookup.resolved + ' ' + lookup.missed.at(0) + ' ' + lookup.selected,
                 "Animal.speak() Puppy Dog.speak()");
        const MethodTables::Row& row = tables.rows.at(lookup.row.value_or(0));
        QCOMPARE(row.index, 5U); // after Object's five
        QCOMPARE(row.cells[0].owner + row.cells[1].owner + row.cells[2].owner, "AnimalDogDog");

        QStringList direct;
        for (const PoolEntry& entry :
             lesson.view(ClassesTab::Pool, "Dispatch").pool.value_or(RuntimePoolView()).entries)
            if (entry.state == LinkState::Direct)
                direct << QString::fromStdString(entry.name);
        QCOMPARE(direct.join(' '), "Puppy Puppy.<init>() Animal.speak() Animal");
        const MetadataView dog = lesson.view(ClassesTab::MethodArea, "Dog").metadata.value_or(MetadataView());
        QCOMPARE(dog.totalBytes, u32(files_.read("classes/Dispatch/Dog.class").size()));
        QCOMPARE(dog.bytes[MetadataView::Bytecode], 5U + 9U + 1U);

        Lesson lambda(classes_, "Closure");
        lambda.start();
        lambda.stepOver("invokedynamic");
        const CallSites sites = lambda.view(ClassesTab::Sites).sites.value_or(CallSites());
        QCOMPARE(sites.sites.at(0).bootstrap + ' ' + sites.sites[0].generatedName,
                 "LambdaMetafactory.metafactory Closure$$Lambda");
        QCOMPARE(sites.sites.at(1).state, LinkState::Symbolic);
    }
};

QTEST_GUILESS_MAIN(ClassSamplesTest)
#include "ClassSamplesTest.moc"
