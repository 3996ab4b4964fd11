#include "ui/explorer/ExplorerWords.h"

#include "classfile/Descriptor.h"
#include "classfile/Disassembler.h"

namespace glass {
namespace {

using Kind = VerificationType::Kind;

// By the JVMS's name of an item, a kind of constant or an attribute; * stands for any start.
QString purposeOf(std::string_view name)
{
    const std::pair<std::string_view, QString> purposes[] = {
        {"ClassFile", Ui::tr("One class or interface, as the compiler wrote it. Click an item or a byte.")},
        {"magic", Ui::tr("Every class file starts with CA FE BA BE.")},
        {"minor_version", Ui::tr("0, or 65535 in a class that uses preview features.")},
        {"major_version", Ui::tr("The Java release plus 44. A VM refuses a version newer than its own.")},
        {"constant_pool_count", Ui::tr("One more than the last index: the pool starts at #1.")},
        {"constant_pool", Ui::tr("The names, descriptors and literals that the rest of the file refers to by index.")},
        {"*access_flags", Ui::tr("One bit for each modifier.")},
        {"this_class", Ui::tr("The class that this file defines.")},
        {"super_class", Ui::tr("Its direct superclass. Only java.lang.Object has none.")},
        {"interfaces", Ui::tr("The interfaces that it implements directly.")},
        {"fields", Ui::tr("The fields that the class declares itself, without those that it inherits.")},
        {"methods",
         Ui::tr("The methods that the class declares, with constructors as <init> and static blocks as <clinit>.")},
        {"descriptor_index",
         Ui::tr("A type in short: I is int, [ an array, L…; a class, and (…)V a method that returns void.")},
        {"attributes", Ui::tr("Each has a name and a length, so a VM can skip those that it does not know.")},
        {"attribute_length", Ui::tr("How many bytes of this attribute follow.")},
        {"*_count", Ui::tr("How many entries follow.")},
        {"Utf8", Ui::tr("Text in modified UTF-8, at most 65,535 bytes of it.")},
        {"Integer Float", Ui::tr("A number of four bytes, the highest first.")},
        {"Long Double", Ui::tr("A number of eight bytes. It takes two indexes of the pool.")},
        {"Class", Ui::tr("A symbolic reference to a class, an interface or an array type.")},
        {"String", Ui::tr("A string literal. Resolving it gives an interned String object.")},
        {"Fieldref Methodref InterfaceMethodref",
         Ui::tr("A symbolic reference to a member: its class, and its name and descriptor.")},
        {"NameAndType", Ui::tr("A member's name and descriptor, without its class.")},
        {"MethodHandle MethodType",
         Ui::tr("Resolves to an object of java.lang.invoke, mostly for a bootstrap method.")},
        {"Dynamic InvokeDynamic",
         Ui::tr("A constant or a call site that a bootstrap method makes when it is first used.")},
        {"Module Package ModulePackages ModuleMainClass", Ui::tr("Part of a module's descriptor, module-info.class.")},
        {"ConstantValue", Ui::tr("The value that a static field has before any initializer runs.")},
        {"Code", Ui::tr("A method's instructions, the size of its frame, and its exception handlers.")},
        {"max_stack", Ui::tr("The most slots that the operand stack ever holds. The verifier checks it.")},
        {"max_locals", Ui::tr("The slots for local variables, with this and the parameters.")},
        {"code", Ui::tr("An instruction is one byte of opcode, and then its operands.")},
        {"exception_table", Ui::tr("Which handler takes which exceptions, for each range of the code.")},
        {"StackMapTable", Ui::tr("The types of the locals and the stack wherever paths meet, for the verifier.")},
        {"Exceptions", Ui::tr("The method's throws clause. The VM does not enforce it.")},
        {"InnerClasses EnclosingMethod",
         Ui::tr("How classes were nested in the source, for compilers and reflection.")},
        {"Signature LocalVariableTypeTable", Ui::tr("Generic types, which descriptors have erased.")},
        {"SourceFile SourceDebugExtension LineNumberTable",
         Ui::tr("Ties the code to its source, for stack traces and debuggers.")},
        {"LocalVariableTable MethodParameters",
         Ui::tr("The names of variables, which the code itself knows only by slot.")},
        {"Synthetic Deprecated", Ui::tr("A mark with no contents, for compilers.")},
        {"*Annotations AnnotationDefault",
         Ui::tr("Annotations and their values. Reflection sees only the visible ones.")},
        {"BootstrapMethods", Ui::tr("The methods that link invokedynamic, as for lambdas and string concatenation.")},
        {"NestHost NestMembers", Ui::tr("The classes of one nest may use each other's private members.")},
        {"Record", Ui::tr("The components of a record class.")},
        {"PermittedSubclasses", Ui::tr("The only classes that may extend this sealed one.")},
        {"info", Ui::tr("The JVMS does not define this attribute, so the VM skips it.")}};
    for (const auto& [names, purpose] : purposes) {
        for (const QString& each : qt(names).split(' ')) {
            if (each.startsWith('*') ? qt(name).endsWith(each.mid(1)) : qt(name) == each)
                return purpose;
        }
    }
    return {};
}

// Not 0x1F, which the font would set as a multiplication.
QString offsetOf(u32 offset)
{
    return Ui::tr("%1 (hex %2)").arg(offset).arg(hex(offset, 4));
}

Sentence refuse(const Refusal& refusal)
{
    return {qt(refusal.error),
            Ui::tr("At offset %1: %2").arg(offsetOf(refusal.offset), reasonOf(refusal).section('\n', 0, 0)),
            {{}, shown(refusal.message)},
            Tone::Danger};
}

QString listOf(std::span<const VerificationType> slots, const TypeSystem& types)
{
    constexpr size_t most = 8;
    QStringList names;
    for (const VerificationType type : slots.last(std::min(most, slots.size()))) {
        if (type.kind() != Kind::SecondHalf)
            names << nameOf(type, types);
    }
    return (slots.size() > most ? "[…, " : "[") + names.join(", ") + ']';
}

} // namespace

QString shown(std::string_view text)
{
    constexpr size_t longest = 600;
    return text.size() > longest ? qt(text.substr(0, longest)).chopped(3) + "…" : qt(text);
}

QString hex(u32 number, int digits)
{
    return QString::number(number, 16).toUpper().rightJustified(digits, '0');
}

bool isAtFault(const Structure& structure, ItemId id)
{
    const Item& item = structure[id];
    return item.flaw != Item::Flaw::None ||
           (item.isLeaf() && structure.refusal() && structure.refusal()->offset == item.offset);
}

QString wordsOf(const Structure& structure, ItemId id)
{
    return (shown(structure.value(id)) + "  " + shown(structure.meaning(id))).trimmed();
}

QString explain(const Structure& structure, ItemId id)
{
    for (;; id = structure[id].parent) {
        const Item& item = structure[id];
        const std::string_view name = item.form == Form::Constant                 ? item.rule->variant
                                      : item.form == Form::Attribute && item.rule ? item.rule->name
                                      : item.part                                 ? item.part->name
                                                                                  : "";
        if (const QString purpose = purposeOf(name); !purpose.isEmpty() || id == 0)
            return purpose;
    }
}

QString describe(Item::Flaw flaw)
{
    const QString words[] = {{},
                             Ui::tr("The bytes end before the structure does."),
                             Ui::tr("The first of these bytes is no known tag, so the rest cannot be read."),
                             Ui::tr("This index does not name a constant of the right kind."),
                             Ui::tr("This is not modified UTF-8."),
                             Ui::tr("This is not a whole instruction, so the rest of the code cannot be read."),
                             Ui::tr("These bytes are left over after the structure has ended."),
                             Ui::tr("The nesting is too deep to show."),
                             Ui::tr("There are too many items to show.")};
    return words[raw(flaw)];
}

QString titleOf(Stage stage)
{
    const QString titles[] = {Ui::tr("File format"), Ui::tr("Metadata"), Ui::tr("Bytecode"),
                              Ui::tr("Symbolic references")};
    return titles[raw(stage)];
}

QString explain(Stage stage)
{
    const QString words[] = {
        Ui::tr("As the class is loaded, its bytes must make a well-formed class file (JVMS 4.8)."),
        Ui::tr("As the class is loaded, its supertypes must exist and allow what it does with them (JVMS 5.3.5)."),
        Ui::tr("As the class is linked, each method is run on types instead of values (JVMS 4.10)."),
        Ui::tr("Each reference must name something that exists and is accessible. The VM checks one only when it is "
               "first used (JVMS 5.4.3).")};
    return words[raw(stage)];
}

QString countOf(Stage stage, int findings)
{
    return stage == Stage::Bytecode     ? Ui::tr("%n method(s) passed", nullptr, findings)
           : stage == Stage::References ? Ui::tr("%n reference(s) found", nullptr, findings)
                                        : Ui::tr("%n check(s) passed", nullptr, findings);
}

QString describe(Finding::Check check)
{
    const QString words[] = {Ui::tr("Starts with the magic number"),
                             Ui::tr("Has a version that this VM takes"),
                             Ui::tr("Constants are well formed"),
                             Ui::tr("Flags and supertypes are legal"),
                             Ui::tr("Fields are well formed"),
                             Ui::tr("Methods are well formed"),
                             Ui::tr("Attributes end with the file"),
                             Ui::tr("Superclass may be extended"),
                             Ui::tr("Interface may be implemented"),
                             Ui::tr("Overridden method is not final"),
                             {},
                             Ui::tr("class"),
                             Ui::tr("field"),
                             Ui::tr("method")};
    return words[raw(check)];
}

QString reasonOf(const Refusal& refusal)
{
    const QString message = qt(refusal.message);
    const QString reason = message.section("Reason:", 1).trimmed();
    return (message.section('\n', 0, 0).left(400) + '\n' + reason.left(400)).trimmed();
}

QString nameOf(VerificationType type, const TypeSystem& types)
{
    if (type.kind() == Kind::Object)
        return shown(printable(prettyClassName(types.nameOf(type)))).section('.', -1);
    return type.kind() == Kind::Int ? "int" : qt(types.describe(type));
}

Tone toneOf(VerificationType type)
{
    return type.isInitializedReference() ? Tone::Primary
           : type.isReference()          ? Tone::Old
           : type == Kind::Top           ? Tone::Library
                                         : Tone::Eden;
}

Sentence describeSelection(Explorer& explorer)
{
    const Structure& structure = explorer.structure();
    if (structure.refusal())
        return refuse(*structure.refusal());
    if (const auto stage = explorer.isChanged() ? explorer.audit().failedStage() : std::nullopt)
        return refuse(*explorer.audit().failure(*stage)->refusal);
    const Item& item = structure[explorer.selected()];
    if (explorer.selected() == 0)
        return {
            "ClassFile",
            Ui::tr("%1 is %n byte(s), and each belongs to one item.", nullptr, int(item.length)).arg(explorer.title()),
            term("class-file"), Tone::Primary};
    QString lead = shown(structure.name(explorer.selected())).left(40);
    QString words = wordsOf(structure, explorer.selected());
    if (item.form == Form::Instruction) {
        lead = shown(structure.value(explorer.selected())).section(" {", 0, 0);
        words = shown(structure.meaning(explorer.selected()));
    }
    const QString place = Ui::tr("%n byte(s) at offset %1", nullptr, int(item.length)).arg(offsetOf(item.offset));
    return {lead,
            words.isEmpty() ? place : place + "  ·  " + words,
            {{}, explain(structure, explorer.selected())},
            Tone::Primary};
}

Sentence describeVerification(Explorer& explorer)
{
    const Stage stage = explorer.stage();
    if (stage != Stage::Bytecode) {
        const Finding* failure = explorer.audit().failure(stage);
        if (failure && stage == Stage::References)
            return {qt(failure->refusal->error),
                    Ui::tr("Thrown only if the program uses it: %1").arg(reasonOf(*failure->refusal)),
                    {},
                    Tone::Danger};
        return failure ? refuse(*failure->refusal)
                       : Sentence{titleOf(stage), explain(stage), term("verification"), Tone::Primary};
    }
    const MethodAudit& watched = explorer.watched();
    const u32 pc = explorer.structure()[explorer.instruction()].offset - explorer.method()->offset;
    const auto step = watched.log.steps.find(pc);
    const bool isPassed = step != watched.log.steps.end() && step->second.after && watched.faultPc != pc;
    if (!isPassed && watched.refusal)
        return refuse(*watched.refusal);
    const QString lead = shown(explorer.structure().value(explorer.instruction())).section(' ', 0, 0);
    if (!isPassed)
        return {lead, explain(stage), term("verification"), Tone::Primary};
    const QString before = listOf(step->second.before->stack, watched.types);
    const QString after = listOf(step->second.after->stack, watched.types);
    return {lead,
            before == after ? Ui::tr("leaves the types on the stack as %1.").arg(before)
                            : Ui::tr("turns the types on the stack from %1 into %2.").arg(before, after),
            term("verification"), Tone::Primary};
}

} // namespace glass
