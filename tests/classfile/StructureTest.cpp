// The structure tree and the audit of a class file.
#include "ClassAssembler.h"

#include "base/Random.h"
#include "classfile/Audit.h"
#include "host/Jdk.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace glass;
using namespace glass::test;

namespace {

// Every attribute that javac writes only on request, and every kind of annotation value and target.
constexpr const char* annotated = R"(
import java.lang.annotation.*; import java.util.*; import java.util.function.*;
import static java.lang.annotation.ElementType.*;
@Retention(RetentionPolicy.RUNTIME) @Target({TYPE_USE, PARAMETER}) @interface Seen {}
@Target({TYPE_USE, PARAMETER}) @interface Unseen {}
@interface All { byte b(); char c(); double d(); float f(); int i(); long j(); short s(); boolean z(); String t();
    ElementType e(); Class<?> k(); Seen a(); int[] n() default {}; }
@All(b = 1, c = 'c', d = 2.5, f = 1.5f, i = 3, j = 4, s = 5, z = true, t = "t", e = TYPE, k = int.class, a = @Seen, n = {6, 7})
class Marked<@Seen T extends @Unseen Number> extends @Seen Object {
    Map<@Seen String, @Unseen int[]> field;
    void f(@Seen @Unseen Object o) throws @Seen Exception {
        List<@Seen String> list = new @Seen ArrayList<>();
        try { list = Collections.<@Seen String>emptyList(); } catch (@Seen Error e) { o = (@Seen String) o; }
    }
})";

// Whether the children of each item tile it exactly. Returns how many items are flawed, or -1.
int flawsIn(const Structure& structure)
{
    const Item* items = structure.items().data();
    const ItemId count = items[0].end;
    int flaws = 0;
    for (ItemId id = 0; id < count; ++id) {
        const Item& item = items[id];
        flaws += item.flaw != Item::Flaw::None;
        if (item.form >= Form::Number)
            continue;
        u32 at = item.offset;
        for (ItemId child = id + 1; child < item.end; at += items[child].length, child = items[child].end) {
            if (items[child].offset != at || items[child].parent != id || items[child].length == 0)
                return -1;
        }
        if (at != item.offset + item.length)
            return -1;
    }
    return items[0].length == structure.bytes().size() && count == structure.items().size() ? flaws : -1;
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString outputOf(const std::string& tool, const QStringList& arguments)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(QString::fromStdString(tool), arguments);
    process.waitForFinished(120'000);
    return process.readAll();
}

std::vector<u8> copyOf(Bytes bytes)
{
    return {bytes.begin(), bytes.end()};
}

} // namespace

class StructureTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const Jdk> jdk_ = Jdk::find();
    ClassFinder finder_ = [this](std::string_view name) {
        const auto found = jdk_->findClass(name);
        return found ? parseClassFile(found->bytes, nullptr, Trust::Jdk) : nullptr;
    };

    std::vector<u8> bytesOf(std::string_view name) const { return copyOf(jdk_->findClass(name).value().bytes); }

