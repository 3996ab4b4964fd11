#include "classfile/verifier/TypeRules.h"

#include "classfile/Descriptor.h"

#include <algorithm>
#include <fmt/core.h>

namespace glass {

namespace {

using Kind = VerificationType::Kind;

// The opcode table's letters I, J, F and D.
VerificationType primitiveOf(char letter)
{
    return letter == 'I' ? Kind::Int : letter == 'J' ? Kind::Long : letter == 'F' ? Kind::Float : Kind::Double;
}

bool isArrayLetter(char letter)
{
    return letter == '[' || letter >= 'a';
}

bool matchesArrayLetter(std::string_view arrayName, char letter)
{
    const char component = arrayName[1];
    switch (letter) {
    case '[': return true;
    case 'a': return component == 'L' || component == '[';
    case 'b': return component == 'B' || component == 'Z';
    default: return component == letter - 'a' + 'A';
    }
}

std::string_view primitiveArrayName(i32 typeCode)
{
    constexpr std::string_view names[] = {"[Z", "[C", "[F", "[D", "[B", "[S", "[I", "[J"};
    return names[typeCode - raw(BasicType::Boolean)];
}

} // namespace

TypeRules::TypeRules(const MethodInfo& method, TypeSystem& types)
    : method_(method), file_(*method.owner), types_(types), checking_(!types.isErased())
{
}

TypeFrame TypeRules::initialFrame()
{
    TypeFrame frame;
    frame.thisIsUninitialized = checking_ && method_.isConstructor() && types_.currentName() != objectClassName;
    if (!method_.flags.isStatic())
        frame.locals.push_back(frame.thisIsUninitialized ? Kind::UninitializedThis : types_.current());
    for (const std::string_view parameter : MethodDescriptor(method_.descriptor))
        appendSlots(frame.locals, types_.ofDescriptor(parameter));
    return frame;
}

bool TypeRules::apply(const Instruction& instruction, TypeFrame& frame)
{
    frame_ = &frame;
    opcode_ = instruction.general;
    localsChanged_ = false;
    dispatch(instruction);
    return localsChanged_;
}

void TypeRules::dispatch(const Instruction& instruction)
{
    using enum Opcode;
    const OpcodeInfo& info = instruction.info();
    const auto namedClass = [&] { return types_.className(instruction.index); };
    if (info.flow == Flow::Invoke)
        return invoke(instruction);
    if (info.flow == Flow::Return)
        return returnValue(info);
    if (info.format == OperandFormat::Local || opcode_ == iinc)
        return info.pops.empty() ? load(instruction) : store(instruction);
    if (info.pops.starts_with('1'))
        return rearrange(info);
    switch (opcode_) {
    case aconst_null: return push(checking_ ? Kind::Null : Kind::Object);
    case ldc:
    case ldc2_w: return push(types_.ofDescriptor(file_.pool.loadedType(instruction.index)));
    case jsr: return push({Kind::ReturnAddress, instruction.target});
    case aaload: return loadElement();
    case getstatic:
    case putstatic:
    case getfield:
    case putfield: return accessField(instruction);
    case new_: return create(instruction);
    case newarray: this->pop(Kind::Int); return push(types_.ofClass(primitiveArrayName(instruction.value)));
    case anewarray: this->pop(Kind::Int); return push(types_.arrayOf(namedClass()));
    case multianewarray:
        for (i32 dimension = 0; dimension < instruction.value; ++dimension)
            this->pop(Kind::Int);
        return push(types_.ofClass(namedClass()));
    case checkcast: this->pop(types_.ofClass(objectClassName)); return push(types_.ofClass(namedClass()));
    case athrow: this->pop(types_.ofClass(throwableClassName), "Can only throw Throwable objects"); return;
    default: return applyFromTable(info);
    }
}

void TypeRules::applyFromTable(const OpcodeInfo& info)
{
    for (auto letter = info.pops.rbegin(); letter != info.pops.rend(); ++letter) {
        if (isArrayLetter(*letter))
            popArray(*letter);
        else if (*letter != 'A')
            pop(primitiveOf(*letter));
        else if (opcode_ == Opcode::aastore || opcode_ == Opcode::instanceof)
            pop(types_.ofClass(objectClassName));
        else
            popReference(); // comparing and locking work on an object that awaits its constructor
    }
    for (const char letter : info.pushes)
        push(primitiveOf(letter));
}

// pop, dup and swap move slots in groups, and no group may begin in the middle of a long or a double.
void TypeRules::rearrange(const OpcodeInfo& info)
{
    Type slots[4];
    for (size_t position = info.pops.size(); position-- > 0;) {
        slots[position] = popSlot();
        const bool beginsGroup = position == 0 || info.pushes.starts_with(info.pops[position]);
        const Kind kind = slots[position].kind();
        if (checking_ && (kind == Kind::Top || (beginsGroup && kind == Kind::SecondHalf)))
            failOnStack(slots[position], "category1 type", "Attempt to split long or double on the stack");
    }
    for (const char digit : info.pushes)
        frame_->stack.push_back(slots[digit - '1']);
    checkDepth();
}

// The loads, and iinc and ret, which read a local and push nothing.
void TypeRules::load(const Instruction& instruction)
{
    const std::string_view pushes = instruction.info().pushes;
    const Type found = frame_->local(instruction.index);
    const bool wantsReference = opcode_ == Opcode::aload;
    const Type wanted = wantsReference           ? Type(Kind::Object)
                        : opcode_ == Opcode::ret ? Type(Kind::ReturnAddress)
                        : pushes.empty()         ? Type(Kind::Int)
                                                 : primitiveOf(pushes[0]);
    const bool matches = wantsReference
                             ? found.isReference()
                             : found.kind() == wanted.kind() &&
                                   (!found.isWide() || frame_->local(instruction.index + 1) == found.secondHalf());
    if (checking_ && !matches) {
        const u32 slot = instruction.index;
        const std::string place = wanted.isWide() ? fmt::format("pair {}/{}", slot, slot + 1) : std::to_string(slot);
        const bool isUnset = found == Kind::Top && (!wanted.isWide() || frame_->local(slot + 1) == Kind::Top);
        const bool isAddress = !wanted.isWide() && found.kind() == Kind::ReturnAddress;
        throw Violation{"Bad local variable type",
                        isUnset     ? "Accessing value from uninitialized register " + place
                        : isAddress ? "Cannot load return address from register " + place
                                    : "Register " + place + " contains wrong type",
                        fmt::format("Type {} (current frame, locals[{}]) is not assignable to {}",
                                    types_.describe(found), slot,
                                    wantsReference ? "reference type" : types_.describe(wanted))};
    }
    if (!pushes.empty())
        push(checking_ ? found : wanted);
}

void TypeRules::store(const Instruction& instruction)
{
    const char letter = instruction.info().pops[0];
    const bool isAddress =
        letter == 'A' && !frame_->stack.empty() && frame_->stack.back().kind() == Kind::ReturnAddress;
    const Type type = isAddress ? popSlot() : letter == 'A' ? popReference() : pop(primitiveOf(letter));
    const u32 first = instruction.index;
    const u32 last = first + (type.isWide() ? 1 : 0);
    // Overwriting half of a long or a double ruins the other half.
    if (first > 0 && frame_->local(first - 1).isWide())
        setLocal(first - 1, Kind::Top);
    if (frame_->local(last).isWide())
        setLocal(last + 1, Kind::Top);
    setLocal(first, type);
    if (type.isWide())
        setLocal(last, type.secondHalf());
}

void TypeRules::loadElement()
{
    pop(Kind::Int);
    const Type array = popArray('a');
    push(!checking_ ? Kind::Object : array == Kind::Null ? array : types_.ofDescriptor(types_.nameOf(array).substr(1)));
}

void TypeRules::returnValue(const OpcodeInfo& info)
{
    if (!checking_)
        return;
    const Type declared = types_.ofDescriptor(MethodDescriptor(method_.descriptor).returnDescriptor());
    const std::string wrongType = "Wrong return type in function";
    if (info.pops.empty()) {
        if (declared != Kind::Top)
            throw Violation{"Method expects a return value", wrongType};
        if (frame_->thisIsUninitialized)
            throw Violation{"Constructor must call super() or this() before return",
                            "Constructor must call super() or this()"};
        return;
    }
    const Type value = info.pops == "A" ? popReference() : pop(primitiveOf(info.pops[0]));
    if (declared == Kind::Top)
        throw Violation{"Method does not expect a return value", wrongType};
    if (!types_.isAssignable(value, declared))
        throw Violation{
            "Bad return type", wrongType,
            fmt::format("Type {} (current frame, stack[{}]) is not assignable to {} (from method signature)",
                        types_.describe(value), frame_->stack.size(), types_.describe(declared))};
}

void TypeRules::create(const Instruction& instruction)
{
    if (!checking_)
        return push(Kind::Object);
    // An older object from this instruction would count as initialized along with the new one.
    const Type object(Kind::Uninitialized, instruction.pc);
    if (std::ranges::count(frame_->stack, object) > 0)
        throw Violation{"Uninitialized object on stack at creating point"};
    replaceEverywhere(object, Kind::Top);
    push(object);
}

void TypeRules::accessField(const Instruction& instruction)
{
    const MemberRef field = types_.memberRef(instruction.index);
    const Type type = types_.ofDescriptor(field.descriptor);
    const OpcodeInfo& info = instruction.info();
    if (info.pushes.empty())
        pop(type, "Bad type in putfield/putstatic");
    if (info.pops.starts_with('A')) {
        const Type holder = types_.ofClass(field.className);
        constexpr std::string_view incompatible = "Incompatible type for getting or setting field";
        Type object = opcode_ == Opcode::getfield ? pop(holder, incompatible) : popSlot();
        // A constructor may set its own class's fields before it calls super(), as javac does with this$0.
        if (object == Kind::UninitializedThis && field.className == types_.currentName() &&
            file_.findField(field.name, field.descriptor))
            object = holder;
        if (checking_ && !types_.isAssignable(object, holder))
            failOnStack(object, types_.describe(holder), incompatible, true);
        checkProtected(field, object);
    }
    if (!info.pushes.empty())
        push(type);
}

void TypeRules::invoke(const Instruction& instruction)
{
    const MethodDescriptor descriptor(file_.pool.descriptorOf(instruction.index));
    const bool hasReceiver = instruction.info().pops.starts_with('A');
    if (checking_) {
        const MemberRef method = hasReceiver ? types_.memberRef(instruction.index) : MemberRef{};
        if (opcode_ == Opcode::invokespecial && method.name != "<init>")
            checkSpecialTarget(instruction, method);
        parameters_.clear();
        for (const std::string_view parameter : descriptor)
            parameters_.push_back(parameter);
        for (auto parameter = parameters_.rbegin(); parameter != parameters_.rend(); ++parameter)
            pop(types_.ofDescriptor(*parameter), "Incompatible argument to function");
        if (hasReceiver)
            popReceiver(method);
    } else {
        for (u32 slots = descriptor.argumentSlots() + (hasReceiver ? 1 : 0); slots > 0; --slots)
            popSlot();
    }
    if (descriptor.returnType() != BasicType::Void)
        push(types_.ofDescriptor(descriptor.returnDescriptor()));
}

void TypeRules::popReceiver(const MemberRef& method)
{
    if (method.name == "<init>")
        return initialize(method);
    if (opcode_ == Opcode::invokespecial) {
        pop(types_.current(), "Incompatible object argument for invokespecial");
        return;
    }
    const Type receiver = pop(types_.ofClass(method.className), "Incompatible object argument for function call");
    // An array's clone is public, although it is named through Object's protected one.
    const bool clonesArray = types_.isArray(receiver) && method.name == "clone";
    if (opcode_ == Opcode::invokevirtual && !clonesArray)
        checkProtected(method, receiver);
}

// After its constructor returns, every copy of an object is initialized.
void TypeRules::initialize(const MemberRef& constructor)
{
    const Type object = popReference();
    const std::string wrongMethod = "Call to wrong initialization method";
    if (object == Kind::UninitializedThis) {
        if (constructor.className != types_.currentName() && constructor.className != file_.superName)
            throw Violation{"Bad <init> method call", wrongMethod};
        frame_->thisIsUninitialized = false;
        localsChanged_ = true;
        return replaceEverywhere(object, types_.current());
    }
    if (object.kind() != Kind::Uninitialized)
        throw Violation{"Bad operand type when invoking <init>", "Expecting to find unitialized object on stack"};
    if (constructor.className != types_.className(decodeAt(method_.code.bytes, object.detail()).index))
        throw Violation{"Call to wrong <init> method", wrongMethod};
    if (types_.needsProtectedCheck(constructor))
        throw Violation{"Bad access to protected <init> method", "Bad access to protected data"};
    replaceEverywhere(object, types_.ofClass(constructor.className));
}

// invokespecial reaches only this class, its superclasses and its direct superinterfaces (JVMS 4.9.2).
void TypeRules::checkSpecialTarget(const Instruction& instruction, const MemberRef& method)
{
    const auto isTarget = [&](u16 index) { return types_.className(index) == method.className; };
    if (method.className == types_.currentName() || method.className == file_.superName ||
        std::ranges::any_of(file_.interfaces, isTarget))
        return;
    const std::string illegal = "Illegal use of nonvirtual function call";
    if (!types_.isAssignable(types_.current(), types_.ofClass(method.className)))
        throw Violation{"Bad invokespecial instruction: current class isn't assignable to reference class.", illegal};
    if (file_.pool.tag(instruction.index) == ConstantTag::InterfaceMethodref)
        throw Violation{"Bad invokespecial instruction: interface method reference is in an indirect superinterface.",
                        illegal};
}

void TypeRules::checkProtected(const MemberRef& member, Type receiver)
{
    if (!checking_ || receiver == types_.current() || !types_.needsProtectedCheck(member))
        return;
    // An interface, which any object passes for, gains no access to Object's protected methods that way.
    if (receiver == types_.ofClass(objectClassName) || !types_.isAssignable(receiver, types_.current()))
        throw Violation{
            fmt::format("Bad access to protected data in {}", nameOf(opcode_)), "Bad access to protected data",
            fmt::format("Type {} (current frame, stack[{}]) is not assignable to {}", types_.describe(receiver),
                        frame_->stack.size(), types_.describe(types_.current()))};
}

void TypeRules::push(Type type)
{
    appendSlots(frame_->stack, type);
    checkDepth();
}

void TypeRules::checkDepth() const
{
    if (frame_->stack.size() > method_.code.maxStack)
        throw Violation{"Operand stack overflow", "Stack size too large", "Exceeded max stack size."};
}

VerificationType TypeRules::popSlot()
{
    if (frame_->stack.empty())
        throw Violation{"Operand stack underflow", "Unable to pop operand off an empty stack",
                        "Attempt to pop empty stack."};
    const Type type = frame_->stack.back();
    frame_->stack.pop_back();
    return type;
}

VerificationType TypeRules::pop(Type expected, std::string_view inferenceMessage)
{
    const auto popAs = [&](Type wanted) {
        const Type found = popSlot();
        if (!checking_ || types_.isAssignable(found, wanted))
            return checking_ ? found : wanted;
        const bool wantsObject = expected.isReference();
        const std::string kind = wantsObject ? "object/array" : types_.describe(expected);
        failOnStack(found, types_.describe(wanted),
                    wantsObject && found.isInitializedReference() ? std::string(inferenceMessage)
                                                                  : "Expecting to find " + kind + " on stack");
    };
    if (expected.isWide())
        popAs(expected.secondHalf());
    return popAs(expected);
}

VerificationType TypeRules::popReference()
{
    const Type found = popSlot();
    if (checking_ && !found.isReference())
        failOnStack(found, "reference type", "Expecting to find object/array on stack");
    return found;
}

VerificationType TypeRules::popArray(char letter)
{
    const Type found = popReference();
    if (!checking_ || found == Kind::Null ||
        (types_.isArray(found) && matchesArrayLetter(types_.nameOf(found), letter)))
        return found;
    const char component = static_cast<char>(letter - 'a' + 'A');
    const std::string wanted = letter == '['   ? "array"
                               : letter == 'a' ? "array of objects or arrays"
                               : letter == 'b' ? "array of bytes or Booleans"
                                               : fmt::format("array of {}s", keywordOf(basicTypeOf({&component, 1})));
    failOnStack(found, wanted, "Expecting to find " + wanted + " on stack", true);
}

void TypeRules::setLocal(u32 slot, Type type)
{
    for (ActiveSubroutine& subroutine : frame_->subroutines)
        subroutine.noteWrite(slot);
    localsChanged_ = localsChanged_ || !frame_->subroutines.empty() || frame_->local(slot) != type;
    if (slot >= frame_->locals.size()) {
        frame_->locals.resize(slot + 1);
        localsChanged_ = true;
    }
    frame_->locals[slot] = type;
}

void TypeRules::replaceEverywhere(Type old, Type replacement)
{
    std::ranges::replace(frame_->stack, old, replacement);
    for (u32 slot = 0; slot < frame_->locals.size(); ++slot)
        if (frame_->locals[slot] == old)
            setLocal(slot, replacement);
}

void TypeRules::failOnStack(Type found, std::string_view wanted, std::string_view inferenceMessage,
                            bool namesInstruction) const
{
    throw Violation{"Bad type on operand stack" + (namesInstruction ? fmt::format(" in {}", nameOf(opcode_)) : ""),
                    std::string(inferenceMessage),
                    fmt::format("Type {} (current frame, stack[{}]) is not assignable to {}", types_.describe(found),
                                frame_->stack.size(), wanted)};
}

} // namespace glass
