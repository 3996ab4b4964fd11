// The sentences for what crosses frames and threads: calls, returns, exceptions, and the VM's own work on the way.
#include "ui/execution/Sentence.h"

#include "ui/execution/Family.h"
#include "ui/execution/Phrases.h"

namespace glass {
namespace {

QString methodPhrase(const MethodLabel& method)
{
    return qt(nameOf(method));
}

QString classPhrase(const MethodLabel& method)
{
    return qt(simpleName(method.className));
}

QString classesPhrase(const std::vector<std::string>& names)
{
    constexpr size_t most = 3;
    QStringList items;
    for (const std::string& name : std::span(names).first(std::min(names.size(), most)))
        items << qt(name);
    if (names.size() > most)
        items << Ui::tr("%1 more").arg(names.size() - most);
    return joined(items);
}

// The method that an invocation ran, or else what it names.
QString calleePhrase(const StepView& step)
{
    if (step.selected.id != MethodId::None)
        return methodPhrase(step.selected);
    return qt(step.start.instruction.subject).section('(', 0, 0);
}

bool isInvocation(const StepView& step)
{
    return infoOf(step.start.instruction.general).flow == Flow::Invoke;
}

// Counter.add on Counter#1 with 2 and 3.
QString callPhrase(const StepView& step)
{
    const Opcode opcode = step.start.instruction.general;
    const bool hasReceiver = opcode != Opcode::invokestatic && opcode != Opcode::invokedynamic;
    const std::span arguments = std::span(step.start.operands).subspan(hasReceiver ? 1 : 0);
    const QString callee = step.selected.name == "<init>"
                               ? Ui::tr("the constructor of %1").arg(classPhrase(step.selected))
                               : calleePhrase(step);
    if (!hasReceiver)
        return arguments.empty() ? callee : Ui::tr("%1 with %2").arg(callee, phrase(arguments));
    const ValueView& receiver = step.start.operands.front();
    const QString object = step.selected.name == "<init>" ? namePhrase(receiver) : phrase(receiver);
    return arguments.empty() ? Ui::tr("%1 on %2").arg(callee, object)
                             : Ui::tr("%1 on %2 with %3").arg(callee, object, phrase(arguments));
}

// Why this method and no other (JVMS 5.4.6), where there was a choice.
QString selectionRemark(const StepView& step)
{
    const Opcode opcode = step.start.instruction.general;
    if (step.selected.id == MethodId::None || (opcode != Opcode::invokevirtual && opcode != Opcode::invokeinterface))
        return {};
    const ObjectLabel& receiver = step.start.operands.front().object;
    if (step.selected.id != step.resolved.id)
        return Ui::tr(" The code names %1, but the object's class, %2, decides.")
            .arg(qt(step.start.instruction.subject).section('(', 0, 0), qt(receiver.type));
    if (step.selected.own && step.selected.owner != receiver.typeId)
        return Ui::tr(" %1 inherits it.").arg(qt(receiver.type));
    return {};
}

QString dynamicCall(const StepView& step)
{
    const auto& [operands, results] = std::tie(step.start.operands, step.results);
    QString text;
    if (step.bootstrap.starts_with("StringConcatFactory.") && !operands.empty() && !results.empty())
        text = Ui::tr("popped %1, and pushed the joined string %2.").arg(phrase(operands), phrase(results));
    else if (step.bootstrap.starts_with("LambdaMetafactory.") && !results.empty())
        text = operands.empty()
                   ? Ui::tr("pushed the lambda object %1.").arg(phrase(results))
                   : Ui::tr("pushed the lambda object %1, which captures %2.").arg(phrase(results), phrase(operands));
    else if (results.empty())
        text = Ui::tr("called %1.").arg(callPhrase(step));
    else
        text = Ui::tr("called %1, which returned %2.").arg(callPhrase(step), phrase(results));
    return step.start.linked ? text : text + Ui::tr(" First, %1 linked this call site.").arg(qt(step.bootstrap));
}

// A call that ran from start to end between two visible steps.
QString completedCall(const StepView& step)
{
    if (step.start.instruction.general == Opcode::invokedynamic)
        return dynamicCall(step);
    if (!step.results.empty())
        return Ui::tr("called %1, which returned %2.")
            .arg(callPhrase(step), phrase(step.results[0], step.selected.returns));
    return (step.selected.native ? Ui::tr("called %1. That native code has run and returned.")
                                 : Ui::tr("called %1. That JDK code has run and returned."))
        .arg(callPhrase(step));
}

QString detour(const StepView& step)
{
    const MethodLabel& running = step.landing->method;
    switch (step.detour) {
    case StepView::Detour::Initializing:
        if (running.name == "<clinit>")
            return Ui::tr("has to wait: %1 must be initialized first, so its static initializer runs now.")
                .arg(classPhrase(running));
        return Ui::tr("has to wait for a class to be initialized, which runs %1.").arg(methodPhrase(running));
    case StepView::Detour::Loading:
        return Ui::tr("has to wait for a class to be loaded, so the VM called %1.").arg(methodPhrase(running));
    case StepView::Detour::ConstructingException:
        return Ui::tr("failed, so the VM is making an exception to throw, in %1.").arg(methodPhrase(running));
    default: return Ui::tr("has to wait for its constant to be linked, which runs %1.").arg(methodPhrase(running));
    }
}

QString call(const StepView& step)
{
    if (step.detour != StepView::Detour::None || !isInvocation(step))
        return detour(step);
    const FrameView& landing = *step.landing;
    if (landing.depth == step.start.frame.depth + 1 && landing.method.id == step.selected.id)
        return Ui::tr("called %1, in a new frame.").arg(callPhrase(step)) + selectionRemark(step);
    return Ui::tr("called %1, which led to %2.").arg(callPhrase(step), methodPhrase(landing.method));
}

QString exceptionPhrase(const StepView::Exception& exception)
{
    if (exception.object.id == ObjectId::None)
        return Ui::tr("an exception");
    const QString type = qt(exception.object.type);
    return exception.message.empty() ? type : Ui::tr("%1 (%2)").arg(type, qt(exception.message));
}

QString fateOf(const StepView& step)
{
    const StepView::Exception& exception = *step.exception;
    if (!exception.caught || !step.landing)
        return Ui::tr(" No handler in the program caught it.");
    const FrameView& landing = *step.landing;
    if (exception.framesPopped == 0)
        return Ui::tr(" The handler at pc %1 caught it.").arg(landing.pc);
    const int popped = static_cast<int>(std::max(step.start.frame.depth, landing.depth + 1) - landing.depth);
    return (popped == 1 ? Ui::tr(" One frame was popped, and %1 caught it.").arg(methodPhrase(landing.method))
                        : Ui::tr(" %1 frames were popped, and %2 caught it.")
                              .arg(formatCount(popped), methodPhrase(landing.method)));
}

QString laterException(const StepView& step)
{
    return Ui::tr(" Then %1 was thrown.").arg(exceptionPhrase(*step.exception)) + fateOf(step);
}

QString throwing(const StepView& step)
{
    const bool replaced = !step.exception->replaced.empty();
    const QString exception = replaced ? qt(step.exception->replaced) : exceptionPhrase(*step.exception);
    const QString sequel = replaced ? laterException(step) : fateOf(step);
    const auto& operands = step.start.operands;
    const bool throws = step.start.instruction.general == Opcode::athrow;
    if (operands.empty() ? !isInvocation(step) : throws && !operands[0].isNull())
        return Ui::tr("threw %1.").arg(exception) + sequel;
    if (isInvocation(step))
        return Ui::tr("tried to call %1, and got %2.").arg(callPhrase(step), exception) + sequel;
    return Ui::tr("popped %1, and threw %2.").arg(phrase(operands), exception) + sequel;
}

QString returnToCaller(const StepView& step, const FrameView::ReturnAddress& caller)
{
    const MethodLabel& method = step.start.frame.method;
    const auto& operands = step.start.operands;
    const QString text = operands.empty() ? Ui::tr("popped the frame of %1, and went back to %2.")
                                                .arg(methodPhrase(method), methodPhrase(caller.method))
                                          : Ui::tr("popped the frame of %1, and handed %2 to %3.")
                                                .arg(methodPhrase(method), phrase(operands[0], method.returns),
                                                     methodPhrase(caller.method));
    if (step.landing && step.landing->method.id != caller.method.id && !step.exception && step.nextThread.empty())
        return text + Ui::tr(" From there it went on to %1.").arg(methodPhrase(step.landing->method));
    return text;
}

QString returning(const StepView& step)
{
    const FrameView& frame = step.start.frame;
    QString text;
    if (frame.returnsTo)
        text = returnToCaller(step, *frame.returnsTo);
    else if (frame.method.name == "<clinit>")
        text = Ui::tr("ended the static initializer: %1 is initialized, and what waited for it has gone on.")
                   .arg(classPhrase(frame.method));
    else
        text = Ui::tr("popped the frame of %1.").arg(methodPhrase(frame.method));
    if (step.exception)
        text += laterException(step);
    return text;
}

QString unfinished(const StepView& step)
{
    if (step.start.instruction.general == Opcode::monitorenter && !step.blocker.empty())
        return Ui::tr("has to wait for the monitor of %1, which thread %2 owns.")
            .arg(namePhrase(step.start.operands[0]), qt(step.blocker));
    if (!isInvocation(step))
        return Ui::tr("has begun, and cannot finish yet.");
    if (!step.blocker.empty())
        return Ui::tr("called %1, and has to wait for a monitor that thread %2 owns.")
            .arg(callPhrase(step), qt(step.blocker));
    return (step.exitStatus ? Ui::tr("called %1.") : Ui::tr("called %1, which has not returned yet."))
        .arg(callPhrase(step));
}

// What else happened before the next visible step.
QString remarks(const StepView& step)
{
    QString text;
    if (!step.loaded.empty())
        text += Ui::tr(" It had %1 loaded.").arg(classesPhrase(step.loaded));
    else if (!step.initialized.empty() && step.outcome != StepView::Outcome::Returned)
        text += Ui::tr(" It had %1 initialized.").arg(classesPhrase(step.initialized));
    if (step.collections != 0)
        text += Ui::tr(" The garbage collector ran on the way.");
    const QString thread = qt(step.start.threadName);
    if (step.exitStatus)
        return text + Ui::tr(" The program ended with status %1.").arg(*step.exitStatus);
    if (step.threadState == "TERMINATED")
        text += Ui::tr(" Thread %1 has ended.").arg(thread);
    else if (step.threadState != "RUNNABLE")
        text += Ui::tr(" Thread %1 is %2.").arg(thread, qt(step.threadState));
    else if (!step.nextThread.empty())
        text += Ui::tr(" That was thread %1.").arg(thread);
    if (!step.nextThread.empty())
        text += Ui::tr(" Now %1 runs.").arg(qt(step.nextThread));
    return text;
}

QString mainClause(const StepView& step)
{
    switch (step.outcome) {
    case StepView::Outcome::Completed: return isInvocation(step) ? completedCall(step) : describeOperation(step);
    case StepView::Outcome::Called: return call(step);
    case StepView::Outcome::Returned: return returning(step);
    case StepView::Outcome::Threw: return throwing(step);
    case StepView::Outcome::Unfinished: return unfinished(step);
    }
    return {};
}

} // namespace

Sentence describeStep(const StepView& step)
{
    const InstructionView& instruction = step.start.instruction;
    return {qt(instruction.mnemonic), mainClause(step) + remarks(step),
            explainOpcode(instruction.opcode == Opcode::wide ? instruction.general : instruction.opcode),
            step.exception ? Tone::Danger : Tone::Changed};
}

} // namespace glass