private slots:
    void accountsForEveryByteOfEveryJdk()
    {
        int classes = 0;
        for (const JdkInstallation& installation : Jdk::installations()) {
            if (!installation.problem.empty())
                continue;
            const Jdk jdk(installation);
            const QString release = contentsOf(QString::fromStdString(jdk.home()) + "/release");
            for (const QString& name : release.section("MODULES=\"", 1).section('"', 0, 0).split(' ')) {
                const std::string module = name.toStdString();
                std::vector<std::string> names = jdk.image().classesOf(module);
                names.emplace_back("module-info");
                for (const std::string& each : names) {
                    const Structure structure(
                        copyOf(jdk.image().findResource('/' + module + '/' + each + ".class").value()));
                    QVERIFY2(flawsIn(structure) == 0 && !structure.refusal(), each.c_str());
                    ++classes;
                }
            }
        }
        qInfo("%d classes", classes);
        QVERIFY(classes > 20'000);
    }

    void readsEveryKindOfAnnotation()
    {
        const QTemporaryDir folder;
        QFile source(folder.filePath("Marked.java"));
        QVERIFY(source.open(QIODevice::WriteOnly) && source.write(annotated) > 0 && source.flush());
        QCOMPARE(outputOf(jdk_->tool("javac"), {"-g", "-parameters", source.fileName()}), "");
        const QByteArray bytes = contentsOf(folder.filePath("Marked.class"));
        const Structure structure({bytes.begin(), bytes.end()});
        QCOMPARE(flawsIn(structure), 0);
        std::set<std::string_view> seen;
        for (const Item& item : structure.items()) {
            QVERIFY(item.form != Form::Opaque);
            if (item.rule)
                seen.insert({item.rule->name, item.rule->variant});
        }
        for (const QString& name :
             QString("RuntimeVisibleTypeAnnotations RuntimeInvisibleTypeAnnotations RuntimeVisibleParameterAnnotations "
                     "RuntimeInvisibleParameterAnnotations MethodParameters LocalVariableTypeTable byte char double "
                     "float int long short boolean enum annotation array type_parameter_target supertype_target "
                     "type_parameter_bound_target empty_target formal_parameter_target throws_target localvar_target "
                     "catch_target offset_target type_argument_target")
                 .split(' '))
            QVERIFY2(seen.contains(name.toStdString()), qPrintable(name));
    }

    void instructionsAgreeWithJavap()
    {
        const QStringList names{"java/lang/String", "java/math/BigDecimal", "java/util/regex/Pattern",
                                "java/util/stream/Collectors", "java/util/concurrent/ConcurrentHashMap"};
        QStringList ours;
        for (const QString& name : names) {
            const Structure structure(bytesOf(name.toStdString()));
            for (ItemId id = 0; id < structure.items().size(); ++id) {
                if (structure[id].form == Form::Instruction)
                    ours << QString::fromStdString(structure.name(id) + ": " + structure.value(id));
            }
        }
        QString listing = outputOf(jdk_->tool("javap"), QStringList{"-p", "-c"} + names);
        listing.remove(QRegularExpression(" *//.*")).replace(QRegularExpression(" +"), " ");
        listing.replace(QRegularExpression(R"(\n (-?\d+: \d+)(?=\n))"), "\\1, ");
        listing.replace(QRegularExpression(R"(\n (default: \d+)\n \})"), "\\1}").replace("iinc_w", "wide iinc");
        QStringList theirs = listing.split("\n ").filter(QRegularExpression(R"(^\d+: [a-z])"));
        for (QString& line : theirs)
            line = line.section('\n', 0, 0).trimmed();
        QVERIFY(ours.size() > 20'000);
        QCOMPARE(ours, theirs);
    }

    void decodesAndLinks()
    {
        const Structure structure(
            assemble("class public final T, version 49, attribute Mine #1 #2\n"
                     "method public static f (J[Ljava/lang/String;)V\n"
                     "top:, getstatic java/lang/System.out Ljava/io/PrintStream;, pop, goto top")[0]
                .bytes);
        QCOMPARE(structure.meaning(structure.childNamed(0, "major_version")), "Java 5");
        const ItemId method = structure.childNamed(0, "methods") + 1;
        QCOMPARE(structure.decoded(method), "void f(long, java.lang.String[])");
        QCOMPARE(structure.meaning(method + 1), "ACC_PUBLIC ACC_STATIC");
        const ItemId load = structure.find("GETSTATIC", 0);
        QCOMPARE(structure.decoded(structure.targetOf(load)), "java.io.PrintStream java.lang.System.out");
        QCOMPARE(structure.targetOf(structure.find("goto", 0)), load);
        QCOMPARE(structure.value(structure.itemAt(structure[0].length - 1)), "00 01 00 02");
        QCOMPARE(structure.find("absent", 0), 0U);
    }

    void pointsAtTheFault()
    {
        const std::vector<u8> good = bytesOf("java/util/Optional");
        const Structure whole(good);
        const u32 tag = whole[whole.find("#9 ", 0)].offset;
        const u32 index = whole[whole.childNamed(0, "super_class")].offset;
        const u32 flags = whole[whole.childNamed(0, "access_flags")].offset;
        const u32 method = whole[whole.childNamed(0, "methods")].offset;
        for (const u32 offset : {0U, 6U, tag, index, flags, method}) {
            std::vector<u8> bytes = good;
            bytes[offset] = 0x7F;
            QCOMPARE(Structure(bytes).refusal().value().offset, offset);
        }
        // Of two faults, the one that the message is about; and the constant whose name is illegal.
        std::vector<u8> twice = good;
        const ItemId thisClass = whole.targetOf(whole.childNamed(0, "this_class"));
        twice[whole[whole.targetOf(thisClass + 2)].offset + 3] = ';';
        QCOMPARE(Structure(twice).refusal().value().offset, whole[thisClass].offset);
        twice[11] = twice[tag] = 0x7F;
        QCOMPARE(Structure(twice).refusal().value().offset, tag);
        for (size_t length = 0; length < good.size(); length += length < 40 ? 1 : 13) {
            const Structure cut(copyOf(Bytes(good).first(length)));
            QVERIFY(flawsIn(cut) > 0 && cut.refusal());
        }
    }

    void boundsNesting()
    {
        // An array of one array of one array, and so on: each pair of levels is six bytes.
        std::string text = "class T, attribute AnnotationDefault";
        for (int level = 0; level < 5000; ++level)
            text += " #23296 #347 #1";
        const Structure structure(assemble(text)[0].bytes);
        QCOMPARE(flawsIn(structure), 1);
        QVERIFY(structure.items().back().flaw == Item::Flaw::TooDeep);
    }

    void eachStageRefusesWhatIsItsOwn()
    {
        const auto verdictOn = [&](const std::string& text) {
            const Structure structure(assemble(text)[0].bytes);
            const Audit audit(structure, finder_);
            const auto stage = audit.failedStage();
            return stage ? std::to_string(raw(*stage) + 1) + ' ' + audit.failure(*stage)->refusal->error : "";
        };
        QCOMPARE(verdictOn("class T, method static f ()V, return"), "");
        QCOMPARE(verdictOn("class final abstract T"), "1 ClassFormatError");
        QCOMPARE(verdictOn("class T extends java/lang/String"), "2 IncompatibleClassChangeError");
        QCOMPARE(verdictOn("class T, method public notify ()V, return"), "2 IncompatibleClassChangeError");
        QCOMPARE(verdictOn("class T extends Absent"), "2 NoClassDefFoundError");
        QCOMPARE(verdictOn("class T, method static f ()V, pop, return"), "3 VerifyError");
        QCOMPARE(verdictOn("class T, method static f ()V, invokestatic java/lang/Math.no ()V, return"),
                 "4 NoSuchMethodError");
        for (const char* name : {"java/lang/String", "java/util/concurrent/CompletableFuture", "java/lang/Object"}) {
            const Structure structure(bytesOf(name));
            QVERIFY2(!Audit(structure, finder_).failedStage(), name);
        }
    }

    void logsTypesUpToTheFailure()
    {
        for (const std::string version : {"49", "61"}) {
            const Structure structure(
                assemble("class T, version " + version + ", method static f (F)V, iconst_1, fload_0, iadd, return")[0]
                    .bytes);
            Audit audit(structure, finder_);
            const MethodAudit watched = audit.watch(structure.file()->methods[0]);
            QCOMPARE(watched.log.byInference, version == "49");
            QCOMPARE(watched.faultPc, 2U);
            QCOMPARE(structure.value(structure.itemAt(watched.refusal->offset)), "iadd");
            const TypeStep& step = watched.log.steps.at(2);
            QCOMPARE(watched.types.describe(step.before->stack.at(0)), "integer");
            QCOMPARE(watched.types.describe(step.before->stack.at(1)), "float");
            QVERIFY(!step.after && !watched.log.steps.contains(3));
        }
    }

    void survivesMutation()
    {
        std::vector<std::vector<u8>> originals{bytesOf("java/util/function/Predicate"), bytesOf("java/io/StringReader"),
                                               bytesOf("java/lang/Deprecated"),
                                               copyOf(*jdk_->image().findResource("/java.sql/module-info.class"))};
        for (const AssembledClass& assembled : assembleFile("opcodes"))
            originals.push_back(assembled.bytes);
        Random random(1);
        int refused = 0;
        constexpr int rounds = 3000;
        for (int round = 0; round < rounds; ++round) {
            std::vector<u8> bytes = originals[random.below(originals.size())];
            for (u64 changes = 1 + random.below(3); changes > 0; --changes) {
                u8& byte = bytes[random.below(bytes.size())];
                byte = static_cast<u8>(random.below(2) == 0 ? random.next() : byte + random.below(5) - 2);
            }
            const Structure structure(std::move(bytes));
            QVERIFY(flawsIn(structure) >= 0);
            structure.find("\n", 0); // makes every item's words
            for (ItemId id = 0; id < structure[0].end; ++id) {
                QVERIFY(structure.targetOf(id) < structure[0].end && !structure.section(id).empty());
                structure.decoded(id);
                structure.meaning(id);
            }
            refused += Audit(structure, finder_).failedStage().has_value();
        }
        QVERIFY(refused > rounds / 4 && refused < rounds);
    }
};

QTEST_GUILESS_MAIN(StructureTest)
#include "StructureTest.moc"
