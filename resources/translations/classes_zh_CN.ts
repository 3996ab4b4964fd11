<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Ui</name>
    <message>
        <source>defined by %1</source>
        <translation>由 %1 定义</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>加载</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>准备</translation>
    </message>
    <message>
        <source>Initialize</source>
        <translation>初始化</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>an unloaded loader</source>
        <translation>一个已卸载的加载器</translation>
    </message>
    <message>
        <source>was not found: %1 missed.</source>
        <translation>没有找到：%1 都未能加载它。</translation>
    </message>
    <message>
        <source>has been requested from %1, which has not answered yet.</source>
        <translation>的加载请求已交给 %1，尚未得到答复。</translation>
    </message>
    <message>
        <source>has been requested from %1; %2 missed, and the search goes on.</source>
        <translation>的加载请求已交给 %1；%2 没有找到，查找仍在继续。</translation>
    </message>
    <message>
        <source>was requested from %1, which delegated, and %2 found it.</source>
        <translation>的加载请求交给了 %1，经过委派，由 %2 找到。</translation>
    </message>
    <message>
        <source>was requested from %1, which found it without asking another loader.</source>
        <translation>的加载请求交给了 %1，它没有委派给其他加载器就找到了。</translation>
    </message>
    <message>
        <source>was requested from %1, which asked upwards first; %2 missed, so it found the class itself.</source>
        <translation>的加载请求交给了 %1，它先向上委派；%2 没有找到，于是由它自己找到。</translation>
    </message>
    <message>
        <source>is loaded, but not yet linked or initialized.</source>
        <translation>已加载，但尚未链接和初始化。</translation>
    </message>
    <message>
        <source>has passed verification.</source>
        <translation>已通过验证。</translation>
    </message>
    <message>
        <source>is linked: its static fields exist, and hold their default values.</source>
        <translation>已链接：静态变量已经创建，目前是默认值。</translation>
    </message>
    <message>
        <source>is linked, and is now being initialized.</source>
        <translation>已链接，正在初始化。</translation>
    </message>
    <message>
        <source>is initialized, and will never be initialized again.</source>
        <translation>已初始化，今后不会再次初始化。</translation>
    </message>
    <message>
        <source>failed to initialize. Every later use of it throws NoClassDefFoundError.</source>
        <translation>初始化失败。此后每次使用它都会抛出 NoClassDefFoundError。</translation>
    </message>
    <message numerus="yes">
        <source>It has defined %n class(es).</source>
        <translation>
            <numerusform>它定义了 %n 个类。</numerusform>
        </translation>
    </message>
    <message>
        <source>loaded</source>
        <translation>已加载</translation>
    </message>
    <message>
        <source>verified</source>
        <translation>已验证</translation>
    </message>
    <message>
        <source>prepared</source>
        <translation>已准备</translation>
    </message>
    <message>
        <source>initializing</source>
        <translation>初始化中</translation>
    </message>
    <message>
        <source>initialized</source>
        <translation>已初始化</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>was unloaded, because nothing could reach its loader any more.</source>
        <translation>已被卸载，因为它的加载器不再可达。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Class loaders</source>
        <translation>类加载器</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>重放</translation>
    </message>
    <message>
        <source>Show the request&apos;s path again</source>
        <translation>再看一遍这次请求的路径</translation>
    </message>
    <message>
        <source>parent</source>
        <translation>父加载器</translation>
    </message>
    <message>
        <source>part of the VM</source>
        <translation>虚拟机的一部分</translation>
    </message>
    <message>
        <source>user-defined</source>
        <translation>自定义加载器</translation>
    </message>
    <message>
        <source>has defined no classes</source>
        <translation>尚未定义任何类</translation>
    </message>
    <message numerus="yes">
        <source>%n JDK class(es)</source>
        <translation>
            <numerusform>%n 个 JDK 类</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n class(es)</source>
        <translation>
            <numerusform>%n 个类</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>另有 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>fold them</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>show them</source>
        <translation>展开</translation>
    </message>
    <message>
        <source>asks its parent first</source>
        <translation>先委派给父加载器</translation>
    </message>
    <message>
        <source>then looks for itself</source>
        <translation>再自己查找</translation>
    </message>
    <message>
        <source>is handed the class</source>
        <translation>得到找到的类</translation>
    </message>
    <message>
        <source>%1  asked</source>
        <translation>%1  收到请求</translation>
    </message>
    <message>
        <source>%1  ✓ found</source>
        <translation>%1  ✓ 找到</translation>
    </message>
    <message>
        <source>%1  ✗ missed</source>
        <translation>%1  ✗ 未找到</translation>
    </message>
    <message>
        <source>%1, of %2</source>
        <translation>%1（%2 定义）</translation>
    </message>
    <message>
        <source>The class has been unloaded, and the method area holds nothing of it.</source>
        <translation>该类已卸载，方法区中不再有它的任何内容。</translation>
    </message>
    <message>
        <source>None of the program&apos;s classes has been loaded yet.</source>
        <translation>程序的类还没有加载。</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Go to this step, inside the JDK&apos;s code if it is there</source>
        <translation>跳到这一步；若它在 JDK 代码中，则进入 JDK</translation>
    </message>
    <message>
        <source>Go to this step</source>
        <translation>跳到这一步</translation>
    </message>
    <message>
        <source>was requested by %1 from the thread&apos;s context loader, %2, and %3 found it.</source>
        <translation>由 %1 向线程上下文类加载器 %2 请求，%3 找到了它。</translation>
    </message>
    <message>
        <source>was requested from %1, which is child-first: it defined the class without asking its parent.</source>
        <translation>被请求于 %1。它是子优先的：没有询问父加载器就定义了该类。</translation>
    </message>
    <message>
        <source>was requested from %1. Its package is in module %2, so the request went straight to %3.</source>
        <translation>被请求于 %1。它的包属于模块 %2，所以请求直接交给了 %3。</translation>
    </message>
    <message>
        <source>Extension up to Java 8</source>
        <translation>Java 8 时称扩展加载器</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>应用程序类加载器</translation>
    </message>
    <message>
        <source>Class path: %1</source>
        <translation>类路径：%1</translation>
    </message>
    <message>
        <source>searches by its own code</source>
        <translation>用自己的代码查找</translation>
    </message>
    <message numerus="yes">
        <source>%n JDK module(s): %1, …</source>
        <translation>
            <numerusform>%n 个 JDK 模块：%1 等</numerusform>
        </translation>
    </message>
    <message>
        <source>Modules: %1</source>
        <translation>模块：%1</translation>
    </message>
    <message>
        <source>unloaded</source>
        <translation>已卸载</translation>
    </message>
    <message>
        <source>%1 is asked</source>
        <translation>请求 %1</translation>
    </message>
    <message>
        <source>%1, the context loader</source>
        <translation>请求上下文加载器 %1</translation>
    </message>
    <message>
        <source>up to its parent, %1</source>
        <translation>委派给父加载器 %1</translation>
    </message>
    <message>
        <source>straight to %1, by module</source>
        <translation>按模块直达 %1</translation>
    </message>
    <message>
        <source>across to %1</source>
        <translation>转交给 %1</translation>
    </message>
    <message>
        <source>%1 misses</source>
        <translation>%1 未找到</translation>
    </message>
    <message>
        <source>%1 defines it</source>
        <translation>%1 定义它</translation>
    </message>
    <message>
        <source>%1 defines it, child-first</source>
        <translation>%1 定义它（子优先）</translation>
    </message>
    <message>
        <source>%1 has it already</source>
        <translation>%1 已加载过</translation>
    </message>
    <message>
        <source>%1 is asked for the class.</source>
        <translation>向 %1 请求该类。</translation>
    </message>
    <message>
        <source>%1 is the JDK&apos;s, and cannot see the class. It asks the thread&apos;s context loader, %2.</source>
        <translation>%1 属于 JDK，看不到该类，于是请求线程上下文类加载器 %2。</translation>
    </message>
    <message>
        <source>The request goes up: %1 is asked by its child.</source>
        <translation>请求向上委派：子加载器询问 %1。</translation>
    </message>
    <message>
        <source>%1 knows that the package is in module %2, and goes straight to its loader, %3.</source>
        <translation>%1 知道该包属于模块 %2，于是直接请求它的加载器 %3。</translation>
    </message>
    <message>
        <source>%1 is asked by a loader that is not its child.</source>
        <translation>%1 收到了并非来自其子加载器的请求。</translation>
    </message>
    <message>
        <source>%1 does not find the class, and the request goes back to whoever asked.</source>
        <translation>%1 没有找到该类，请求退回给请求方。</translation>
    </message>
    <message>
        <source>%1 finds the bytes and defines the class, which makes it the defining loader.</source>
        <translation>%1 找到字节并定义了该类，因而成为它的定义加载器。</translation>
    </message>
    <message>
        <source>%1 defines the class itself, without asking its parent.</source>
        <translation>%1 没有询问父加载器，自己定义了该类。</translation>
    </message>
    <message>
        <source>%1 has loaded the class before, and gives the same one again.</source>
        <translation>%1 之前加载过该类，返回同一个类。</translation>
    </message>
    <message>
        <source>The object is a %1 of %2, and the cast wants the %1 of %3. A class is its name and its loader.</source>
        <translation>对象是 %2 的 %1，而转换需要 %3 的 %1。类由名字和加载器共同确定。</translation>
    </message>
    <message>
        <source>Life cycle</source>
        <translation>生命周期</translation>
    </message>
    <message>
        <source>Static fields</source>
        <translation>静态变量</translation>
    </message>
    <message>
        <source>now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>A constant has its value before &lt;clinit&gt; runs. javac copies it to where it is read, so reading it does not even load the class.</source>
        <translation>常量在 &lt;clinit&gt; 运行前就有值。javac 把它复制到读取处，所以读取它甚至不会加载该类。</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Uses that did not initialize it</source>
        <translation>未触发初始化的引用</translation>
    </message>
    <message>
        <source>What pins it</source>
        <translation>是什么让它无法卸载</translation>
    </message>
    <message>
        <source>Nothing pins it</source>
        <translation>没有什么留住它</translation>
    </message>
    <message>
        <source>a subtype is being loaded</source>
        <translation>正在加载它的子类型</translation>
    </message>
    <message>
        <source>its subtype %1 is being loaded</source>
        <translation>正在加载其子类型 %1</translation>
    </message>
    <message>
        <source>its subtype %1 is being initialized</source>
        <translation>正在初始化其子类型 %1</translation>
    </message>
    <message>
        <source>its subtype %1 is being linked</source>
        <translation>正在连接其子类型 %1</translation>
    </message>
    <message>
        <source>while the JDK was booting</source>
        <translation>在 JDK 启动期间</translation>
    </message>
    <message>
        <source>not recorded for the boot&apos;s classes</source>
        <translation>启动期间加载的类不作记录</translation>
    </message>
    <message>
        <source>waits for its first active use</source>
        <translation>等待首次主动引用</translation>
    </message>
    <message>
        <source>no &lt;clinit&gt;</source>
        <translation>没有 &lt;clinit&gt;</translation>
    </message>
    <message>
        <source>linking</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>not before it has to be linked</source>
        <translation>需要连接时才进行</translation>
    </message>
    <message>
        <source>each reference, when it is first used</source>
        <translation>每个引用在首次使用时解析</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>no member has been used yet</source>
        <translation>还没有成员被使用</translation>
    </message>
    <message>
        <source>Unload</source>
        <translation>卸载</translation>
    </message>
    <message>
        <source>never: its loader is built in</source>
        <translation>永不卸载：加载器是内置的</translation>
    </message>
    <message>
        <source>once its loader is unreachable</source>
        <translation>加载器不可达之后</translation>
    </message>
    <message>
        <source>skipped: the JDK&apos;s classes are trusted</source>
        <translation>跳过：JDK 的类是可信的</translation>
    </message>
    <message>
        <source>first by %1</source>
        <translation>首次：%1</translation>
    </message>
    <message>
        <source>by a full GC</source>
        <translation>由 Full GC 完成</translation>
    </message>
    <message>
        <source>every use throws NoClassDefFoundError</source>
        <translation>每次使用都抛出 NoClassDefFoundError</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>JDK code, for %1 at %2</source>
        <translation>JDK 代码，因 %2 处的 %1</translation>
    </message>
    <message>
        <source>the launcher, to start the program</source>
        <translation>启动器，为了启动程序</translation>
    </message>
    <message>
        <source>a subtype needs it</source>
        <translation>子类型需要它</translation>
    </message>
    <message>
        <source>%1 is being verified</source>
        <translation>正在验证 %1</translation>
    </message>
    <message>
        <source>code that has since been unloaded</source>
        <translation>现已卸载的代码</translation>
    </message>
    <message>
        <source>the JDK&apos;s own work</source>
        <translation>JDK 自身的工作</translation>
    </message>
    <message>
        <source>An array of it holds no instance yet.</source>
        <translation>它的数组中还没有任何实例。</translation>
    </message>
    <message>
        <source>A class literal needs only the Class object.</source>
        <translation>类字面量只需要 Class 对象。</translation>
    </message>
    <message>
        <source>A type test needs only its supertypes.</source>
        <translation>类型检查只需要它的父类型。</translation>
    </message>
    <message>
        <source>Only %1, which declares the member, is initialized.</source>
        <translation>只有声明该成员的 %1 会被初始化。</translation>
    </message>
    <message>
        <source>That loads a class, and runs none of its code.</source>
        <translation>这只加载类，不运行它的任何代码。</translation>
    </message>
    <message>
        <source>Its loader is built in, and lives as long as the VM.</source>
        <translation>它的加载器是内置的，与虚拟机同寿。</translation>
    </message>
    <message>
        <source>%1 is running, and its class has the same loader.</source>
        <translation>%1 正在运行，其类属于同一个加载器。</translation>
    </message>
    <message>
        <source>An object keeps its class alive, a class its loader, and a loader all of its classes.</source>
        <translation>对象留住它的类，类留住它的加载器，加载器留住它的所有类。</translation>
    </message>
    <message>
        <source>Its loader is unreachable, so a full collection can unload it. Its own statics do not count.</source>
        <translation>它的加载器已不可达，Full GC 可以卸载它。它自己的静态变量不算数。</translation>
    </message>
    <message>
        <source>It has gone, with its loader, its Class object and its statics.</source>
        <translation>它已连同加载器、Class 对象和静态变量一起消失。</translation>
    </message>
    <message>
        <source>Pause the program to find out.</source>
        <translation>暂停程序后即可查看。</translation>
    </message>
    <message>
        <source>failed to initialize, and will not be tried again. %1</source>
        <translation>初始化失败，不会再次尝试。%1</translation>
    </message>
    <message>
        <source>is being initialized: %1.</source>
        <translation>正在初始化：%1。</translation>
    </message>
    <message>
        <source>has been initialized: %1.</source>
        <translation>已初始化：%1。</translation>
    </message>
    <message>
        <source>is not initialized by %1. %2</source>
        <translation>没有被 %1 初始化。%2</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>child-first</source>
        <translation>子优先</translation>
    </message>
    <message>
        <source>context loader</source>
        <translation>上下文加载器</translation>
    </message>
    <message>
        <source>Of thread %1.</source>
        <translation>属于线程 %1。</translation>
    </message>
    <message>
        <source>one name, two classes</source>
        <translation>一个名字，两个类</translation>
    </message>
    <message>
        <source>Up to Java 7: PermGen</source>
        <translation>Java 7 及以前：永久代</translation>
    </message>
    <message>
        <source>HotSpot kept the method area in a generation with a fixed limit, -XX:MaxPermSize. Java 7 moved statics and interned strings to the heap.</source>
        <translation>上限由 -XX:MaxPermSize 固定，HotSpot 把方法区放在其中。Java 7 把静态变量和字符串常量池移到了堆中。</translation>
    </message>
    <message>
        <source>Since Java 8: Metaspace</source>
        <translation>Java 8 起：元空间</translation>
    </message>
    <message>
        <source>Method area</source>
        <translation>方法区</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>describes</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>outside the heap</source>
        <translation>在堆之外</translation>
    </message>
    <message numerus="yes">
        <source>%n class(es) take %1; a GC starts at %2</source>
        <translation>
            <numerusform>%n 个类占 %1；达到 %2 时触发 GC</numerusform>
        </translation>
    </message>
    <message>
        <source>no supertypes</source>
        <translation>没有父类型</translation>
    </message>
    <message>
        <source>supertypes: %1</source>
        <translation>父类型：%1</translation>
    </message>
    <message>
        <source>an interface</source>
        <translation>接口</translation>
    </message>
    <message>
        <source>an instance takes %1</source>
        <translation>每个实例占 %1</translation>
    </message>
    <message>
        <source>Constant pool</source>
        <translation>常量池</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Bytecode</source>
        <translation>字节码</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>object header</source>
        <translation>对象头</translation>
    </message>
    <message>
        <source>fields of java.lang.Class</source>
        <translation>java.lang.Class 的字段</translation>
    </message>
    <message>
        <source>Static fields would follow; it has none.</source>
        <translation>静态变量排在其后；该类没有。</translation>
    </message>
    <message>
        <source>offset %1 in a %2</source>
        <translation>%2 实例的偏移 %1</translation>
    </message>
    <message>
        <source>offset %1 in %2.class</source>
        <translation>%2.class 的偏移 %1</translation>
    </message>
    <message>
        <source>Run-time constant pool</source>
        <translation>运行时常量池</translation>
    </message>
    <message>
        <source>%1 of %2 resolved</source>
        <translation>已解析 %1 / %2</translation>
    </message>
    <message>
        <source>Symbolic reference</source>
        <translation>符号引用</translation>
    </message>
    <message>
        <source>Direct reference</source>
        <translation>直接引用</translation>
    </message>
    <message>
        <source>not resolved yet</source>
        <translation>尚未解析</translation>
    </message>
    <message>
        <source>%1 was looked up only now, and could not be resolved: %2.</source>
        <translation>%1 直到现在才被查找，解析失败：%2。</translation>
    </message>
    <message>
        <source>%1 was used for the first time, and resolved to %2.</source>
        <translation>%1 首次被使用，解析为 %2。</translation>
    </message>
    <message>
        <source>module shortcut</source>
        <translation>模块捷径</translation>
    </message>
    <message>
        <source>Loaders</source>
        <translation>加载器</translation>
    </message>
    <message>
        <source>Method tables</source>
        <translation>方法表</translation>
    </message>
    <message>
        <source>Call sites</source>
        <translation>调用点</translation>
    </message>
    <message>
        <source>Next hop</source>
        <translation>下一跳</translation>
    </message>
    <message>
        <source>Previous hop</source>
        <translation>上一跳</translation>
    </message>
    <message>
        <source>Click a class to keep it in view, and again to let the page follow the program.</source>
        <translation>点击一个类以固定显示它，再点一次则跟随程序。</translation>
    </message>
    <message>
        <source>This class has no invokedynamic instruction. javac writes one for each lambda, method reference and string concatenation.</source>
        <translation>该类没有 invokedynamic 指令。javac 为每个 Lambda、方法引用和字符串拼接生成一条。</translation>
    </message>
    <message>
        <source>not linked</source>
        <translation>未链接</translation>
    </message>
    <message>
        <source>linked</source>
        <translation>已链接</translation>
    </message>
    <message>
        <source>Bootstrap method, run once</source>
        <translation>引导方法，只运行一次</translation>
    </message>
    <message>
        <source>with these constants</source>
        <translation>静态参数</translation>
    </message>
    <message>
        <source>binds it</source>
        <translation>绑定</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>gives an instance of the hidden class</source>
        <translation>产生这个隐藏类的实例</translation>
    </message>
    <message>
        <source>ran for the first time, so %1 linked it.</source>
        <translation>首次执行，由 %1 完成链接。</translation>
    </message>
    <message>
        <source>is linked already, so %1 did not run again.</source>
        <translation>已经链接，%1 不再运行。</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>overrides</source>
        <translation>重写</translation>
    </message>
    <message>
        <source>inherited</source>
        <translation>继承</translation>
    </message>
    <message>
        <source>derived: this VM selects by JVMS 5.4.6, and caches</source>
        <translation>推导所得：本虚拟机按 JVMS 5.4.6 选择并缓存</translation>
    </message>
    <message>
        <source>Step over an invokevirtual or invokeinterface to see its lookup.</source>
        <translation>执行一条 invokevirtual 或 invokeinterface，即可看到查找过程。</translation>
    </message>
    <message>
        <source>Interface table for %1</source>
        <translation>%1 的接口方法表</translation>
    </message>
    <message>
        <source>An interface has no method table. Each class that implements it has one for it.</source>
        <translation>接口没有方法表。每个实现它的类都有一张对应的表。</translation>
    </message>
    <message>
        <source>receiver</source>
        <translation>接收者</translation>
    </message>
    <message>
        <source>✗ not declared in</source>
        <translation>✗ 未声明于</translation>
    </message>
    <message>
        <source>✓ default method</source>
        <translation>✓ 默认方法</translation>
    </message>
    <message>
        <source>✓ selected</source>
        <translation>✓ 选中</translation>
    </message>
    <message>
        <source>Virtual method table</source>
        <translation>虚方法表</translation>
    </message>
    <message>
        <source>Open it on the Class file page</source>
        <translation>在“类文件”页中打开</translation>
    </message>
    <message>
        <source>verifier</source>
        <translation>验证器</translation>
    </message>
    <message>
        <source>Metadata is in native memory (-XX:MaxMetaspaceSize), and is freed a loader at a time. Here a class takes the size of its file.</source>
        <translation>元数据位于本地内存（-XX:MaxMetaspaceSize），按加载器整体释放。这里一个类按其文件大小计。</translation>
    </message>
    <message>
        <source>class file</source>
        <translation>类文件</translation>
    </message>
    <message>
        <source>Classes loaded for it: %1</source>
        <translation>为它加载的类：%1 个</translation>
    </message>
    <message>
        <source>Your classes</source>
        <translation>程序的类</translation>
    </message>
</context>
</TS>
