// The views of frames and objects, against programs whose state is known.
#include "execution/Stepper.h"
#include "inspect/ExecutionView.h"
#include "ui/kit/Words.h"
#include "vm/Harness.h"

#include <nlohmann/json.hpp>

#include <QTest>

using namespace glass;
using namespace glass::test;

namespace {

// Runs to the next call of `look`, and returns the page's view of its caller.
std::optional<ExecutionView> nextLook(Stepper& run, ExecutionQuery query = {})
{
    for (run->step(); !run->standing().hasEnded(); run->step()) {
        const ThreadView thread = inspectThread(run->vm(), ThreadId::Main, {1, 0});
        if (thread.frames.front().method.name == "look") {
            query.frame = thread.depth - 2;
            return inspectExecution(run->vm(), query);
        }
    }
    return std::nullopt;
}

const ObjectView& objectIn(const ExecutionView& view, u16 slot)
{
    const auto& objects = view.graph.objects;
    const ObjectId id = view.frame()->locals.at(slot).value.object.id;
    return objects.at(std::ranges::find(objects, id, [](auto& object) { return object.label.id; }) - objects.begin());
}

// As the collection's own toString has it.
QString printed(const ObjectView& collection)
{
    const bool isMap = collection.shape == ObjectView::Shape::Mapping;
    QStringList items;
    for (const MemberView& member : collection.members)
        items << (isMap ? qt(member.name) + '=' : QString()) + qt(textOf(member.value));
    return QString(isMap ? "\"{%1}\"" : "\"[%1]\"").arg(items.join(", "));
}

} // namespace

class InspectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void writesValuesAsJavaDoes()
    {
        const auto ofDouble = [](double value) {
            return qt(textOf(ValueView::primitive(BasicType::Double, std::bit_cast<i64>(value))));
        };
        QCOMPARE(ofDouble(100), "100.0");
        QCOMPARE(ofDouble(-0.0), "-0.0");
        QCOMPARE(ofDouble(0.1 + 0.2), "0.30000000000000004");
        QCOMPARE(ofDouble(1e7), "1.0E7");
        QCOMPARE(ofDouble(0.00012), "1.2E-4");
        QCOMPARE(qt(textOf(ValueView::primitive(BasicType::Float, std::bit_cast<i32>(-0.1F)))), "-0.1");
        QCOMPARE(qt(textOf(ValueView::primitive(BasicType::Char, 0xD800))), "'\\ud800'");
        QCOMPARE(qt(stringLiteral(u"a\"\n中", 9)), "\"a\\\"\\n中\"");
        QCOMPARE(qt(stringLiteral(u"a😀b", 2)), "\"a…\"");
        QCOMPARE(qt(simpleName("java.util.Map$Entry[]")), "Map.Entry[]");
        QCOMPARE(qt(simpleName("a.Demo$Node[]")), "Node[]");
        QCOMPARE(qt(simpleName("a.Demo$1")), "Demo$1");
    }

    void namesAndTypesSlots()
    {
        Stepper run("Holdings.java", {"slots"});
        const ExecutionView view = nextLook(run).value();
        QStringList locals;
        for (const LocalView& local : view.frame()->locals)
            locals << qt(local.name) + (local.inScope ? "=" : "~") + qt(textOf(local.value));
        QCOMPARE(locals, QStringList({"wide=-1", "~", "flag=true", "letter='\\n'", "inner~7", "~"}));
        QCOMPARE(view.frame()->locals[1].value.state, ValueView::State::SecondHalf);
        QCOMPARE(view.frame()->returnsTo.value().method.name, "main");
        QCOMPARE(textOf(view.graph.statics.at(0).members.at(0).value), "7");

        const nlohmann::json frame = toJson(inspectThreads(run->vm()))[0]["frames"][1];
        QCOMPARE(frame["method"].get<std::string>(), "slots");
        QCOMPARE(frame["locals"][0].dump(), R"({"name":"wide","slot":0,"type":"long","value":-1})");
        QCOMPARE(frame["locals"][1].dump(), R"({"name":"flag","slot":2,"type":"boolean","value":true})");
    }

    void readsCollectionsAsTheyPrintThemselves()
    {
        for (const TestJdk& jdk : supportedJdks()) {
            Stepper run("Holdings.java", {"collections"}, jdk.home.toStdString());
            int seen = 0;
            for (; const auto view = nextLook(run); ++seen) {
                const ObjectView& collection = objectIn(*view, 0);
                QCOMPARE(printed(collection), qt(textOf(view->frame()->locals[1].value)));
                QCOMPARE(collection.memberCount, collection.members.size());
            }
            QCOMPARE(seen, 20);
        }
    }

    void unfoldsIntoRealFieldsAndChangesNothing()
    {
        Stepper run("Holdings.java", {"collections"});
        const ExecutionView folded = nextLook(run).value();
        const u64 digest = run->digest();
        const ExecutionView view = inspectExecution(
            run->vm(), {.frame = folded.frame()->depth, .unfolded = {objectIn(folded, 0).label.id}, .pool = true});
        QStringList fields;
        for (const MemberView& member : objectIn(view, 0).members)
            fields << qt(member.name);
        QCOMPARE(fields, QStringList({"modCount", "elementData", "size"}));

        const auto linkOf = [&](const char* text) {
            const auto& entries = view.pool.value().entries;
            return entries.at(std::ranges::find(entries, text, &ConstantView::text) - entries.begin()).link;
        };
        QCOMPARE(linkOf("Holdings.show(Object)"), ConstantView::Link::Resolved);
        QCOMPARE(linkOf("Holdings.depth"), ConstantView::Link::Symbolic);
        QCOMPARE(run->digest(), digest);
    }

    void staysSmallWhateverTheProgram()
    {
        Stepper run("Holdings.java", {"deep"});
        const ExecutionView view = nextLook(run).value();
        QCOMPARE(view.thread.depth, 5002U);
        QVERIFY(view.thread.frames.size() < 50);
        QCOMPARE(view.thread.frames.back().method.name, "main");
        QCOMPARE(objectIn(view, 0).memberCount, 1'000'000U);
        QVERIFY(objectIn(view, 0).members.size() < 100);
        QVERIFY(view.graph.objects.size() < 100 && !view.graph.complete);
    }
};

QTEST_GUILESS_MAIN(InspectTest)
#include "InspectTest.moc"
