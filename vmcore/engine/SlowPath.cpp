#include "engine/SlowPath.h"

#include "runtime/Access.h"
#include "runtime/Allocation.h"
#include "runtime/Exceptions.h"
#include "runtime/Finalization.h"
#include "runtime/Invocation.h"
#include "runtime/Linking.h"
#include "runtime/Loading.h"
#include "runtime/Recording.h"
#include "runtime/Resolution.h"
#include "runtime/Vm.h"

#include <fmt/core.h>

namespace glass {

SlowPath::SlowPath(Vm& vm, CodeCache& cache, Op& op, Pace pace)
    : vm_(vm), cache_(cache), op_(op), pace_(pace), stack_(vm.thread().stack), method_(*stack_.top().method),
      class_(*method_.owner), instruction_(decodeAt(method_.info->code.bytes, op.pc))
{
}

void SlowPath::run()
{
    using enum Opcode;
    if (instruction_.info().flow == Flow::Invoke)
        return invoke();
    if (instruction_.info().flow == Flow::Return)
        return leaveMethod();
    switch (instruction_.general) {
    case ldc:
    case ldc2_w: return linkConstant();
    case getstatic:
    case putstatic:
    case getfield:
    case putfield: return linkField();
    case checkcast:
    case instanceof: return testType();
    case new_: return createObject();
    case newarray:
    case anewarray: return createArray();
    case multianewarray: return createMultiArray();
    case idiv:
    case ldiv:
    case irem:
    case lrem: return fail(error::Arithmetic, "/ by zero");
    case athrow: return throwException(vm_, nonNull(referenceAt(op_.b)));
    case monitorenter:
        if (enterMonitor(vm_, nonNull(referenceAt(op_.b))))
            finish();
        return;
    case monitorexit: exitMonitor(vm_, nonNull(referenceAt(op_.b))); return finish();
    case ret: stack_.top().pc = slot(instruction_.index).as<u16>(); return stack_.top().clear(Frame::Begun);
    default: failArrayAccess();
    }
}

void SlowPath::finish()
{
    stack_.top().pc = static_cast<u16>(instruction_.nextPc());
    stack_.top().clear(Frame::Begun);
}

// Every Op that is linked here falls through, so it has a next.
void SlowPath::link(Handler handler)
{
    op_.run = handler;
    if (pace_ == Pace::Single)
        return;
    handlers::pairWithNext(op_);
    if (&op_ != cache_.at<Translation>(CodeCache::translationOf(cache_.base(), method_.id))->ops())
        handlers::pairWithNext((&op_)[-1]);
}

void SlowPath::fail(std::string_view className, GuestException::Argument argument)
{
    throwNew(vm_, {std::string(className), std::move(argument)});
}

handlers::Guard SlowPath::initializeFor(const Class& type)
{
    // JLS 12.4.1: a static member initializes the class that declares it, whichever class names it.
    if (const ConstantPool& pool = class_.file->pool; class_.isOwn && pool.isMemberRef(instruction_.index))
        if (const Class& named = resolveClass(vm_, class_, pool.memberRef(instruction_.index).classIndex);
            &named != &type)
            notePassiveUse(vm_, named);
    initialize(vm_, type);
    noteUse(vm_, type);
    return vm_.stateOf(type).status == ClassStatus::Initialized ? handlers::Guard::None : handlers::Guard::Initializing;
}

void SlowPath::linkConstant()
{
    const Value value = resolveConstant(vm_, class_, instruction_.index);
    if (value.type != BasicType::Reference) {
        link(handlers::constant());
        return op_.setWide(value.slot);
    }
    const Resolution resolution = resolutionOf(vm_, class_, instruction_.index);
    const bool isClass = class_.file->pool.tag(instruction_.index) == ConstantTag::Class;
    if (isClass)
        notePassiveUse(vm_, resolution.type->element());
    link(handlers::loadHandle());
    op_.x = static_cast<i32>(isClass ? resolution.type->mirror : resolution.object);
}

void SlowPath::linkField()
{
    const Opcode opcode = instruction_.general;
    const bool isStatic = opcode == Opcode::getstatic || opcode == Opcode::putstatic;
    const bool isWrite = opcode == Opcode::putstatic || opcode == Opcode::putfield;
    const std::string_view kind = isStatic ? "static" : "non-static";
    const Field& field = resolveField(vm_, class_, instruction_.index);
    if (field.flags.isStatic() != isStatic)
        raise(error::IncompatibleClassChange,
              fmt::format("Expected {} field {}.{}", kind, field.owner->binaryName(), field.name));
    if (isWrite && field.flags.isFinal()) {
        const std::string_view initializer = isStatic ? "<clinit>" : "<init>";
        const auto refuse = [&](std::string_view place) {
            raise(error::IllegalAccess, fmt::format("Update to {} final field {}.{} attempted from a different {}",
                                                    kind, field.owner->binaryName(), field.name, place));
        };
        if (field.owner != &class_)
            refuse(fmt::format("class ({}) than the field's declaring class", class_.binaryName()));
        if (class_.file->majorVersion >= version::java9 && method_.name != initializer)
            refuse(fmt::format("method ({}) than the initializer method {} ", method_.name, initializer));
    }

    if (isStatic) {
        const handlers::Guard guard = initializeFor(*field.owner);
        link(isWrite ? handlers::putStatic(field.type, guard) : handlers::getStatic(field.type, guard));
        op_.y = static_cast<i32>(field.owner->mirror);
        op_.z = static_cast<i32>(field.owner->id);
    } else {
        if (referenceAt(op_.b) == Ref::Null)
            return fail(error::NullPointer);
        link(isWrite ? handlers::putField(field.type) : handlers::getField(field.type));
    }
    op_.x = static_cast<i32>(field.offset);
}

// Only an object that is not null gets here, so a test of null loads no class.
void SlowPath::testType()
{
    const Class& target = resolveClass(vm_, class_, instruction_.index);
    notePassiveUse(vm_, target.element());
    op_.setWide(&target);
    const Class& type = vm_.classOf(referenceAt(op_.b));
    if (instruction_.general == Opcode::checkcast && !type.isAssignableTo(target))
        fail(error::ClassCast, fmt::format("class {} cannot be cast to class {} ({})", type.binaryName(),
                                           target.binaryName(), describeHomes(vm_, type, target)));
}

// The quick way sends no event, so at Single pace allocations stay slow.
void SlowPath::createObject()
{
    const Class& type = resolveClass(vm_, class_, instruction_.index);
    if (type.flags.isAbstract() || type.isInterface())
        raise(error::Instantiation, type.binaryName());
    const handlers::Guard guard = initializeFor(type);
    if (pace_ == Pace::Fused) {
        link(handlers::newObject(class_.owner(), guard));
        op_.y = static_cast<i32>(type.shape.instanceSize);
        op_.z = static_cast<i32>(type.id);
    }
    slot(op_.a) = Slot::of(newObject(vm_, type, Collect::IfNeeded, class_.owner()));
    finish();
}

void SlowPath::createArray()
{
    const Class& type = instruction_.general == Opcode::newarray
                            ? primitiveArrayClass(vm_, static_cast<BasicType>(instruction_.value))
                            : arrayClassOf(vm_, resolveClass(vm_, class_, instruction_.index));
    notePassiveUse(vm_, type.element());
    if (pace_ == Pace::Fused) {
        link(handlers::newArray(class_.owner()));
        op_.y = static_cast<i32>(sizeOf(type.shape.elementType));
        op_.z = static_cast<i32>(type.id);
    }
    slot(op_.a) = Slot::of(newArray(vm_, type, slot(op_.b).as<i32>(), Collect::IfNeeded, class_.owner()));
    finish();
}

void SlowPath::createMultiArray()
{
    const Class& type = resolveClass(vm_, class_, instruction_.index);
    notePassiveUse(vm_, type.element());
    std::vector<i32> lengths(instruction_.value);
    for (u32 dimension = 0; dimension < lengths.size(); ++dimension)
        lengths[dimension] = slot(op_.a + dimension).as<i32>();
    slot(op_.a) = Slot::of(newMultiArray(vm_, type, lengths, class_.owner()));
    finish();
}

void SlowPath::failArrayAccess()
{
    if (referenceAt(op_.b) == Ref::Null)
        return fail(error::NullPointer);
    const u32 length = vm_.objects.arrayLength(referenceAt(op_.b));
    if (const Slot index = slot(op_.c); index.as<u32>() >= length)
        return fail(error::ArrayIndexOutOfBounds,
                    fmt::format("Index {} out of bounds for length {}", index.as<i32>(), length));
    check(instruction_.general == Opcode::aastore, "an instruction takes a slow path only for a reason");
    fail(error::ArrayStore, vm_.classOf(referenceAt(op_.a)).binaryName());
}

void SlowPath::leaveMethod()
{
    // An object becomes finalizable as Object's constructor completes (JLS 12.6.1). The return is retried afterwards.
    if (&class_ == vm_.known.object && method_.isConstructor() && !stack_.top().has(Frame::Registered) &&
        vm_.classOf(referenceAt(0)).isFinalizable) {
        stack_.top().set(Frame::Registered);
        return registerFinalizer(vm_, referenceAt(0));
    }
    const Slot result = method_.returns == BasicType::Void
                            ? Slot{}
                            : visitType(method_.returns, [&]<typename T>(T) { return Slot::of(slot(op_.a).as<T>()); });
    returnFromFrame(vm_, result);
}

} // namespace glass
