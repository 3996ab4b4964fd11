#include "ClassAssembler.h"
#include "TestHierarchy.h"

#include "base/Random.h"
#include "classfile/Descriptor.h"
#include "classfile/Disassembler.h"
#include "classfile/NullPointerMessage.h"
#include "classfile/SlotMap.h"
#include "classfile/StackDepths.h"

#include <QTest>

#include <set>

using namespace glass;
using namespace glass::test;

namespace {

template <typename Visit>
void forEachInstruction(const MethodInfo& method, Visit visit)
{
    for (u32 pc = 0; pc < method.code.bytes.size(); pc = decodeAt(method.code.bytes, pc).nextPc())
        visit(decodeAt(method.code.bytes, pc));
}

// Locals, then the stack: "AI.F|J-".
std::string spell(const FrameShape& shape)
{
    const auto letters = [](std::span<const SlotKind> kinds) {
        std::string text;
        for (const SlotKind kind : kinds)
            text += ".IFJD-AR"[raw(kind)];
        return text;
    };
    std::string locals = letters(shape.locals());
    locals.erase(locals.find_last_not_of('.') + 1);
    return locals + '|' + letters(shape.stack());
}

// Two analyses that share only the opcode table must agree, and whatever an instruction reads must be there.
std::string findDisagreement(const ClassFile& file)
{
    std::string place;
    for (const MethodInfo& method : file.methods) {
        if (!method.hasCode())
            continue;
        const StackDepths depths(method);
        const SlotMap map(method);
        forEachInstruction(method, [&](const Instruction& instruction) {
            const u32 pc = instruction.pc;
            if (!map.isReachable(pc))
                return;
            const FrameShape shape = map.at(pc);
            const std::string_view pops = instruction.info().pops;
            const bool takesObject = pops.starts_with('A') && instruction.general != Opcode::astore;
            const u32 popped = stackEffectOf(instruction, file.pool).popped;
            if (!depths.isReachable(pc) || depths.depthAt(pc) != shape.stack().size() ||
                (instruction.general == Opcode::aload && shape.local(instruction.index) != SlotKind::Reference) ||
                (takesObject && shape.stack().last(popped)[0] != SlotKind::Reference))
                place = prettyMethod(method.name, method.descriptor, file.name) + " at " + std::to_string(pc);
        });
    }
    return place;
}

std::shared_ptr<const ClassFile> classWith(const std::string& method)
{
    return parseClassFile(assemble("class T, version 49, method static f " + method)[0].bytes, Trust::Untrusted);
}

std::vector<u32> pcsOfNops(const MethodInfo& method)
{
    std::vector<u32> pcs;
    forEachInstruction(method, [&](const Instruction& instruction) {
        if (instruction.opcode == Opcode::nop)
            pcs.push_back(instruction.pc);
    });
    return pcs;
}

} // namespace

class ClassFileTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const Jdk> jdk_ = Jdk::find();

    std::vector<u8> bytesOf(std::string_view name) const
    {
        const Bytes bytes = jdk_->findClass(name).value().bytes;
        return {bytes.begin(), bytes.end()};
    }

    QString refusalOf(const std::vector<u8>& bytes, std::string_view name = {}) const
    {
        try {
            TestHierarchy(*jdk_).accept(bytes, name);
            return {};
        } catch (const std::runtime_error& error) {
            return error.what();
        }
    }

