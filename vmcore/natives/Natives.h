// The native methods of the JDK's class library. Each file binds one Java class, and each group lists its files.
#pragma once

#include "runtime/NativeTable.h"

namespace glass {

const NativeTable& jdkNatives();

void bindCoreNatives(NativeTable& table);
void bindReflectionNatives(NativeTable& table);
void bindHostNatives(NativeTable& table);

} // namespace glass
