// java.lang.reflect.Executable and Field.
#include "natives/reflect/Reflection.h"

#include "runtime/Allocation.h"
#include "runtime/Linking.h"
#include "runtime/Loading.h"
#include "runtime/Strings.h"

namespace glass {

namespace {

constexpr std::string_view typeAnnotations = "RuntimeVisibleTypeAnnotations";

Ref getParameters(NativeCall& call, Ref executable)
{
    Vm& vm = call.vm;
    const MethodInfo& method = *reflectedMethod(vm, executable).info;
    const auto parameters = method.parameters();
    if (!parameters)
        return Ref::Null;
    const Class& parameterClass = bootClass(vm, "java/lang/reflect/Parameter");
    initialize(vm, parameterClass);
    const ConstantPool& pool = method.owner->pool;
    std::vector<Ref> objects;
    for (const auto [name, flags] : *parameters) {
        if (name != 0 && pool.tag(name) != ConstantTag::Utf8)
            raise(error::IllegalArgument,
                  name < pool.size() ? "Wrong type at constant pool index" : "Constant pool index out of bounds");
        const Ref object = newObject(vm, parameterClass);
        vm.set(object, "name", name == 0 ? Ref::Null : newString(vm, pool.utf8(name)));
        vm.set(object, "modifiers", i32{flags});
        vm.set(object, "executable", executable);
        vm.set(object, "index", static_cast<i32>(objects.size()));
        objects.push_back(object);
    }
    return newArrayOf(vm, parameterClass, objects);
}

} // namespace

void bindMembers(NativeTable& table)
{
    table.forClass("java/lang/reflect/Executable")
        .add("getParameters0", getParameters)
        .add("getTypeAnnotationBytes0", [](NativeCall& call, Ref self) {
            return attributeBytes(call.vm, reflectedMethod(call.vm, self).info->attributes, typeAnnotations);
        });
    table.forClass("java/lang/reflect/Field").add("getTypeAnnotationBytes0", [](NativeCall& call, Ref self) {
        return attributeBytes(call.vm, reflectedField(call.vm, self).info->attributes, typeAnnotations);
    });
}

} // namespace glass