private slots:
    void readsDescriptors()
    {
        const MethodDescriptor descriptor("(I[[JLa)b;D)V");
        QCOMPARE(descriptor.parameterCount(), 4U);
        QCOMPARE(descriptor.argumentSlots(), 5U);
        QCOMPARE(MethodDescriptor("(La)b;)[J").returnDescriptor(), "[J");
        QCOMPARE(MethodDescriptor("()[J").returnType(), BasicType::Reference);
        QCOMPARE(MethodDescriptor("([I)J").returnType(), BasicType::Long);
        QCOMPARE(prettyMethod("main", "([Ljava/lang/String;Z)V", "a/B"), "void a.B.main(java.lang.String[], boolean)");
    }

    void readsAttributes()
    {
        const auto file = parseClassFile(bytesOf("java/lang/Thread$State"), Trust::Jdk);
        QCOMPARE(file->superName, "java/lang/Enum");
        QCOMPARE(file->sourceFile(), "Thread.java");
        QCOMPARE(file->attributes.signature(), "Ljava/lang/Enum<Ljava/lang/Thread$State;>;");
        QCOMPARE(file->pool.className(file->nestHost()), "java/lang/Thread");
        QCOMPARE(file->pool.utf8(file->asInnerClass().value().innerName), "State");
        QVERIFY(file->asInnerClass()->flags.isStatic() && !file->flags.isStatic());

        const auto mirror = parseClassFile(bytesOf("java/lang/Class"), Trust::Jdk);
        const auto isCallerSensitive = [&](std::string_view name, std::string_view descriptor) {
            return mirror->findMethod(name, descriptor)
                ->attributes.hasAnnotation("Ljdk/internal/reflect/CallerSensitive;");
        };
        QVERIFY(isCallerSensitive("forName", "(Ljava/lang/String;)Ljava/lang/Class;"));
        QVERIFY(!isCallerSensitive("getName", "()Ljava/lang/String;"));
        const auto padded =
            parseClassFile(bytesOf("java/util/concurrent/SubmissionPublisher$BufferedSubscription"), Trust::Jdk);
        QCOMPARE(padded->findField("demand", "J")->attributes.annotationValue("Ljdk/internal/vm/annotation/Contended;"),
                 "c");
    }

    void refusesEveryTruncation()
    {
        std::vector<u8> bytes = bytesOf("java/lang/Void");
        bytes.push_back(0);
        QCOMPARE(refusalOf(bytes), "Extra bytes at the end of class file java/lang/Void");
        bytes.pop_back();
        QCOMPARE(refusalOf(bytes), "");
        while (!bytes.empty()) {
            bytes.pop_back();
            QCOMPARE(refusalOf(bytes), "Truncated class file");
        }
        QCOMPARE(refusalOf({'P', 'K', 3, 4, 0, 0, 0, 0}, "A"), "Incompatible magic value 1347093252 in class file A");
    }

    // AssembledTest holds the same classes against HotSpot.
    void judgesAssembledClasses()
    {
        for (const char* file : {"format", "verifier", "opcodes"}) {
            for (const auto& [name, bytes, expectation] : assembleFile(file)) {
                const QString refusal = refusalOf(bytes, name);
                QVERIFY2(expectation.empty() ? refusal.isEmpty() : refusal.contains(expectation.c_str()),
                         qPrintable(QString("%1: %2").arg(name.c_str(), refusal)));
            }
        }
    }

    void saysWhereVerificationFailed()
    {
        QCOMPARE(refusalOf(assemble("class a/T, method static f (F)V, iconst_0, fload_0, iadd, return")[0].bytes),
                 "Bad type on operand stack\nException Details:\n  Location:\n    a/T.f(F)V @2: iadd\n  Reason:\n"
                 "    Type float (current frame, stack[1]) is not assignable to integer\n");
    }

    void refusesMethodsTooLargeToFollow()
    {
        std::string text = "class T, version 49, method static f ()V, limit 1 65535, iconst_0, wide istore 65534";
        for (int block = 0; block < 2000; ++block)
            text += ", bytes 167 0 3";
        QVERIFY(refusalOf(assemble(text + ", return")[0].bytes).contains("too many local variables and branches"));
    }

    void disassembles()
    {
        const auto file =
            classWith("()V, wide iinc 3 -200, bipush -1, ldc \"a\\b\", ldc2_w 2d, newarray 10, getstatic T.x I, "
                      "a: invokespecial A.<init> ()V, tableswitch 4 a a b, b: multianewarray [[I 2, aload_0");
        QStringList lines;
        forEachInstruction(file->methods[0], [&](const Instruction& instruction) {
            const auto [mnemonic, operands, comment] = disassemble(*file, instruction);
            lines << QString::fromStdString(mnemonic + ' ' + (operands.starts_with('#') ? comment : operands));
        });
        QCOMPARE(lines,
                 QStringList({"wide iinc 3, -200", "bipush -1", "ldc String a\\\\b", "ldc2_w double 2.0d",
                              "newarray int", "getstatic Field x:I", "invokespecial Method A.\"<init>\":()V",
                              "tableswitch {4: 18, 5: 44, default: 18}", "multianewarray class \"[[I\"", "aload_0 "}));
    }

    void findsSlotKinds_data()
    {
        QTest::addColumn<QString>("method");
        QTest::addColumn<QString>("atEachNop");
        QTest::newRow("arguments") << "(JZ[DF)V, dconst_0, new A, nop, return" << "J-IAF|D-A";
        QTest::newRow("never read again") << "()V, aconst_null, astore_1, goto a, a: nop, return" << ".A|";
        QTest::newRow("set on one path") << "(I)V, iload_0, ifeq a, ldc \"a\", astore_1, nop, a: nop, return"
                                         << "IA| I|";
        QTest::newRow("changed round a loop") << "([I)V, a: nop, iconst_0, istore_0, goto a" << "|";
        QTest::newRow("half overwritten") << "(JD)V, aconst_null, astore_1, nop, return" << ".AD-|";
        QTest::newRow("set before all that can throw")
            << "()V, catch any a b b, a: aconst_null, astore_0, invokestatic A.f ()V, return, b: nop, return" << "A|A";
        QTest::newRow("restored by ret")
            << "([I)V, jsr s, nop, iconst_0, istore_0, jsr s, nop, return, s: astore_1, nop, ret 1"
            << "AR| IR| .R|";
    }

    void findsSlotKinds()
    {
        QFETCH(QString, method);
        const auto file = classWith(method.toStdString());
        const SlotMap map(file->methods[0]);
        QStringList shapes;
        for (const u32 pc : pcsOfNops(file->methods[0]))
            shapes << spell(map.at(pc)).c_str();
        QTEST(shapes.join(' '), "atEachNop");
    }

    void tellsASubroutinesCallersApart()
    {
        // The jsr instructions are at 0, 5, 8 and 13.
        const auto file = classWith("([I)V, jsr outer, fconst_0, fstore_0, jsr outer, jsr inner, return, "
                                    "outer: astore_1, jsr inner, ret 1, inner: nop, astore_2, ret 2");
        const SlotMap map(file->methods[0]);
        const u32 pc = pcsOfNops(file->methods[0])[0];
        const auto shapeWith = [&](u64 outerAddress, u64 innerAddress) {
            const u64 locals[12] = {0, outerAddress};
            return spell(map.at(pc, locals, &innerAddress)).substr(0, 1);
        };
        QCOMPARE(spell(map.at(pc)), ".R|R");
        QCOMPARE(shapeWith(3, 16), "A");
        QCOMPARE(shapeWith(8, 16), "F");
        QCOMPARE(shapeWith(3, 11), "F");
    }

    void findsDepthsAndTargets()
    {
        const auto file =
            classWith("(I)V, catch any a b h, catch any dead h x, a: lconst_0, iload_0, ifeq b, nop, b: return, "
                      "dead: iadd, h: athrow, x: athrow");
        const StackDepths depths(file->methods[0]);
        std::string found;
        for (u32 pc = 0; pc < file->methods[0].code.bytes.size(); ++pc)
            found += !depths.isReachable(pc) ? "."
                                             : (depths.isHandler(pc)  ? "h"
                                                : depths.isTarget(pc) ? "t"
                                                                      : "") +
                                                   std::to_string(depths.depthAt(pc));
        QCOMPARE(found, "023..2t2.h1.");
    }

    void acceptsEachJdksBaseModule()
    {
        std::set<u32> seen;
        for (const JdkInstallation& installation : Jdk::installations()) {
            if (!installation.problem.empty() || !seen.insert(installation.feature).second)
                continue;
            const Jdk jdk(installation);
            TestHierarchy hierarchy(jdk);
            const std::vector<std::string> names = jdk.image().classesOf("java.base");
            QVERIFY(names.size() > 5000);
            for (const std::string& name : names) {
                const Bytes bytes = jdk.findClass(name).value().bytes;
                try {
                    QCOMPARE(findDisagreement(*hierarchy.accept({bytes.begin(), bytes.end()})), "");
                } catch (const std::exception& error) {
                    QFAIL((installation.version + ' ' + name + ": " + error.what()).c_str());
                }
            }
        }
        QVERIFY(!seen.empty());
    }

    // A mutant is refused with one of the errors meant for that, or else everything that reads classes can read it.
    void survivesMutation()
    {
        std::vector<std::vector<u8>> originals;
        for (const char* name : {"java/util/Optional", "java/io/StringReader", "java/util/stream/Nodes$CollectorTask"})
            originals.push_back(bytesOf(name));
        for (const AssembledClass& assembled : assembleFile("opcodes"))
            originals.push_back(assembled.bytes);
        TestHierarchy hierarchy(*jdk_);
        Random random(1);
        int malformed = 0, unverifiable = 0, accepted = 0;
        for (int round = 0; round < 30000; ++round) {
            std::vector<u8> bytes = originals[random.below(originals.size())];
            for (u64 changes = 1 + random.below(2); changes > 0; --changes) {
                u8& byte = bytes[std::max(random.below(bytes.size()), random.below(bytes.size()))];
                byte = static_cast<u8>(random.below(2) == 0 ? random.next() : byte + random.below(5) - 2);
            }
            try {
                const auto file = hierarchy.accept(bytes);
                QCOMPARE(findDisagreement(*file), "");
                if (++accepted % 8 == 0)
                    readEverything(*file);
            } catch (const ClassFileError&) {
                ++malformed;
            } catch (const VerifyError&) {
                ++unverifiable;
            } catch (const TestHierarchy::Absent&) {
                ++unverifiable;
            }
        }
        QVERIFY(malformed > 1000 && unverifiable > 1000 && accepted > 1000);
    }

private:
    static void readEverything(const ClassFile& file)
    {
        file.asInnerClass();
        file.recordComponents();
        file.attributes.hasAnnotation("LA;");
        for (u32 index = 0; index < file.pool.size(); ++index)
            describeConstant(file.pool, index);
        for (const MethodInfo& method : file.methods) {
            method.localVariables();
            method.exceptions();
            forEachInstruction(method, [&](const Instruction& instruction) {
                disassemble(file, instruction);
                method.lineAt(instruction.pc);
                describeNullPointer(method, instruction.pc);
            });
        }
    }
};

QTEST_GUILESS_MAIN(ClassFileTest)
#include "ClassFileTest.moc"
