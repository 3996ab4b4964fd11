#include "runtime/DynamicLinking.h"

#include "classfile/Descriptor.h"
#include "runtime/Access.h"
#include "runtime/Allocation.h"
#include "runtime/Loading.h"
#include "runtime/Resolution.h"
#include "runtime/Strings.h"
#include "runtime/Tasks.h"
#include "runtime/Vm.h"

namespace glass {
namespace {

constexpr i64 noCallSite = -1;

[[noreturn]] void startLinking(Vm& vm, const Class& referrer, u16 index, i64 callSite)
{
    // Dynamic constants that need each other would nest tasks for ever.
    Thread& thread = vm.thread();
    if (!thread.stack.hasRoomFor(0))
        raise(error::StackOverflow);
    pushTask(thread, Task::LinkConstant, true).numbers = {raw(referrer.id), index, callSite};
    throw Suspended{};
}

// One run of the LinkConstant task.
class ConstantLinker {
public:
    explicit ConstantLinker(NativeCall& call)
        : call_(call), vm_(call.vm), referrer_(vm_.type(static_cast<ClassId>(call.state().numbers[0]))),
          pool_(referrer_.file->pool), index_(static_cast<u16>(call.state().numbers[1])), tag_(pool_.tag(index_))
    {
    }

    void run()
    {
        if (const Ref error = call_.state().thrown; error != Ref::Null) {
            record(failureOf(vm_, referrer_, error));
            throw GuestThrow{error};
        }
        call_.state().catches = true;
        switch (call_.stage()) {
        case FindType: return findType();
        case Link: return link(call_.state().result.slot.as<Ref>());
        default: return finish(call_.state().result.slot.as<Ref>());
        }
    }

private:
    enum Stage : u32 { FindType, Link, Finish };

    bool hasBootstrapMethod() const { return tag_ == ConstantTag::Dynamic || tag_ == ConstantTag::InvokeDynamic; }
    const BootstrapMethod& bootstrap() const
    {
        return referrer_.file->bootstrapMethods.at(pool_.dynamic(index_).bootstrapIndex);
    }
    u16 memberIndex() const
    {
        return tag_ == ConstantTag::MethodHandle ? pool_.methodHandle(index_).memberIndex : index_;
    }
    const Method& upcall(std::string_view name) const
    {
        return bootClass(vm_, "java/lang/invoke/MethodHandleNatives").method(name);
    }

    Ref mirrorOfType(std::string_view descriptor) const
    {
        const Class& type = loadType(vm_, referrer_.loader, descriptor);
        checkAccess(vm_, referrer_, type);
        return vm_.at(type.mirror);
    }

    // The constant's type: a Class, or a MethodType.
    void findType()
    {
        if (hasBootstrapMethod())
            resolveConstant(vm_, referrer_, bootstrap().methodHandle);
        const bool isTheResult = tag_ == ConstantTag::MethodType;
        const std::string_view descriptor = isTheResult ? pool_.methodType(index_) : pool_.descriptorOf(memberIndex());
        if (descriptor[0] != '(') {
            const Ref type = mirrorOfType(descriptor);
            call_.state().result = type;
            return call_.continueAt(Link);
        }
        std::vector<Ref> parameters;
        for (const std::string_view parameter : MethodDescriptor(descriptor))
            parameters.push_back(mirrorOfType(parameter));
        const Ref returned = mirrorOfType(MethodDescriptor(descriptor).returnDescriptor());
        call_.invoke(isTheResult ? Finish : Link, upcall("findMethodHandleType"),
                     {returned, newArrayOf(vm_, *vm_.known.mirror, parameters)});
    }

    void link(Ref type)
    {
        const Ref caller = vm_.at(referrer_.mirror);
        if (hasBootstrapMethod())
            return runBootstrapMethod(caller, type);
        const MemberRef member = pool_.memberRef(memberIndex());
        const Ref named = vm_.at(resolveClass(vm_, referrer_, member.classIndex).mirror);
        const Ref name = intern(vm_, member.name);
        if (tag_ == ConstantTag::MethodHandle)
            call_.invoke(Finish, upcall("linkMethodHandleConstant"),
                         {caller, i32{raw(pool_.methodHandle(index_).kind)}, named, name, type});
        else
            call_.invoke(Finish, upcall("linkMethod"),
                         {caller, i32{raw(ReferenceKind::InvokeVirtual)}, named, name, type, newAppendixHolder()});
    }

