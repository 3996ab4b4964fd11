#include "runtime/Backtrace.h"

#include "runtime/Allocation.h"
#include "runtime/Loading.h"
#include "runtime/Strings.h"
#include "runtime/Vm.h"

#include <algorithm>

namespace glass {
namespace {

constexpr size_t mostFrames = 1024;
constexpr i32 nativeLine = -2; // StackTraceElement's convention
constexpr i32 unknownLine = -1;

// A backtrace is an Object[]. Its first element is an int[] holding a flag and then a MethodId and a pc for each frame.
// The others are the mirrors of classes that must not be unloaded while it lives.
Ref newBacktrace(Vm& vm, const std::vector<CodeLocation>& locations, bool startsAtThrower)
{
    const Ref numbers =
        newArray(vm, primitiveArrayClass(vm, BasicType::Int), static_cast<i32>(1 + 2 * locations.size()));
    std::vector<Ref> parts{numbers};
    u32 index = 0;
    vm.objects.putElement<i32>(numbers, index++, startsAtThrower);
    for (const auto [method, pc] : locations) {
        vm.objects.putElement(numbers, index++, method->id);
        vm.objects.putElement<i32>(numbers, index++, pc);
        if (const Ref mirror = vm.at(method->owner->mirror);
            !vm.loader(method->owner->loader).isBuiltIn() && parts.back() != mirror)
            parts.push_back(mirror);
    }
    return newArrayOf(vm, *vm.known.object, parts);
}

Ref internedOrNull(Vm& vm, std::string_view text)
{
    return text.empty() ? Ref::Null : intern(vm, text);
}

} // namespace

std::vector<CodeLocation> visibleFrames(std::span<const Frame> frames)
{
    std::vector<CodeLocation> locations;
    for (auto frame = frames.rbegin(); frame != frames.rend() && locations.size() < mostFrames; ++frame)
        if (!frame->isTask() && !frame->method->isHidden())
            locations.push_back({frame->method, frame->pc});
    return locations;
}

void fillInStackTrace(Vm& vm, Ref throwable)
{
    // The trace starts where the exception was created, not inside its constructors.
    std::span<const Frame> frames = vm.thread().stack.frames();
    const Class& type = vm.classOf(throwable);
    const auto dropWhile = [&](auto matches) {
        while (!frames.empty() && matches(frames.back()))
            frames = frames.first(frames.size() - 1);
    };
    for (const std::string_view name : {"fillInStackTrace", "<init>"})
        dropWhile([&](const Frame& frame) {
            return !frame.isTask() && frame.method->name == name && type.isSubclassOf(*frame.method->owner);
        });
    dropWhile([](const Frame& frame) { return frame.isTask(); });

    const std::vector<CodeLocation> locations = visibleFrames(frames);
    const bool startsAtThrower = !frames.empty() && !frames.back().method->isHidden();
    vm.set(throwable, "backtrace", newBacktrace(vm, locations, startsAtThrower));
    vm.set(throwable, "depth", static_cast<i32>(locations.size()));
}

std::vector<CodeLocation> locationsIn(const Vm& vm, Ref backtrace)
{
    std::vector<CodeLocation> locations;
    if (backtrace == Ref::Null)
        return locations;
    const Ref numbers = vm.objects.element<Ref>(backtrace, 0);
    for (u32 index = 1; index + 1 < vm.objects.arrayLength(numbers); index += 2)
        locations.push_back({&vm.method(vm.objects.element<MethodId>(numbers, index)),
                             static_cast<u16>(vm.objects.element<i32>(numbers, index + 1))});
    return locations;
}

bool startsAtThrowingFrame(const Vm& vm, Ref backtrace)
{
    return backtrace != Ref::Null && vm.objects.element<i32>(vm.objects.element<Ref>(backtrace, 0), 0) != 0;
}

void describeLocation(Vm& vm, Ref element, CodeLocation location)
{
    const Method& method = *location.method;
    const Class& type = *method.owner;
    const Module& module = (*vm.modules)[raw(type.module)];
    const Ref loader = vm.at(vm.loader(type.loader).object);
    const std::optional<u16> line = method.info->lineAt(location.pc);

    vm.set(element, "declaringClassObject", vm.at(type.mirror));
    vm.set(element, "declaringClass", intern(vm, type.binaryName()));
    vm.set(element, "methodName", intern(vm, method.name));
    vm.set(element, "classLoaderName", loader == Ref::Null ? Ref::Null : vm.get<Ref>(loader, "name"));
    vm.set(element, "moduleName", internedOrNull(vm, module.name));
    vm.set(element, "moduleVersion", internedOrNull(vm, module.version));
    vm.set(element, "fileName", internedOrNull(vm, type.file->sourceFile().value_or("")));
    vm.set<i32>(element, "lineNumber", method.isNative ? nativeLine : line ? *line : unknownLine);
}

bool isCallMachinery(const Method& method)
{
    const Class& type = *method.owner;
    if (!type.isTrusted && !type.skipsAccessChecks)
        return false;
    const auto isAccessor = [](const Class* ancestor) {
        return ancestor->name == "jdk/internal/reflect/MethodAccessorImpl";
    };
    return (type.name == "java/lang/reflect/Method" && method.name == "invoke") ||
           std::any_of(type.ancestry.begin(), type.ancestry.end(), isAccessor) ||
           type.name == "jdk/internal/reflect/DirectMethodHandleAccessor$NativeAccessor" ||
           method.info->attributes.hasAnnotation("Ljava/lang/invoke/LambdaForm$Compiled;");
}

} // namespace glass
