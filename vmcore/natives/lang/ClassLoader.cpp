#include "base/Text.h"
#include "natives/FileNatives.h"
#include "natives/Natives.h"
#include "runtime/Access.h"
#include "runtime/Allocation.h"
#include "runtime/Derivation.h"
#include "runtime/Linking.h"
#include "runtime/Loading.h"
#include "runtime/Metaspace.h"
#include "runtime/Mirrors.h"
#include "runtime/Strings.h"
#include "runtime/Vm.h"

#include <fmt/core.h>

namespace glass {
namespace {

// The flags of Lookup.defineClass, as MethodHandleNatives.Constants has them.
constexpr i32 nestmateFlag = 1;
constexpr i32 hiddenFlag = 2;

std::shared_ptr<const ClassFile> parse(const Vm& vm, Bytes bytes, LoaderId loader, std::string_view expectedName)
{
    try {
        return parseClassFile({bytes.begin(), bytes.end()},
                              loader == LoaderId::Bootstrap ? Trust::Jdk : Trust::Untrusted,
                              {.highestVersion = vm.host.jdk().highestClassVersion(), .expectedName = expectedName});
    } catch (const ClassFileError& failure) {
        raise(failure.kind == ClassFileError::Kind::ClassFormat       ? error::ClassFormat
              : failure.kind == ClassFileError::Kind::NoClassDefFound ? error::NoClassDefFound
                                                                      : "java/lang/UnsupportedClassVersionError",
              failure.what());
    }
}

// JVMS 5.3.5. `name` may be null.
const Class& define(Vm& vm, Ref loader, Ref name, Bytes bytes, Definition definition)
{
    makeRoomForClass(vm, bytes.size());
    const std::string expected = name == Ref::Null ? "" : slashed(modifiedUtf8Of(vm, name));
    definition.loader = loaderIdOf(vm, loader);
    definition.file = parse(vm, bytes, definition.loader, expected);
    const std::string_view actual = definition.file->name;
    if (name != Ref::Null && !definition.isHidden && actual != expected)
        raise(error::NoClassDefFound, fmt::format("{} (wrong name: {})", actual, expected));
    if (actual.starts_with("java/") && vm.loader(definition.loader).kind > Loader::Kind::Platform)
        raise("java/lang/SecurityException", "Prohibited package name: " + dotted(actual.substr(0, actual.rfind('/'))));
    return deriveClass(vm, definition);
}

Ref defineFrom(Vm& vm, Ref loader, Ref name, Bytes bytes, Ref domain, Ref source)
{
    const std::string origin = source == Ref::Null ? "__JVM_DefineClass__" : utf8Of(vm, source);
    return mirrorOf(vm, define(vm, loader, name, bytes, {.source = origin, .protectionDomain = domain}));
}

Ref defineFromArray(NativeCall& call, Ref loader, Ref name, Ref bytes, i32 offset, i32 length, Ref domain, Ref source)
{
    return defineFrom(call.vm, loader, name, bytesInArray(call.vm, bytes, offset, length), domain, source);
}

Ref defineFromBuffer(NativeCall& call, Ref loader, Ref name, Ref buffer, i32 offset, i32 length, Ref domain, Ref source)
{
    const Bytes bytes = readableBytesAt(call.vm, call.vm.get<i64>(buffer, "address") + offset, length);
    return defineFrom(call.vm, loader, name, bytes, domain, source);
}

Ref defineForLookup(NativeCall& call, Ref loader, Ref lookup, Ref name, Ref bytes, i32 offset, i32 length, Ref domain,
                    bool initializes, i32 flags, Ref classData)
{
    Vm& vm = call.vm;
    if (call.stage() == 0) {
        const Class& host = mirroredClass(vm, lookup);
        const Definition definition{.source = host.binaryName(),
                                    .protectionDomain = domain,
                                    .isHidden = (flags & hiddenFlag) != 0,
                                    .nestHost = (flags & nestmateFlag) != 0 ? &nestHostOf(vm, host) : nullptr};
        const Ref mirror = mirrorOf(vm, define(vm, loader, name, bytesInArray(vm, bytes, offset, length), definition));
        vm.set(mirror, "classData", classData);
        call.state().references[0] = mirror;
        call.state().stage = 1;
    }
    const Ref mirror = call.state().references[0];
    (initializes ? initialize : link)(vm, mirroredClass(vm, mirror));
    return mirror;
}

Ref mirrorOrNull(const Vm& vm, const Class* type)
{
    return type ? mirrorOf(vm, *type) : Ref::Null;
}

Ref findBootstrapClass(NativeCall& call, Ref name)
{
    Vm& vm = call.vm;
    return name == Ref::Null ? Ref::Null : mirrorOrNull(vm, findBootClass(vm, slashed(modifiedUtf8Of(vm, name))));
}

Ref findLoaded(NativeCall& call, Ref loader, Ref name)
{
    Vm& vm = call.vm;
    if (name == Ref::Null)
        return Ref::Null;
    return mirrorOrNull(vm, findLoadedClass(vm, loaderIdOf(vm, loader), slashed(modifiedUtf8Of(vm, name))));
}

// The -ea and -da options, for a loader on which the program changes an assertion status.
Ref retrieveDirectives(NativeCall& call)
{
    Vm& vm = call.vm;
    const Ref directives = newObject(vm, bootClass(vm, "java/lang/AssertionStatusDirectives"));
    const auto fill = [&](std::string_view namesField, std::string_view enabledField, std::string_view suffix) {
        std::vector<Ref> names;
        std::vector<bool> enabled;
        for (const auto& [pattern, enables] : vm.options.assertions) {
            if (pattern.empty()) {
                vm.set(directives, "deflt", enables);
            } else if (pattern.ends_with("...") == !suffix.empty()) {
                names.push_back(newString(vm, pattern.substr(0, pattern.size() - suffix.size())));
                enabled.push_back(enables);
            }
        }
        const Ref flags = newArray(vm, primitiveArrayClass(vm, BasicType::Boolean), static_cast<i32>(enabled.size()));
        std::copy(enabled.begin(), enabled.end(), vm.objects.elements(flags));
        vm.set(directives, namesField, newArrayOf(vm, *vm.known.string, names));
        vm.set(directives, enabledField, flags);
    };
    fill("classes", "classEnabled", "");
    fill("packages", "packageEnabled", "...");
    return directives;
}

} // namespace

void bindClassLoader(NativeTable& table)
{
    table.forClass("java/lang/ClassLoader")
        .idle({"registerNatives"})
        .add("defineClass0", defineForLookup)
        .add("defineClass1", defineFromArray)
        .add("defineClass2", defineFromBuffer)
        .add("findBootstrapClass", findBootstrapClass)
        .add("findLoadedClass0", findLoaded)
        .add("retrieveDirectives", retrieveDirectives);
    table.forClass("jdk/internal/misc/Unsafe")
        .add("defineClass0",
             [](NativeCall& call, Ref, Ref name, Ref bytes, i32 offset, i32 length, Ref loader, Ref domain) {
                 return defineFromArray(call, loader, name, bytes, offset, length, domain, Ref::Null);
             });
}

} // namespace glass