    void runBootstrapMethod(Ref caller, Ref type)
    {
        // All are resolved before any is boxed, as each may make this run start again.
        std::vector<Value> constants;
        for (const u16 argument : bootstrap().arguments)
            constants.push_back(resolveConstant(vm_, referrer_, argument));
        std::vector<Ref> boxed;
        for (const Value constant : constants)
            boxed.push_back(box(vm_, constant));

        const bool isCallSite = tag_ == ConstantTag::InvokeDynamic;
        const Method& method = upcall(isCallSite ? "linkCallSite" : "linkDynamicConstant");
        std::vector<Value> arguments{caller};
        if (method.descriptor.starts_with("(Ljava/lang/Object;I"))
            arguments.emplace_back(i32{index_});
        arguments.insert(arguments.end(), {resolveConstant(vm_, referrer_, bootstrap().methodHandle),
                                           intern(vm_, pool_.dynamic(index_).name), type,
                                           boxed.empty() ? Ref::Null : newArrayOf(vm_, *vm_.known.object, boxed)});
        if (isCallSite)
            arguments.emplace_back(newAppendixHolder());
        call_.invoke(Finish, method, arguments);
    }

    Ref newAppendixHolder() { return call_.state().references[0] = newArray(vm_, *vm_.known.objectArray, 1); }

    void finish(Ref result)
    {
        Resolution resolution{Resolution::State::Direct};
        if (const Ref holder = call_.state().references[0]; holder != Ref::Null) {
            resolution.isInvoker = true;
            resolution.method = &vm_.method(vm_.objects.get<MethodId>(result, vm_.known.memberNameTarget));
            vm_.newHandle(referrer_.loader, result); // keeps the invoker's class loaded
            result = vm_.objects.element<Ref>(holder, 0);
        }
        if (result != Ref::Null)
            resolution.object = vm_.newHandle(referrer_.loader, result);
        record(resolution);
    }

    void record(Resolution resolution)
    {
        const i64 callSite = call_.state().numbers[2];
        resolution.step = vm_.booted ? vm_.eventStep() : 0;
        if (callSite != noCallSite && resolution.state != Resolution::State::Symbolic)
            vm_.stateOf(referrer_).constants.edit().callSites.emplace(static_cast<u32>(callSite), resolution);
        recordResolution(vm_, referrer_, index_, resolution);
    }

    NativeCall& call_;
    Vm& vm_;
    const Class& referrer_;
    const ConstantPool& pool_;
    const u16 index_;
    const ConstantTag tag_;
};

} // namespace

void linkInJava(Vm& vm, const Class& referrer, u16 index)
{
    startLinking(vm, referrer, index, noCallSite);
}

Resolution resolveCallSite(Vm& vm, const Method& method, u16 pc, u16 index)
{
    const u32 key = method.index() << 16 | pc;
    const std::map<u32, Resolution>& sites = vm.stateOf(*method.owner).constants->callSites;
    const auto found = sites.find(key);
    if (found == sites.end() || !isDirect(vm, found->second))
        startLinking(vm, *method.owner, index, key);
    return found->second;
}

void runLinkConstant(NativeCall& call)
{
    ConstantLinker(call).run();
}

Dispatcher dispatcherOf(const Method& method)
{
    if (!method.isSignaturePolymorphic)
        return Dispatcher::None;
    if (method.name == "invokeBasic")
        return Dispatcher::InvokeBasic;
    if (method.name == "linkToVirtual" || method.name == "linkToInterface")
        return Dispatcher::LinkToSelected;
    return method.name == "linkToStatic" || method.name == "linkToSpecial" ? Dispatcher::LinkToDirect
                                                                           : Dispatcher::None;
}

} // namespace glass
