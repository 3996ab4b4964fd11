// The sentences for instructions that begin and end in one frame.
#include "classfile/Descriptor.h"
#include "ui/execution/Family.h"
#include "ui/execution/Phrases.h"
#include "ui/execution/Sentence.h"

#include <cmath>

namespace glass {
namespace {

bool isReal(const ValueView& value)
{
    return value.type == BasicType::Float || value.type == BasicType::Double;
}

bool isNaN(const ValueView& value)
{
    return isReal(value) && std::isnan(value.real());
}

// Identity, not contents, is what a reference comparison looks at.
QString comparand(const ValueView& value)
{
    return value.type == BasicType::Reference ? namePhrase(value) : phrase(value);
}

QString bracketed(const ValueView& value)
{
    const QString text = phrase(value);
    return text.startsWith('-') ? '(' + text + ')' : text;
}

class Operation {
public:
    explicit Operation(const StepView& step)
        : step_(step), instruction_(step.start.instruction), in_(step.start.operands), out_(step.results),
          subject_(qt(instruction_.subject))
    {
    }

    QString formula() const
    {
        const QString symbol = operatorOf(instruction_.general);
        switch (familyOf(instruction_.general)) {
        case Family::Arithmetic: return QString("%1 %2 %3").arg(phrase(in_[0]), symbol, bracketed(in_[1]));
        case Family::Branch: {
            const QString other = in_.size() == 2 ? comparand(in_[1]) : in_[0].type == BasicType::Int ? "0" : "null";
            return QString("%1 %2 %3").arg(comparand(in_[0]), symbol, other);
        }
        case Family::Compare:
            if (isNaN(in_[0]) || isNaN(in_[1]))
                return {};
            return QString("%1 %2 %3")
                .arg(phrase(in_[0]),
                     out_[0].bits < 0   ? "<"
                     : out_[0].bits > 0 ? ">"
                                        : "==",
                     phrase(in_[1]));
        default: return {};
        }
    }

    QString describe() const
    {
        switch (familyOf(instruction_.general)) {
        case Family::Constant: return Ui::tr("pushed the constant %1.").arg(phrase(out_[0]));
        case Family::PoolConstant:
            return Ui::tr("pushed %1, from entry #%2 of the constant pool.")
                .arg(phrase(out_[0]), QString::number(instruction_.constant));
        case Family::Load:
            if (out_[0].object.id != ObjectId::None)
                return Ui::tr("pushed the reference in %1, which points to %2.").arg(variable(), phrase(out_[0]));
            return Ui::tr("pushed %1, a copy of %2.").arg(phrase(out_[0], localBefore().type), variable());
        case Family::Store: return Ui::tr("popped %1 into %2.").arg(phrase(in_[0], localAfter().type), variable());
        case Family::Increment:
            return Ui::tr("added %1 to %2, which went from %3 to %4.")
                .arg(QString::number(instruction_.immediate), variable(), phrase(localBefore()), phrase(localAfter()));
        case Family::ArrayLoad:
            return Ui::tr("popped %1 and the index %2, and pushed that element, %3.")
                .arg(phrase(in_[0]), phrase(in_[1]), phrase(out_[0], elementType()));
        case Family::ArrayStore:
            return Ui::tr("popped %1 into element %2 of %3.")
                .arg(phrase(in_[2], elementType()), phrase(in_[1]), phrase(in_[0]));
        case Family::ArrayLength:
            return Ui::tr("popped %1 and pushed its length, %2.").arg(phrase(in_[0]), phrase(out_[0]));
        case Family::Pop: return Ui::tr("discarded %1.").arg(phrase(in_));
        case Family::Duplicate: return duplication();
        case Family::Swap: return Ui::tr("exchanged %1.").arg(phrase(in_));
        case Family::Arithmetic: return arithmetic();
        case Family::Negate: return Ui::tr("popped %1 and pushed its negation, %2.").arg(phrase(in_), phrase(out_));
        case Family::Convert: return conversion();
        case Family::Compare: return comparison();
        case Family::Branch: return branch();
        case Family::Goto:
            return (step_.landing->pc <= instruction_.pc ? Ui::tr("jumped back to %1.") : Ui::tr("jumped ahead to %1."))
                .arg(destination());
        case Family::Jsr:
            return Ui::tr("pushed the return address, %1, and jumped to the subroutine at %2.")
                .arg(phrase(out_[0]), destination());
        case Family::Ret:
            return Ui::tr("left the subroutine for %1, the address in %2.").arg(destination(), variable());
        case Family::Switch: return choice();
        case Family::GetField:
        case Family::PutField: return fieldAccess();
        case Family::New:
            return Ui::tr(
                       "allocated %1 with every field zero, and pushed a reference to it. No constructor has run yet.")
                .arg(namePhrase(out_[0]));
        case Family::NewArray: return newArray();
        case Family::CheckCast:
        case Family::InstanceOf: return typeTest();
        case Family::MonitorEnter:
        case Family::MonitorExit: return locking();
        default: return Ui::tr("did nothing.");
        }
    }

private:
    const ValueView& localBefore() const { return step_.start.frame.locals.at(instruction_.local).value; }
    const ValueView& localAfter() const { return step_.landing->locals.at(instruction_.local).value; }

