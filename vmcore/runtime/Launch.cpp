// What the `java` launcher does once the VM is up (JVMS 5.2). The JDK's LauncherHelper loads the main class and decides
// whether it has a main method; if not, it explains and exits.
#include "runtime/Allocation.h"
#include "runtime/JavaThreads.h"
#include "runtime/Linking.h"
#include "runtime/Loading.h"
#include "runtime/Mirrors.h"
#include "runtime/Resolution.h"
#include "runtime/Selection.h"
#include "runtime/Strings.h"
#include "runtime/Tasks.h"
#include "runtime/Vm.h"

namespace glass {
namespace {

enum Stage : u32 { LoadMainClass, Loaded, Initialize, CallMain, Returned };
enum Kept : u8 { MainClass, Receiver };

// Newer JDKs allow a main that is not static or takes no arguments, and say which they found.
struct MainForm {
    bool isStatic = true;
    bool takesArguments = true;
};

MainForm mainFormOf(const Vm& vm, const Class& helper)
{
    const auto read = [&](std::string_view name) { return vm.getStatic(helper.field(name)).slot.as<i32>(); };
    if (helper.declaredField("isStaticMain"))
        return {read("isStaticMain") != 0, read("noArgMain") == 0};
    if (helper.declaredField("mainType"))
        return {(read("mainType") & 2) == 0, (read("mainType") & 1) == 0};
    return {};
}

Ref newArguments(Vm& vm)
{
    const std::vector<std::string>& texts = vm.options.arguments;
    const Ref array = newArray(vm, arrayClassOf(vm, *vm.known.string), static_cast<i32>(texts.size()), Collect::Never,
                               Owner::Program);
    for (u32 index = 0; index < texts.size(); ++index)
        vm.objects.putReferenceElement(array, index, newString(vm, texts[index], Owner::Program));
    return array;
}

void callMain(NativeCall& call, const Class& mainClass, MainForm form)
{
    Vm& vm = call.vm;
    const Method& main =
        resolveMethod(vm, nullptr, mainClass, "main", form.takesArguments ? "([Ljava/lang/String;)V" : "()V");
    std::vector<Value> arguments;
    if (!form.isStatic)
        arguments.emplace_back(call.state().references[Receiver]);
    if (form.takesArguments)
        arguments.emplace_back(newArguments(vm));
    call.invoke(Returned, form.isStatic ? main : selectMethod(mainClass, main), arguments);
}

} // namespace

void runLaunch(NativeCall& call)
{
    constexpr i32 classMode = 1;
    constexpr i32 jarMode = 2;
    Vm& vm = call.vm;
    if (const Ref thrown = call.state().thrown; thrown != Ref::Null || call.stage() == Returned) {
        vm.mainFailed = thrown != Ref::Null;
        return finishAsThread(call, thrown);
    }
    call.state().catches = true;
    const Class& helper = bootClass(vm, "sun/launcher/LauncherHelper");

    if (call.stage() == LoadMainClass) {
        initialize(vm, helper);
        const VmOptions& options = vm.options;
        return call.invoke(Loaded, helper.method("checkAndLoadMain"),
                           {true, options.mainIsJar ? jarMode : classMode,
                            newString(vm, options.mainIsJar ? options.classPath : options.mainClass)});
    }
    if (call.stage() == Loaded) {
        call.state().references[MainClass] = call.state().result.slot.as<Ref>();
        vm.heap.startTlab(call.thread.tlab);
        return call.continueAt(Initialize);
    }

    const Class& mainClass = mirroredClass(vm, call.state().references[MainClass]);
    const MainForm form = mainFormOf(vm, helper);
    initialize(vm, mainClass);
    if (call.stage() == CallMain || form.isStatic)
        return callMain(call, mainClass, form);
    const Ref receiver = allocate(vm, {.type = mainClass.id, .owner = Owner::Program}, Collect::IfNeeded, false);
    call.state().references[Receiver] = receiver;
    call.invoke(CallMain, resolveMethod(vm, nullptr, mainClass, "<init>", "()V"), {receiver});
}

} // namespace glass
