#include "session/CommandLine.h"

namespace glass {

std::string_view usageText()
{
    return R"(GlassVM, a Java virtual machine that you can see through.

  glassvm        [OPTIONS] [PROGRAM [ARGS]]   open the window
  glassvm run    [OPTIONS] PROGRAM [ARGS]     run it as java would
  glassvm trace  -o FILE [--events T,T] [--scope own|all] [OPTIONS] PROGRAM [ARGS]
                                              write its events as JSON Lines
  glassvm state  --at STEP[,STEP...] [OPTIONS] PROGRAM [ARGS]
                                              print the machine's state at those steps as JSON
  glassvm render --at STEP --page execution|heap|classes|classfile -o FILE.png|svg|pdf
                 [--size 1280x720] [--lang en|zh] [--theme light|dark] [OPTIONS] PROGRAM
                                              draw a page of the window
  glassvm inspect [--json] FILE.class|FILE.jar
                                              print the structure of class files, without running them

PROGRAM is File.java, File.class, app.jar, -jar app.jar or -cp PATH Main. STEP is a number or end.

As in java
  -cp PATH  -Dname=value  -ea  -da  -esa  -Xms  -Xmx  -Xmn  -Xss  -Xint
  -verbose:class  -verbose:gc  -Xlog:gc...  --add-opens MODULE/PACKAGE=ALL-UNNAMED
As in HotSpot, after -XX:
  NewRatio  SurvivorRatio  MaxTenuringThreshold  TargetSurvivorRatio  PretenureSizeThreshold
  UseTLAB  UseSerialGC  DisableExplicitGC  SoftRefLRUPolicyMSPerMB  MaxDirectMemorySize
  MaxMetaspaceSize  PrintGCDetails  PrintTenuringDistribution
GlassVM's own
  --jdk DIR                      the JDK, 17 to 25 (default: JAVA_HOME, then the javac on PATH)
  --encoding NAME                of source files (default: UTF-8)
  --seed N                       picks a thread schedule (default: 0, by time slice)
  --start-time ISO-8601          the program's clock at the start (default: now)
  --max-steps N                  stop after N bytecodes
  --collector NAME               serial (the default), mark-sweep, mark-compact or copying
  --jdk-objects runtime|eden     where the JDK's start-up objects go (default: runtime)
  --allow-path DIR               let the program read and write DIR too
  --stress gc|switch|checkpoint  test the VM by disturbing the run

Exit status: the program's, or 1 cannot load or compile, 2 usage, 3 deadlock, 4 --max-steps.
)";
}

} // namespace glass