    QString variable() const
    {
        const bool twoSlots = slotsOf((in_.empty() ? localBefore() : in_[0]).type) == 2;
        const QString slot = twoSlots ? Ui::tr("slots %1 and %2").arg(instruction_.local).arg(instruction_.local + 1)
                                      : Ui::tr("slot %1").arg(instruction_.local);
        return subject_.isEmpty() ? slot : Ui::tr("%1 (%2)").arg(subject_, slot);
    }

    QString destination() const
    {
        const FrameView& landing = *step_.landing;
        if (landing.source.line == 0 || landing.source.line == instruction_.line)
            return Ui::tr("pc %1").arg(landing.pc);
        return Ui::tr("pc %1, on line %2").arg(landing.pc).arg(landing.source.line);
    }

    BasicType elementType() const
    {
        const std::string& array = in_[0].object.type;
        return array == "char[]" ? BasicType::Char : array == "boolean[]" ? BasicType::Boolean : BasicType::Void;
    }

    QString duplication() const
    {
        const size_t copied = out_.size() - in_.size();
        const std::span values(in_);
        if (in_.size() == 1 && in_[0].object.id != ObjectId::None)
            return Ui::tr("pushed a second reference to %1.").arg(phrase(values));
        if (copied == in_.size())
            return Ui::tr("pushed a second copy of %1.").arg(phrase(values));
        return Ui::tr("copied %1, and put the copy under %2.")
            .arg(phrase(values.last(copied)), phrase(values.first(in_.size() - copied)));
    }

    // Why an integer result is not what school arithmetic gives, if it is not.
    QString integerRemark() const
    {
        const QString symbol = operatorOf(instruction_.general);
        const __int128 a = in_[0].bits;
        const __int128 b = in_[1].bits;
        const __int128 result = out_[0].bits;
        const __int128 exact = symbol == "+"   ? a + b
                               : symbol == "-" ? a - b
                               : symbol == "*" ? a * b
                               : symbol == "/" ? a / b
                                               : result;
        if (exact != result)
            return Ui::tr(" The true result does not fit in the type, so it wrapped round.");
        if (symbol == "/" && a % b != 0)
            return Ui::tr(" Integer division drops the remainder.");
        const i64 distance = in_[1].bits & (in_[0].type == BasicType::Long ? 63 : 31);
        if (symbol.size() > 1 && distance != in_[1].bits)
            return Ui::tr(" Only the low bits of the distance count, so it shifted by %1.").arg(distance);
        return {};
    }

    QString arithmetic() const
    {
        constexpr qsizetype tooLongToSayTwice = 32;
        const QString text = formula().size() >= tooLongToSayTwice
                                 ? Ui::tr("popped two values, and pushed %1 = %2.").arg(formula(), phrase(out_[0]))
                                 : Ui::tr("popped %1 and %2, and pushed %3 = %4.")
                                       .arg(phrase(in_[0]), phrase(in_[1]), formula(), phrase(out_[0]));
        return text + (isReal(out_[0]) ? QString() : integerRemark());
    }

    QString conversion() const
    {
        const char letter = nameOf(instruction_.general).back();
        const BasicType type = letter == 'b'   ? BasicType::Byte
                               : letter == 'c' ? BasicType::Char
                               : letter == 's' ? BasicType::Short
                                               : out_[0].type;
        const QString text =
            Ui::tr("converted the %1 %2 to the %3 %4.")
                .arg(qt(keywordOf(in_[0].type)), phrase(in_[0]), qt(keywordOf(type)), phrase(out_[0], type));
        const auto exact = [](const ValueView& value) {
            return isReal(value) ? static_cast<long double>(value.real()) : static_cast<long double>(value.bits);
        };
        if (exact(in_[0]) == exact(out_[0]) || isNaN(in_[0]))
            return text;
        if (isReal(out_[0]))
            return text + Ui::tr(" It had to be rounded.");
        if (!isReal(in_[0]))
            return text + Ui::tr(" Only the low %1 bits were kept.").arg(8 * sizeOf(type));
        return text + (std::trunc(exact(in_[0])) == exact(out_[0]) ? Ui::tr(" The fraction was dropped.")
                                                                   : Ui::tr(" That is the nearest that fits."));
    }

