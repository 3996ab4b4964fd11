// The work of the VM's own that has to call Java on the way. Each is written like a native method (NativeCall.h), in
// the file of its subject.
#pragma once

#include "runtime/NativeCall.h"

namespace glass {

void runBoot(NativeCall& call);
void runLaunch(NativeCall& call);
void runThread(NativeCall& call);
void runShutDown(NativeCall& call);
void runLoadClass(NativeCall& call);
void runInitializeClass(NativeCall& call);
void runLinkConstant(NativeCall& call);
void runConstructException(NativeCall& call);
void runRegisterFinalizer(NativeCall& call);

inline void runTask(NativeCall& call)
{
    switch (call.state().task) {
    case Task::Boot: return runBoot(call);
    case Task::Launch: return runLaunch(call);
    case Task::RunThread: return runThread(call);
    case Task::ShutDown: return runShutDown(call);
    case Task::LoadClass: return runLoadClass(call);
    case Task::InitializeClass: return runInitializeClass(call);
    case Task::LinkConstant: return runLinkConstant(call);
    case Task::ConstructException: return runConstructException(call);
    case Task::RegisterFinalizer: return runRegisterFinalizer(call);
    case Task::None: return;
    }
}

} // namespace glass
