// The sentence for each step: that every opcode has one, and that its values are those of a real run.
#include "ui/execution/Sentence.h"

#include "execution/Stepper.h"
#include "ui/execution/Family.h"

#include <QRegularExpression>
#include <QTest>

using namespace glass;
using namespace glass::test;

namespace {

// Object numbers are left out, as they depend on what else was allocated.
QString sentenceAt(Stepper& run)
{
    static const QRegularExpression number(R"((?<=[\w\]])#j?\d+)");
    const Sentence sentence = describeStep(run->lastStep()->view);
    return QString(sentence.lead + ' ' + sentence.text).replace(number, "#");
}

QStringList sentencesOf(Stepper& run)
{
    QStringList sentences;
    while (!run->standing().hasEnded()) {
        run->step();
        sentences << sentenceAt(run);
    }
    return sentences;
}

// A distinct value for each letter of a column of the opcode table.
std::vector<ValueView> valuesFor(std::string_view letters, i64 first)
{
    std::vector<ValueView> values;
    for (const char letter : letters) {
        const i64 number = std::isdigit(letter) ? 70 + letter - '0' : first++;
        if (letter == 'F')
            values.push_back(ValueView::primitive(BasicType::Float, std::bit_cast<i32>(static_cast<float>(number))));
        else if (letter == 'D')
            values.push_back(ValueView::primitive(BasicType::Double, std::bit_cast<i64>(static_cast<double>(number))));
        else if (letter == 'A' || letter == '[' || std::islower(letter))
            values.push_back(ValueView::reference({.id = ObjectId(number), .type = "Thing"}));
        else
            values.push_back(ValueView::primitive(letter == 'J' ? BasicType::Long : BasicType::Int, number));
    }
    return values;
}

// A step of the shape that the opcode table gives.
StepView madeUpStep(Opcode opcode)
{
    const OpcodeInfo& info = infoOf(opcode);
    StepView step{.threadState = "RUNNABLE"};
    step.start.instruction = {
        .opcode = opcode, .general = info.general, .mnemonic = std::string(info.name), .subject = "x"};
    step.start.frame.locals.push_back({.value = ValueView::primitive(BasicType::Int, 5)});
    step.start.frame.returnsTo = FrameView::ReturnAddress{};
    step.start.operands = valuesFor(info.pops, 11);
    step.results = valuesFor(info.pushes, 41);
    step.landing = step.start.frame;
    if (info.flow == Flow::Return) {
        step.outcome = StepView::Outcome::Returned;
    } else if (info.flow == Flow::Throw) {
        step.outcome = StepView::Outcome::Threw;
        step.exception = {.object = {.id = ObjectId(11), .type = "Thing#11"}};
    }
    return step;
}

} // namespace

class SentenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyOpcodeNamesWhatItPopsAndPushes()
    {
        for (u32 code = 0; code < opcodeCount; ++code) {
            const auto opcode = static_cast<Opcode>(code);
            const StepView step = madeUpStep(opcode);
            const Sentence sentence = describeStep(step);
            const QByteArray shown = (sentence.lead + ' ' + sentence.text).toUtf8();
            QVERIFY2(sentence.text.endsWith('.') && !sentence.tip.text.isEmpty(), shown);
            QVERIFY2((sentence.text == "did nothing.") == (opcode == Opcode::nop || opcode == Opcode::wide), shown);

            std::vector<ValueView> named = step.start.operands;
            // These two say in words what they leave on the stack.
            if (opcode != Opcode::checkcast && opcode != Opcode::instanceof)
                named.insert(named.end(), step.results.begin(), step.results.end());
            for (const ValueView& value : named)
                QVERIFY2(sentence.text.contains(qt(textOf(value))), shown);
            const Family family = familyOf(opcode);
            if (family == Family::Arithmetic || family == Family::Branch)
                QVERIFY2(!operatorOf(opcode).isEmpty(), shown);
        }
    }

    void tellsTheValuesOfARealRun()
    {
        Stepper run("Values.java");
        const QStringList sentences = sentencesOf(run);
        // NOLINTBEGIN(bugprone-suspicious-missing-comma): long sentences take two lines
        const QStringList expected = {
            "invokestatic called Values.arithmetic, in a new frame.",
            "sipush pushed the constant 500.",
            "istore_0 popped 500 into x (slot 0).",
            "idiv popped 500 and 100, and pushed 500 / 100 = 5.",
            "iadd popped 2147483647 and 1, and pushed 2147483647 + 1 = -2147483648. The true result does not fit in "
            "the type, so it wrapped round.",
            "ishl popped 100 and -2147483615, and pushed 100 << (-2147483615) = 200. Only the low bits of the distance "
            "count, so it shifted by 1.",
            "lstore popped 5 into wide (slots 4 and 5).",
            "ddiv popped 5.0 and 2.0, and pushed 5.0 / 2.0 = 2.5.",
            "i2b converted the int 300 to the byte 44. Only the low 8 bits were kept.",
            "d2i converted the double 2.5 to the int 2. The fraction was dropped.",
            "wide iinc added 1000 to a (slot 3), which went from 2 to 1002.",
            "fcmpg popped NaN and 1.0, and pushed 1, as it does whenever one is NaN.",
            "istore popped 0 (false) into less (slot 10).",
            "iload pushed 97 ('a'), a copy of letter (slot 11).",
            "idiv popped 97 and 2, and pushed 97 / 2 = 48. Integer division drops the remainder.",
            "ireturn popped the frame of Values.half, and handed 48 to Values.arithmetic.",
            "if_icmpge found that 0 >= 1 is false, so it did not jump.",
            "lookupswitch popped 7, found its case, and jumped to pc 36, on line 44.",
            "goto jumped back to pc 2.",
            "if_icmpge found that 1 >= 1 is true, so it jumped to pc 46, on line 47.",
            "putfield popped 4 into the field legs of Dog#.",
            "invokevirtual called Dog.sound on Dog#, in a new frame. The code names Animal.sound, but the object's "
            "class, Dog, decides.",
            "areturn popped the frame of Dog.sound, and handed \"<b>%1</b>\" to Values.objects.",
            "invokevirtual called Animal.legs on Dog#, in a new frame. Dog inherits it.",
            "instanceof pushed 1 (true), because Dog# is an instance of Dog.",
            "castore popped 122 ('z') into element 1 of char[]#.",
            "getstatic has to wait: Config must be initialized first, so its static initializer runs now. It had "
            "Config loaded.",
            "invokestatic called Long.parseLong with \"9\", which returned 9.",
            "dup2_x2 copied 9, and put the copy under long[]# and 0.",
            "monitorenter locked the monitor of Dog#.",
            "invokevirtual called String.isEmpty on \"<b>%1</b>\", which returned 0 (false).",
            "invokedynamic popped 3, and pushed the joined string \"legs: 3\". First, "
            "StringConcatFactory.makeConcatWithConstants linked this call site.",
            "idiv popped 1 and 0, and threw ArithmeticException. Then ExceptionInInitializerError was thrown. 2 frames "
            "were popped, and Values.exceptions caught it.",
            "idiv popped 1 and 0, and threw ArithmeticException (\"/ by zero\"). One frame was popped, and "
            "Values.exceptions caught it.",
            "invokestatic tried to call Integer.parseInt with \"x\", and got NumberFormatException (\"For input "
            "string: \\\"x\\\"\"). The handler at pc 30 caught it.",
            "athrow threw IllegalStateException (\"no handler\"). No handler in the program caught it. The program "
            "ended with status 1.",
        };
        // NOLINTEND(bugprone-suspicious-missing-comma)
        qsizetype from = 0;
        for (const QString& sentence : expected) {
            from = sentences.indexOf(sentence, from);
            QVERIFY2(from >= 0, qPrintable(sentence));
        }

        // Going back gives the same sentences.
        for (qsizetype index = sentences.size() - 1; index >= 0; --index, run->stepBack())
            QCOMPARE(sentenceAt(run), sentences[index]);
    }

    void saysWhoBlocksWhom()
    {
        Stepper run("Handover.java");
        const QStringList sentences = sentencesOf(run);
        QVERIFY(sentences.contains("monitorenter has to wait for the monitor of Object#, which thread main owns. "
                                   "Thread worker is BLOCKED. Now main runs."));
        QVERIFY(sentences.contains("return popped the frame of Handover.main. The program ended with status 0."));
    }
};

QTEST_GUILESS_MAIN(SentenceTest)
#include "SentenceTest.moc"