    QString comparison() const
    {
        if (isNaN(in_[0]) || isNaN(in_[1]))
            return Ui::tr("popped %1, and pushed %2, as it does whenever one is NaN.").arg(phrase(in_), phrase(out_));
        return Ui::tr("popped %1, and pushed %2 because %3.").arg(phrase(in_), phrase(out_), formula());
    }

    // From the values, since a branch to the very next instruction lands there either way.
    bool conditionHolds() const
    {
        const auto number = [](const ValueView& value) {
            return value.type == BasicType::Reference ? i64{raw(value.object.id)} : value.bits;
        };
        const i64 a = number(in_[0]);
        const i64 b = in_.size() == 2 ? number(in_[1]) : 0;
        const QString symbol = operatorOf(instruction_.general);
        return symbol == "!=" ? a != b : symbol.contains(a < b ? '<' : a > b ? '>' : '=');
    }

    QString branch() const
    {
        if (conditionHolds())
            return Ui::tr("found that %1 is true, so it jumped to %2.").arg(formula(), destination());
        return Ui::tr("found that %1 is false, so it did not jump.").arg(formula());
    }

    QString choice() const
    {
        if (std::ranges::count(instruction_.keys, in_[0].bits) != 0)
            return Ui::tr("popped %1, found its case, and jumped to %2.").arg(phrase(in_[0]), destination());
        return Ui::tr("popped %1, which has no case, so it took the default to %2.").arg(phrase(in_[0]), destination());
    }

    QString fieldAccess() const
    {
        const StepView::FieldLabel field = step_.field.value_or(StepView::FieldLabel{.name = instruction_.subject});
        const QString value = phrase(out_.empty() ? in_.back() : out_[0], field.type);
        switch (instruction_.general) {
        case Opcode::getstatic: return Ui::tr("pushed %1, from the static field %2.").arg(value, subject_);
        case Opcode::putstatic: return Ui::tr("popped %1 into the static field %2.").arg(value, subject_);
        case Opcode::getfield:
            return Ui::tr("popped %1 and pushed %2, from its field %3.").arg(namePhrase(in_[0]), value, qt(field.name));
        default: return Ui::tr("popped %1 into the field %2 of %3.").arg(value, qt(field.name), namePhrase(in_[0]));
        }
    }

    QString newArray() const
    {
        if (in_.size() > 1)
            return Ui::tr("popped the lengths %1, and allocated %2 with the arrays inside it.")
                .arg(phrase(in_), phrase(out_));
        const QString zero = instruction_.general != Opcode::newarray            ? "null"
                             : instruction_.immediate == raw(BasicType::Boolean) ? "false"
                                                                                 : "0";
        return Ui::tr("popped the length %1, and allocated %2 with every element %3.")
            .arg(phrase(in_), phrase(out_), zero);
    }

    QString typeTest() const
    {
        const QString object = namePhrase(in_[0]);
        if (instruction_.general == Opcode::checkcast)
            return in_[0].isNull() ? Ui::tr("let null pass, as any cast does.")
                                   : Ui::tr("checked that %1 is an instance of %2, and left it on the stack.")
                                         .arg(object, subject_);
        return (out_[0].bits != 0 ? Ui::tr("pushed 1 (true), because %1 is an instance of %2.")
                                  : Ui::tr("pushed 0 (false), because %1 is not an instance of %2."))
            .arg(object, subject_);
    }

    QString locking() const
    {
        const QString object = namePhrase(in_[0]);
        const u32 held = step_.start.monitorCount;
        if (instruction_.general == Opcode::monitorenter)
            return held == 0 ? Ui::tr("locked the monitor of %1.").arg(object)
                             : Ui::tr("entered the monitor of %1 again; its count is now %2.")
                                   .arg(object, QString::number(held + 1));
        return held <= 1 ? Ui::tr("unlocked the monitor of %1.").arg(object)
                         : Ui::tr("left the monitor of %1 once, and still owns it; its count is now %2.")
                               .arg(object, QString::number(held - 1));
    }

    const StepView& step_;
    const InstructionView& instruction_;
    const std::vector<ValueView>& in_;
    const std::vector<ValueView>& out_;
    QString subject_;
};

} // namespace

QString describeOperation(const StepView& step)
{
    return Operation(step).describe();
}

QString formulaOf(const StepView& step)
{
    return step.outcome == StepView::Outcome::Completed ? Operation(step).formula() : QString();
}

} // namespace glass
