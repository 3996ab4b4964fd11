// Method.invoke and Constructor.newInstance, where the JDK leaves them to the VM: always at first on JDK 17, and later
// only while method handles are not ready.
#include "natives/reflect/Reflection.h"

#include "classfile/Descriptor.h"
#include "runtime/Allocation.h"
#include "runtime/Linking.h"
#include "runtime/Loading.h"
#include "runtime/Mirrors.h"
#include "runtime/Selection.h"
#include "runtime/Strings.h"

namespace glass {

namespace {

enum Stage : u32 { Start, Returned, BuiltError };

constexpr std::string_view invocationTargetException = "java/lang/reflect/InvocationTargetException";

// Checks each argument against its parameter, and unboxes it if that is primitive.
void appendArguments(const Vm& vm, Ref executable, Ref arguments, std::vector<Value>& values)
{
    const Ref types = vm.get<Ref>(executable, "parameterTypes");
    const u32 count = arguments == Ref::Null ? 0 : vm.objects.arrayLength(arguments);
    if (count != vm.objects.arrayLength(types))
        raise(error::IllegalArgument, "wrong number of arguments");
    for (u32 index = 0; index < count; ++index) {
        const Class& type = mirroredClass(vm, vm.objects.element<Ref>(types, index));
        const Ref argument = vm.objects.element<Ref>(arguments, index);
        if (!type.isPrimitive() && argument != Ref::Null && !vm.isInstance(argument, type))
            raise(error::IllegalArgument, "argument type mismatch");
        values.push_back(type.isPrimitive() ? unboxAs(vm, argument, basicTypeOf(type.descriptor())) : Value(argument));
    }
}

void rethrowWrapped(NativeCall& call)
{
    if (call.state().thrown != Ref::Null)
        raise(invocationTargetException, call.state().thrown);
}

// That no method can be selected counts as the target's failure, so the error must exist before it can be wrapped.
void buildError(NativeCall& call, const GuestException& failure)
{
    Vm& vm = call.vm;
    const Class& type = bootClass(vm, failure.className);
    initialize(vm, type);
    const auto* message = std::get_if<std::string>(&failure.argument);
    const Ref error = call.state().references[0] = newObject(vm, type);
    call.invoke(BuiltError, type.method("<init>", "(Ljava/lang/String;)V"),
                {error, message ? newString(vm, *message) : Ref::Null});
}

void startInvocation(NativeCall& call, const Method& method, Ref reflected, Ref receiver, Ref arguments)
{
    Vm& vm = call.vm;
    initialize(vm, *method.owner);
    const Method* target = &method;
    std::vector<Value> values;
    if (!method.flags.isStatic()) {
        if (!vm.isInstance(nonNull(receiver), *method.owner))
            raise(error::IllegalArgument, "object is not an instance of declaring class");
        values.emplace_back(receiver);
        try {
            if (needsSelection(method))
                target = &selectMethod(vm.classOf(receiver), method);
        } catch (const GuestException& failure) {
            return buildError(call, failure);
        }
    }
    appendArguments(vm, reflected, arguments, values);
    call.invokeCatching(Returned, *target, values);
}

Ref invoke(NativeCall& call, Ref reflected, Ref receiver, Ref arguments)
{
    const Method& method = reflectedMethod(call.vm, reflected);
    if (call.stage() == Start) {
        startInvocation(call, method, reflected, receiver, arguments);
        return Ref::Null;
    }
    if (call.stage() == BuiltError)
        raise(invocationTargetException, call.state().references[0]);
    rethrowWrapped(call);
    return box(call.vm, {method.returns, call.state().result.slot});
}

Ref newInstance(NativeCall& call, Ref reflected, Ref arguments)
{
    Vm& vm = call.vm;
    if (call.stage() == Returned) {
        rethrowWrapped(call);
        return call.state().references[0];
    }
    const Method& constructor = reflectedMethod(vm, reflected);
    const Class& type = *constructor.owner;
    initialize(vm, type);
    if (type.flags.isAbstract())
        raise("java/lang/InstantiationException", type.binaryName());
    const Rooted executable(vm, reflected);
    const Rooted given(vm, arguments);
    const Ref object = newObject(vm, type, Collect::IfNeeded, type.isOwn ? Owner::Program : Owner::Library);
    call.state().references[0] = object;
    std::vector<Value> values{object};
    appendArguments(vm, executable, given, values);
    call.invokeCatching(Returned, constructor, values);
    return Ref::Null;
}

} // namespace

void bindAccessors(NativeTable& table)
{
    table.forClass("jdk/internal/reflect/NativeMethodAccessorImpl").add("invoke0", invoke);
    table.forClass("jdk/internal/reflect/DirectMethodHandleAccessor$NativeAccessor").add("invoke0", invoke);
    table.forClass("jdk/internal/reflect/NativeConstructorAccessorImpl").add("newInstance0", newInstance);
    table.forClass("jdk/internal/reflect/DirectConstructorHandleAccessor$NativeAccessor")
        .add("newInstance0", newInstance);
}

} // namespace glass
