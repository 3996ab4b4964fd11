<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Ui</name>
    <message>
        <source>Fates</source>
        <translation>对象的去向</translation>
    </message>
    <message>
        <source>freed, unreachable</source>
        <translation>不可达，已回收</translation>
    </message>
    <message>
        <source>freed, only %1</source>
        <translation>已回收，仅为%1</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>It moved and freed none of the program&apos;s objects.</source>
        <translation>这次没有移动或回收程序的任何对象。</translation>
    </message>
    <message>
        <source>Ages</source>
        <translation>年龄</translation>
    </message>
    <message>
        <source>threshold lowered to %1</source>
        <translation>阈值降为 %1</translation>
    </message>
    <message>
        <source>threshold %1</source>
        <translation>阈值 %1</translation>
    </message>
    <message>
        <source>It drops when the survivors take more than %1.</source>
        <translation>存活对象超过 %1 时阈值会降低。</translation>
    </message>
    <message>
        <source>Age %1: %2</source>
        <translation>年龄 %1：%2</translation>
    </message>
    <message>
        <source>The next young GC promotes those that are still alive.</source>
        <translation>下一次新生代 GC 会让其中仍存活的对象晋升。</translation>
    </message>
    <message>
        <source>No survivors</source>
        <translation>没有存活对象</translation>
    </message>
    <message>
        <source>Heap over time</source>
        <translation>堆的变化</translation>
    </message>
    <message>
        <source>Bytes in use, against bytes allocated so far. Each drop is a collection; click it to go there.</source>
        <translation>纵轴是已用字节数，横轴是累计分配的字节数。每次下降都是一次垃圾回收，点击即可前往。</translation>
    </message>
    <message>
        <source>old</source>
        <translation>老年代</translation>
    </message>
    <message>
        <source>young</source>
        <translation>新生代</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>unmarked</source>
        <translation>未标记</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>已标记</translation>
    </message>
    <message>
        <source>stays</source>
        <translation>不移动</translation>
    </message>
    <message>
        <source>forwarded</source>
        <translation>已转发</translation>
    </message>
    <message>
        <source>no room</source>
        <translation>没有空间</translation>
    </message>
    <message>
        <source>1 object</source>
        <translation>1 个对象</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>%1 个对象</translation>
    </message>
    <message>
        <source>is not attempted: Old has %1 left, less than the %2 that is young and the %3 usually promoted.</source>
        <translation>没有进行：老年代只剩 %1，既少于新生代的 %2，也少于平均晋升量 %3。</translation>
    </message>
    <message>
        <source>There is still no room. This last attempt before OutOfMemoryError clears all soft references.</source>
        <translation>空间仍然不足。这是抛出 OutOfMemoryError 前的最后一次尝试，会清除所有软引用。</translation>
    </message>
    <message>
        <source>The program called System.gc(). All threads stop.</source>
        <translation>程序调用了 System.gc()。所有线程暂停。</translation>
    </message>
    <message>
        <source>The runtime space has grown too large. All threads stop.</source>
        <translation>运行时空间增长过多。所有线程暂停。</translation>
    </message>
    <message>
        <source>Metaspace is filling up with classes. All threads stop.</source>
        <translation>元空间快被类占满了。所有线程暂停。</translation>
    </message>
    <message>
        <source>A stress test forces a collection. All threads stop.</source>
        <translation>压力测试强制进行垃圾回收。所有线程暂停。</translation>
    </message>
    <message>
        <source>Eden is full. All threads stop.</source>
        <translation>Eden 满了。所有线程暂停。</translation>
    </message>
    <message>
        <source>The next object does not fit in the %1 left in Eden. All threads stop.</source>
        <translation>Eden 只剩 %1，放不下下一个对象。所有线程暂停。</translation>
    </message>
    <message>
        <source>A young collection is not enough, so the whole heap is collected.</source>
        <translation>只回收新生代还不够，于是回收整个堆。</translation>
    </message>
    <message>
        <source>There is no room for the next object, and a young collection would not help.</source>
        <translation>没有空间存放下一个对象，而且只回收新生代也无济于事。</translation>
    </message>
    <message>
        <source>Promotion failed: some live objects found no room in Old, so Eden cannot be emptied.</source>
        <translation>晋升失败：有些存活对象在老年代找不到空间，所以 Eden 无法清空。</translation>
    </message>
    <message>
        <source>Eden and From are emptied; From and To swap. Survivors exceed %1, so the next threshold is %2.</source>
        <translation>清空 Eden 和 From，From 与 To 互换。存活对象超过 %1，所以下次的阈值是 %2。</translation>
    </message>
    <message>
        <source>All that is left in Eden and From is garbage. They are emptied at once, and From and To swap names.</source>
        <translation>留在 Eden 和 From 中的都是垃圾。它们被一次清空，From 与 To 互换名称。</translation>
    </message>
    <message>
        <source>What the roots point at is copied first: %1.</source>
        <translation>先复制 GC Roots 直接引用的对象：%1。</translation>
    </message>
    <message>
        <source>Dirty cards show what static fields and old objects point at: %1.</source>
        <translation>脏卡指出了静态变量和老年代对象所引用的对象：%1。</translation>
    </message>
    <message>
        <source>The dirty cards lead to no more of the program&apos;s young objects.</source>
        <translation>脏卡没有引出程序的其他新生代对象。</translation>
    </message>
    <message>
        <source>The copies are scanned in turn, and what they point at is copied too: %1.</source>
        <translation>依次扫描副本，把它们引用的对象也复制过去：%1。</translation>
    </message>
    <message>
        <source>What still has to be finalized is kept for now: %1.</source>
        <translation>尚待执行 finalize 的对象暂时保留：%1。</translation>
    </message>
    <message>
        <source>Any weak reference to an object that was not copied is cleared.</source>
        <translation>指向未被复制对象的弱引用都会被清除。</translation>
    </message>
    <message>
        <source>Everything that the roots reach is marked. What is left unmarked will be freed: %1.</source>
        <translation>标记从 GC Roots 可达的所有对象。未被标记的将被回收：%1。</translation>
    </message>
    <message>
        <source>Live objects slide down over the garbage, and young ones go to Old whatever their age: %1.</source>
        <translation>存活对象向低地址滑动并覆盖垃圾，新生代对象不论年龄都进入老年代：%1。</translation>
    </message>
    <message>
        <source>None of the program&apos;s objects has to move.</source>
        <translation>程序的对象都不需要移动。</translation>
    </message>
    <message>
        <source>took the heap from %1 to %2. Of the program&apos;s objects it freed %3 and moved %4.</source>
        <translation>使堆从 %1 变为 %2。程序的对象中，回收 %3 个，移动 %4 个。</translation>
    </message>
    <message>
        <source>took the heap from %1 to %2. Of the program&apos;s objects it freed %3, copied %4 and promoted %5.</source>
        <translation>使堆从 %1 变为 %2。程序的对象中，回收 %3 个，复制 %4 个，晋升 %5 个。</translation>
    </message>
    <message>
        <source>%1 collections</source>
        <translation>%1 次垃圾回收</translation>
    </message>
    <message>
        <source>ran during this one step, inside the JDK&apos;s code. The first few can be replayed.</source>
        <translation>发生在这一步所执行的 JDK 代码中。最初几次可以重放。</translation>
    </message>
    <message>
        <source>Eden</source>
        <translation>Eden</translation>
    </message>
    <message>
        <source>From</source>
        <translation>From</translation>
    </message>
    <message>
        <source>To</source>
        <translation>To</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>老年代</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>运行时空间</translation>
    </message>
    <message>
        <source>garbage</source>
        <translation>垃圾</translation>
    </message>
    <message>
        <source>phantom</source>
        <translation>虚可达</translation>
    </message>
    <message>
        <source>finalizable</source>
        <translation>待终结</translation>
    </message>
    <message>
        <source>weak</source>
        <translation>弱可达</translation>
    </message>
    <message>
        <source>soft</source>
        <translation>软可达</translation>
    </message>
    <message>
        <source>Copy from roots</source>
        <translation>从根复制</translation>
    </message>
    <message>
        <source>Scan cards</source>
        <translation>扫描卡表</translation>
    </message>
    <message>
        <source>Free and swap</source>
        <translation>清空并互换</translation>
    </message>
    <message>
        <source>Mark live objects</source>
        <translation>标记存活对象</translation>
    </message>
    <message>
        <source>Compute addresses</source>
        <translation>计算新地址</translation>
    </message>
    <message>
        <source>Adjust pointers</source>
        <translation>调整指针</translation>
    </message>
    <message>
        <source>Move objects</source>
        <translation>移动对象</translation>
    </message>
    <message>
        <source>Young GC %1</source>
        <translation>新生代 GC %1</translation>
    </message>
    <message>
        <source>Full GC %1</source>
        <translation>Full GC %1</translation>
    </message>
    <message>
        <source>survived</source>
        <translation>存活</translation>
    </message>
    <message>
        <source>promoted</source>
        <translation>已晋升</translation>
    </message>
    <message>
        <source>overflowed</source>
        <translation>溢出晋升</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>已移动</translation>
    </message>
    <message>
        <source>%1 → To, now age %2</source>
        <translation>%1 → To，年龄变为 %2</translation>
    </message>
    <message>
        <source>%1 → Old, old enough at %2</source>
        <translation>%1 → 老年代，年龄已达 %2</translation>
    </message>
    <message>
        <source>%1 → Old, early at age %2</source>
        <translation>%1 → 老年代，年龄 %2 提前晋升</translation>
    </message>
    <message>
        <source>%1 → Old, no room in To</source>
        <translation>%1 → 老年代，To 放不下</translation>
    </message>
    <message>
        <source>%1 → %2, compacted</source>
        <translation>%1 → %2，已整理</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>回到 %1</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>The program&apos;s objects</source>
        <translation>程序的对象</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>垃圾</translation>
    </message>
    <message>
        <source>Young GCs</source>
        <translation>新生代 GC</translation>
    </message>
    <message>
        <source>Full GCs</source>
        <translation>Full GC</translation>
    </message>
    <message>
        <source>Play this collection again</source>
        <translation>重放这次垃圾回收</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>%1, to scale</source>
        <translation>%1，按比例绘制</translation>
    </message>
    <message>
        <source>Dark: the program&apos;s live objects, %1
Pale: its garbage, %2
Grey: the JDK&apos;s objects, %3
Faint: unused parts of TLABs, and holes, %4</source>
        <translation>深色：程序的存活对象，%1
浅色：程序的垃圾，%2
灰色：JDK 的对象，%3
最淡：TLAB 中未用的部分和空洞，%4</translation>
    </message>
    <message>
        <source>New objects are born here</source>
        <translation>新对象在这里诞生</translation>
    </message>
    <message>
        <source>Survivors of the last young GC</source>
        <translation>上次新生代 GC 的存活对象</translation>
    </message>
    <message>
        <source>Empty until the next young GC</source>
        <translation>留空，供下次新生代 GC 使用</translation>
    </message>
    <message>
        <source>Objects that live long are promoted here</source>
        <translation>长期存活的对象晋升到这里</translation>
    </message>
    <message>
        <source>The VM&apos;s own objects, outside -Xmx</source>
        <translation>虚拟机自用的对象，不计入 -Xmx</translation>
    </message>
    <message>
        <source>1 JDK object</source>
        <translation>1 个 JDK 对象</translation>
    </message>
    <message>
        <source>%1 JDK objects</source>
        <translation>%1 个 JDK 对象</translation>
    </message>
    <message>
        <source>Objects that the JDK&apos;s code allocated. They are counted, and not drawn.</source>
        <translation>JDK 代码分配的对象。只计数，不绘制。</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>%1% garbage</source>
        <translation>%1% 是垃圾</translation>
    </message>
    <message>
        <source>%1 in all. %2 of them are garbage.</source>
        <translation>共 %1，其中 %2 个是垃圾。</translation>
    </message>
    <message>
        <source>%1 at %2, age %3</source>
        <translation>%1，地址 %2，年龄 %3</translation>
    </message>
    <message>
        <source>Root: local variable</source>
        <translation>根：局部变量</translation>
    </message>
    <message>
        <source>Root: operand stack</source>
        <translation>根：操作数栈</translation>
    </message>
    <message>
        <source>Root: static field</source>
        <translation>根：静态变量</translation>
    </message>
    <message>
        <source>Root: a loaded class</source>
        <translation>根：已加载的类</translation>
    </message>
    <message>
        <source>Root: a live thread</source>
        <translation>根：存活的线程</translation>
    </message>
    <message>
        <source>Root: a monitor in use</source>
        <translation>根：使用中的监视器</translation>
    </message>
    <message>
        <source>Root: the VM</source>
        <translation>根：虚拟机</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>its constants and Class object</source>
        <translation>它的常量和 Class 对象</translation>
    </message>
    <message>
        <source>held by the VM itself</source>
        <translation>由虚拟机自身持有</translation>
    </message>
    <message>
        <source>No path leads to it from any root. It keeps its place until a collection frees it.</source>
        <translation>从任何根都无法到达它。在被回收之前，它仍占着原来的位置。</translation>
    </message>
    <message>
        <source>No path leads to it from any root. It keeps its place until a full collection.</source>
        <translation>从任何根都无法到达它。在 Full GC 之前，它仍占着原来的位置。</translation>
    </message>
    <message>
        <source>Why alive?</source>
        <translation>为何存活？</translation>
    </message>
    <message>
        <source>Pause to see why an object is alive.</source>
        <translation>暂停后可以查看对象为何存活。</translation>
    </message>
    <message>
        <source>The selected object is not in the heap at this step.</source>
        <translation>在这一步，所选对象不在堆中。</translation>
    </message>
    <message>
        <source>None of the program&apos;s objects is alive. Step over a “new”, and its path from a root appears here.</source>
        <translation>程序还没有存活的对象。执行一条 new 之后，这里会显示从根到它的路径。</translation>
    </message>
    <message>
        <source>through %1 more</source>
        <translation>中间还有 %1 个</translation>
    </message>
    <message>
        <source>%1 in %2, age %3</source>
        <translation>%1，位于 %2，年龄 %3</translation>
    </message>
    <message>
        <source>Whole heap</source>
        <translation>整个堆</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Key: minus. Or turn the wheel.</source>
        <translation>按键：减号。也可以滚动滚轮。</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Key: plus. Or turn the wheel, or click the map.</source>
        <translation>按键：加号。也可以滚动滚轮，或点击地址图。</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>转到 %1</translation>
    </message>
    <message>
        <source>dirty card</source>
        <translation>脏卡</translation>
    </message>
    <message>
        <source>free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>hole or unused TLAB</source>
        <translation>空洞或未用的 TLAB</translation>
    </message>
    <message>
        <source>JDK</source>
        <translation>JDK</translation>
    </message>
    <message>
        <source>live</source>
        <translation>存活</translation>
    </message>
    <message>
        <source>mark word</source>
        <translation>Mark Word</translation>
    </message>
    <message>
        <source>class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>elements</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>top</source>
        <translation>top 指针</translation>
    </message>
    <message>
        <source>TLAB of %1</source>
        <translation>%1 的 TLAB</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>%1, not yet allocated</source>
        <translation>%1，尚未分配</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>raw memory</source>
        <translation>原始内存</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>已清零</translation>
    </message>
    <message>
        <source>let go</source>
        <translation>已放开</translation>
    </message>
    <message>
        <source>to finalize</source>
        <translation>待终结</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Scan copies</source>
        <translation>扫描副本</translation>
    </message>
    <message>
        <source>References</source>
        <translation>引用处理</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Check the class</source>
        <translation>检查类</translation>
    </message>
    <message>
        <source>Allocate</source>
        <translation>分配内存</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清零</translation>
    </message>
    <message>
        <source>Write the header</source>
        <translation>写对象头</translation>
    </message>
    <message>
        <source>Constructor</source>
        <translation>构造器</translation>
    </message>
    <message>
        <source>copied to the other half</source>
        <translation>复制到另一半</translation>
    </message>
    <message>
        <source>slid down</source>
        <translation>向低地址滑动</translation>
    </message>
    <message>
        <source>Another object</source>
        <translation>另一个对象</translation>
    </message>
    <message>
        <source>A static field of %1</source>
        <translation>%1 的静态字段</translation>
    </message>
    <message>
        <source>A root in a frame</source>
        <translation>栈帧中的根</translation>
    </message>
    <message>
        <source>A loaded class</source>
        <translation>已加载的类</translation>
    </message>
    <message>
        <source>A live thread</source>
        <translation>存活的线程</translation>
    </message>
    <message>
        <source>A monitor in use</source>
        <translation>使用中的监视器</translation>
    </message>
    <message>
        <source>The string table</source>
        <translation>字符串表</translation>
    </message>
    <message>
        <source>The VM</source>
        <translation>虚拟机</translation>
    </message>
    <message>
        <source>%1 is free, but no piece is large enough for the next object: the largest is %2.</source>
        <translation>共有 %1 空闲，但没有一块放得下下一个对象：最大的一块是 %2。</translation>
    </message>
    <message>
        <source>There is no room for the next object. All threads stop.</source>
        <translation>下一个对象已无处可放。所有线程暂停。</translation>
    </message>
    <message>
        <source>You asked for a collection. All threads stop.</source>
        <translation>你请求了一次收集。所有线程暂停。</translation>
    </message>
    <message>
        <source>All that is left in From is garbage. It is emptied at once, and the two halves swap names.</source>
        <translation>From 中剩下的都是垃圾。它被一次清空，两半互换名称。</translation>
    </message>
    <message>
        <source>The copies point at no more of the program&apos;s objects.</source>
        <translation>这些副本不再指向程序的其他对象。</translation>
    </message>
    <message>
        <source>No root points straight at anything of the program&apos;s that must be copied.</source>
        <translation>没有根直接指向需要复制的程序对象。</translation>
    </message>
    <message>
        <source>Each live object is given its new address, packed in order from the bottom up.</source>
        <translation>为每个存活对象算出新地址，从低地址起按原顺序紧密排列。</translation>
    </message>
    <message>
        <source>References to the objects that will move are rewritten: %1 of them. Nothing has moved yet.</source>
        <translation>改写指向将要移动的对象的引用：共 %1 个。此时还没有对象移动。</translation>
    </message>
    <message>
        <source>Live objects slide down over the garbage: %1.</source>
        <translation>存活对象向低地址滑动，覆盖垃圾：%1。</translation>
    </message>
    <message>
        <source>Each run of unmarked objects becomes a hole on the free list. Nothing moves.</source>
        <translation>每段连续的未标记对象成为空闲列表上的一个空洞。没有对象移动。</translation>
    </message>
    <message>
        <source>%1 points at %2, so that reference is rewritten to %3.</source>
        <translation>%1 指向 %2，所以这个引用被改写为 %3。</translation>
    </message>
    <message>
        <source>%1 is cleared, because nothing stronger reaches %2.</source>
        <translation>%1 被清除，因为没有更强的引用能到达 %2。</translation>
    </message>
    <message>
        <source>%1 is unreachable, but is kept and queued until its finalize() has run.</source>
        <translation>%1 已不可达，但会被保留并入队，直到它的 finalize() 运行完。</translation>
    </message>
    <message>
        <source>%1 points at %2, so it is marked as alive.</source>
        <translation>%1 指向 %2，所以它被标记为存活。</translation>
    </message>
    <message>
        <source>%1 will follow the live object before it, at %2. Its mark word keeps that address.</source>
        <translation>%1 将紧跟前一个存活对象，位于 %2。这个地址暂存在它的 Mark Word 中。</translation>
    </message>
    <message>
        <source>%1 is not marked, so its %2 is free again.</source>
        <translation>%1 没有被标记，所以它的 %2 重新变为空闲。</translation>
    </message>
    <message>
        <source>needs %1, and the thread&apos;s TLAB in %2 has %3 left, so its pointer is bumped.</source>
        <translation>需要 %1，线程在 %2 中的 TLAB 还剩 %3，所以只需移动指针。</translation>
    </message>
    <message>
        <source>needs %1, and the thread&apos;s TLAB has only %2 left, so the thread takes a new one in %3.</source>
        <translation>需要 %1，线程的 TLAB 只剩 %2，所以线程在 %3 中换了一个新的。</translation>
    </message>
    <message>
        <source>needs %1. The TLAB has %2 left, too much to give up (the limit is %3), so it goes outside it, in %4.</source>
        <translation>需要 %1。TLAB 还剩 %2，多到不值得丢弃（上限是 %3），所以在 TLAB 之外的 %4 中分配。</translation>
    </message>
    <message>
        <source>needs %1, and takes it from the top of %2, outside any TLAB.</source>
        <translation>需要 %1，从 %2 的顶部分配，不在任何 TLAB 中。</translation>
    </message>
    <message>
        <source>needs %1, which reaches PretenureSizeThreshold, so it goes straight to Old.</source>
        <translation>需要 %1，达到了 PretenureSizeThreshold，所以直接进入老年代。</translation>
    </message>
    <message>
        <source>needs %1, which Eden cannot hold, so it goes straight to Old.</source>
        <translation>需要 %1，Eden 放不下，所以直接进入老年代。</translation>
    </message>
    <message>
        <source>needs %1, and takes the first free piece that is large enough, at %2.</source>
        <translation>需要 %1，占用了第一块足够大的空闲内存，位于 %2。</translation>
    </message>
    <message>
        <source>The class %1 is there and the length %2 is not negative, so the size is known.</source>
        <translation>类 %1 已就绪，长度 %2 不是负数，所以大小已经确定。</translation>
    </message>
    <message>
        <source>This is the first use of %1, so the class has to be linked and initialized first.</source>
        <translation>这是首次使用 %1，所以必须先链接并初始化这个类。</translation>
    </message>
    <message>
        <source>The class %1 is loaded and initialized, so the size is known.</source>
        <translation>类 %1 已加载并初始化，所以大小已经确定。</translation>
    </message>
    <message>
        <source>Its memory is cleared, which is why fields and elements start as 0, false or null.</source>
        <translation>它的内存被清零，因此字段和元素的初始值是 0、false 或 null。</translation>
    </message>
    <message>
        <source>The header is written: a mark word (unlocked, age 0, no hash yet), the class and the length.</source>
        <translation>写入对象头：Mark Word（未加锁、年龄 0、尚无哈希码）、类和长度。</translation>
    </message>
    <message>
        <source>The header is written: a mark word (unlocked, age 0, no hash yet) and the class.</source>
        <translation>写入对象头：Mark Word（未加锁、年龄 0、尚无哈希码）和类。</translation>
    </message>
    <message>
        <source>Here new is done. The constructor, &lt;init&gt;, is run later by a separate invokespecial.</source>
        <translation>new 到此结束。构造器 &lt;init&gt; 稍后由单独的 invokespecial 调用。</translation>
    </message>
    <message>
        <source>root: frame</source>
        <translation>根：栈帧</translation>
    </message>
    <message>
        <source>root: class</source>
        <translation>根：类</translation>
    </message>
    <message>
        <source>root: VM</source>
        <translation>根：虚拟机</translation>
    </message>
    <message>
        <source>static in %1</source>
        <translation>%1 的静态字段</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>%1 points at %2, so it is copied to To, and leaves its new address behind.</source>
        <translation>%1 指向 %2，所以它被复制到 To，并在原处留下新地址。</translation>
    </message>
    <message>
        <source>%1 points at %2. It is younger than the threshold of %3, so it goes to To, now age %4.</source>
        <translation>%1 指向 %2。它的年龄低于阈值 %3，所以进入 To，年龄变为 %4。</translation>
    </message>
    <message>
        <source>%1 points at %2. It has age %3 and the threshold is %4, so it is promoted to Old.</source>
        <translation>%1 指向 %2。它的年龄是 %3，阈值是 %4，所以晋升到老年代。</translation>
    </message>
    <message>
        <source>%1 points at %2. It has age %3, and crowding lowered the threshold to %4, so it is promoted.</source>
        <translation>%1 指向 %2。它的年龄是 %3，而 Survivor 过于拥挤使阈值降到 %4，所以提前晋升。</translation>
    </message>
    <message>
        <source>%1 points at %2. Its %3 does not fit in what is left of To&apos;s %4, so it is promoted.</source>
        <translation>%1 指向 %2。它有 %3，To（共 %4）剩余的空间放不下，所以直接晋升。</translation>
    </message>
    <message>
        <source>%1 is moved to its new address, %2.</source>
        <translation>%1 被移动到新地址 %2。</translation>
    </message>
    <message>
        <source>%1 is moved to its new address, %2 in %3.</source>
        <translation>%1 被移动到 %3 中的新地址 %2。</translation>
    </message>
    <message>
        <source>References to what was not reached are cleared, and what has a finalizer is queued.</source>
        <translation>指向未到达对象的引用被清除，带终结器的对象被放入队列。</translation>
    </message>
    <message>
        <source>Stopped: %1</source>
        <translation>已暂停：%1</translation>
    </message>
    <message>
        <source>All threads are stopped</source>
        <translation>所有线程均已暂停</translation>
    </message>
    <message>
        <source>Next object</source>
        <translation>下一个对象</translation>
    </message>
    <message>
        <source>Key: full stop</source>
        <translation>按键：句号</translation>
    </message>
    <message>
        <source>Previous object</source>
        <translation>上一个对象</translation>
    </message>
    <message>
        <source>Key: comma</source>
        <translation>按键：逗号</translation>
    </message>
    <message>
        <source>Play the steps that made %1</source>
        <translation>播放创建 %1 的各个步骤</translation>
    </message>
    <message>
        <source>This half stays empty until the next collection</source>
        <translation>这一半在下次收集之前保持为空</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>空闲 %1</translation>
    </message>
    <message>
        <source>Holes: %1. Largest free piece: %2</source>
        <translation>空洞：%1。最大空闲块：%2</translation>
    </message>
    <message>
        <source>unlocked</source>
        <translation>未加锁</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>已加锁</translation>
    </message>
    <message>
        <source>monitor</source>
        <translation>监视器</translation>
    </message>
    <message>
        <source>Mark word</source>
        <translation>Mark Word</translation>
    </message>
    <message>
        <source>identity hash: not asked for yet</source>
        <translation>标识哈希码：尚未请求</translation>
    </message>
    <message>
        <source>identity hash: %1</source>
        <translation>标识哈希码：%1</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>age %1</source>
        <translation>年龄 %1</translation>
    </message>
    <message>
        <source>Bits %1 to %2</source>
        <translation>第 %1 到 %2 位</translation>
    </message>
    <message>
        <source>Its bytes</source>
        <translation>内存布局</translation>
    </message>
    <message>
        <source>If</source>
        <translation>假如</translation>
    </message>
    <message>
        <source>no pointer were compressed</source>
        <translation>所有指针都不压缩</translation>
    </message>
    <message>
        <source>references took 8 bytes</source>
        <translation>引用占 8 字节</translation>
    </message>
    <message>
        <source>A comparison</source>
        <translation>用作对比</translation>
    </message>
    <message>
        <source>HotSpot 17&apos;s layout with %1</source>
        <translation>HotSpot 17 使用 %1 时的布局</translation>
    </message>
    <message>
        <source>class pointer</source>
        <translation>类指针</translation>
    </message>
    <message>
        <source>static fields</source>
        <translation>静态字段</translation>
    </message>
    <message>
        <source>padding</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>%1 at offset %2</source>
        <translation>%1，偏移量 %2</translation>
    </message>
    <message>
        <source>From the roots</source>
        <translation>从根出发</translation>
    </message>
    <message>
        <source>the nearest %1</source>
        <translation>最近的 %1 个</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>不可达</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n 个对象</numerusform>
        </translation>
    </message>
    <message>
        <source>Reference counts</source>
        <translation>引用计数</translation>
    </message>
    <message>
        <source>Objects appear here while a frame or a static field refers to them.</source>
        <translation>被栈帧或静态变量引用的对象会显示在这里。</translation>
    </message>
    <message>
        <source>Every count is 0, so counting would have freed these too.</source>
        <translation>计数都是 0，引用计数同样能释放它们。</translation>
    </message>
    <message numerus="yes">
        <source>A dead cycle: counting would keep %n object(s) for ever. Tracing frees them.</source>
        <translation>
            <numerusform>循环引用：引用计数会永远保留 %n 个对象，可达性分析则能释放它们。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 statics</source>
        <translation>%1 的静态变量</translation>
    </message>
    <message>
        <source>root</source>
        <translation>根</translation>
    </message>
    <message numerus="yes">
        <source>%n strong reference(s)</source>
        <translation>
            <numerusform>%n 个强引用</numerusform>
        </translation>
    </message>
    <message>
        <source>operand</source>
        <translation>操作数</translation>
    </message>
    <message>
        <source>Default: grows from 16 to 256 MB</source>
        <translation>默认：从 16 MB 增长到 256 MB</translation>
    </message>
    <message>
        <source>Textbook: 20 MB, half of it young</source>
        <translation>教科书：20 MB，一半是新生代</translation>
    </message>
    <message>
        <source>Tiny Eden: frequent collections</source>
        <translation>很小的 Eden：频繁回收</translation>
    </message>
    <message>
        <source>Quick promotion: threshold 1</source>
        <translation>快速晋升：阈值为 1</translation>
    </message>
    <message>
        <source>Large objects go straight to Old</source>
        <translation>大对象直接进入老年代</translation>
    </message>
    <message>
        <source>As on HotSpot: the JDK&apos;s objects in Eden</source>
        <translation>与 HotSpot 相同：JDK 的对象在 Eden 中</translation>
    </message>
    <message>
        <source>Mark-sweep in 8 MB</source>
        <translation>标记-清除，8 MB</translation>
    </message>
    <message>
        <source>Mark-compact in 8 MB</source>
        <translation>标记-整理，8 MB</translation>
    </message>
    <message>
        <source>Copying in 8 MB</source>
        <translation>复制算法，8 MB</translation>
    </message>
    <message>
        <source>Heap settings</source>
        <translation>堆设置</translation>
    </message>
    <message>
        <source>Apply and restart</source>
        <translation>应用并重新开始</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The program&apos;s own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Collector</source>
        <translation>收集器</translation>
    </message>
    <message>
        <source>Serial, with generations</source>
        <translation>Serial，分代</translation>
    </message>
    <message>
        <source>Mark-sweep</source>
        <translation>标记-清除</translation>
    </message>
    <message>
        <source>Mark-compact</source>
        <translation>标记-整理</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>复制算法</translation>
    </message>
    <message>
        <source>Initial size</source>
        <translation>初始大小</translation>
    </message>
    <message>
        <source>Largest size</source>
        <translation>最大大小</translation>
    </message>
    <message>
        <source>Young generation</source>
        <translation>新生代</translation>
    </message>
    <message>
        <source>a third of the heap</source>
        <translation>堆的三分之一</translation>
    </message>
    <message>
        <source>Eden to one survivor</source>
        <translation>Eden 与一个 Survivor 之比</translation>
    </message>
    <message>
        <source>Age for promotion</source>
        <translation>晋升年龄</translation>
    </message>
    <message>
        <source>Size for birth in Old</source>
        <translation>直接进入老年代的大小</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>One for each thread</source>
        <translation>每个线程一个</translation>
    </message>
    <message>
        <source>The JDK&apos;s own objects</source>
        <translation>JDK 自己的对象</translation>
    </message>
    <message>
        <source>In a space of their own</source>
        <translation>放在单独的空间</translation>
    </message>
    <message>
        <source>In Eden, as on HotSpot</source>
        <translation>放在 Eden，与 HotSpot 相同</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Pointers</source>
        <translation>指针</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>对象图</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>统计表</translation>
    </message>
    <message>
        <source>It takes one step, and happens again whenever that step is replayed. What came after this step is forgotten.</source>
        <translation>它占一步，每次重放到这一步都会再次发生。此步之后已有的运行记录将被丢弃。</translation>
    </message>
    <message>
        <source>Young GC now</source>
        <translation>立即 Young GC</translation>
    </message>
    <message>
        <source>Young GC</source>
        <translation>Young GC</translation>
    </message>
    <message>
        <source>Full GC now</source>
        <translation>立即 Full GC</translation>
    </message>
    <message>
        <source>Full GC</source>
        <translation>Full GC</translation>
    </message>
    <message>
        <source>Heap…</source>
        <translation>堆设置…</translation>
    </message>
    <message>
        <source>%1, age %2</source>
        <translation>%1，年龄 %2</translation>
    </message>
    <message>
        <source>Shallow size</source>
        <translation>浅大小</translation>
    </message>
    <message>
        <source>Retained size</source>
        <translation>保留大小</translation>
    </message>
    <message>
        <source>in its thread&apos;s TLAB</source>
        <translation>在线程的 TLAB 中</translation>
    </message>
    <message>
        <source>in a new TLAB</source>
        <translation>在新的 TLAB 中</translation>
    </message>
    <message>
        <source>outside any TLAB</source>
        <translation>在 TLAB 之外</translation>
    </message>
    <message>
        <source>over the pretenuring threshold</source>
        <translation>超过了大对象阈值</translation>
    </message>
    <message>
        <source>Eden had no room for it</source>
        <translation>Eden 放不下它</translation>
    </message>
    <message>
        <source>in a hole of the free list</source>
        <translation>在空闲列表的一个空洞中</translation>
    </message>
    <message>
        <source>Born before the program</source>
        <translation>在程序开始前诞生</translation>
    </message>
    <message>
        <source>The JDK made it as it started.</source>
        <translation>JDK 启动时创建了它。</translation>
    </message>
    <message>
        <source>made by the VM</source>
        <translation>由虚拟机创建</translation>
    </message>
    <message>
        <source>Born in %1</source>
        <translation>诞生于 %1</translation>
    </message>
    <message>
        <source>promoted to Old</source>
        <translation>晋升到老年代</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>被复制</translation>
    </message>
    <message>
        <source>It was reachable, and went to the other half.</source>
        <translation>它可达，被复制到另一半空间。</translation>
    </message>
    <message>
        <source>survived, age %1</source>
        <translation>存活，年龄 %1</translation>
    </message>
    <message>
        <source>It was reachable, and below the threshold of %1.</source>
        <translation>它可达，且年龄低于阈值 %1。</translation>
    </message>
    <message>
        <source>Its age of %1 had reached the threshold.</source>
        <translation>它的年龄 %1 已达到阈值。</translation>
    </message>
    <message>
        <source>Crowded survivors had lowered the threshold to %1.</source>
        <translation>Survivor 区拥挤，阈值已降到 %1。</translation>
    </message>
    <message>
        <source>The survivor space had no room for it.</source>
        <translation>Survivor 区放不下它。</translation>
    </message>
    <message>
        <source>The live objects were packed together in %1.</source>
        <translation>存活对象被紧凑地整理到%1。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>a reference to it is cleared</source>
        <translation>指向它的一个引用被清除</translation>
    </message>
    <message>
        <source>No stronger path led to it.</source>
        <translation>没有更强的路径通向它。</translation>
    </message>
    <message>
        <source>queued for finalize()</source>
        <translation>排队等待 finalize()</translation>
    </message>
    <message>
        <source>It was unreachable, and is kept for its finalizer.</source>
        <translation>它已不可达，为执行终结方法而保留。</translation>
    </message>
    <message>
        <source>freed</source>
        <translation>已回收</translation>
    </message>
    <message>
        <source>No path led to it from any root.</source>
        <translation>从任何根都无法到达它。</translation>
    </message>
    <message>
        <source>Life story</source>
        <translation>对象的一生</translation>
    </message>
    <message>
        <source>Its story is told once the machine stands at an instruction.</source>
        <translation>虚拟机停在某条指令处时，才能讲述它的经历。</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>现在：%1</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Go to this step.</source>
        <translation>转到这一步。</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>句柄</translation>
    </message>
    <message>
        <source>a comparison: not what this VM does</source>
        <translation>用作对比：本虚拟机并不这样做</translation>
    </message>
    <message>
        <source>Direct pointer</source>
        <translation>直接指针</translation>
    </message>
    <message>
        <source>GlassVM and HotSpot</source>
        <translation>GlassVM 与 HotSpot</translation>
    </message>
    <message>
        <source>%1 is garbage: no reference leads to it.</source>
        <translation>%1 是垃圾：没有引用通向它。</translation>
    </message>
    <message>
        <source>handle</source>
        <translation>句柄</translation>
    </message>
    <message>
        <source>Handle pool</source>
        <translation>句柄池</translation>
    </message>
    <message>
        <source>data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>class %1</source>
        <translation>类 %1</translation>
    </message>
    <message>
        <source>in Metaspace</source>
        <translation>位于元空间</translation>
    </message>
    <message>
        <source>Moving it would rewrite only the handle.</source>
        <translation>移动它只需改写句柄。</translation>
    </message>
    <message numerus="yes">
        <source>Moving it rewrites %n reference(s).</source>
        <translation>
            <numerusform>移动它要改写 %n 个引用。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading a field would follow two pointers.</source>
        <translation>读取字段要经过两个指针。</translation>
    </message>
    <message>
        <source>Reading a field follows one pointer.</source>
        <translation>读取字段只经过一个指针。</translation>
    </message>
    <message>
        <source>Soft, weak and phantom references</source>
        <translation>软引用、弱引用和虚引用</translation>
    </message>
    <message>
        <source>The program has none at this step. The sample “Four kinds of reference” has one of each.</source>
        <translation>在这一步，程序没有这类引用。示例“四种引用”中每种各有一个。</translation>
    </message>
    <message>
        <source>no queue</source>
        <translation>没有队列</translation>
    </message>
    <message>
        <source>Clearing does not let go of it.</source>
        <translation>清除引用并不会放开它。</translation>
    </message>
    <message>
        <source>active</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>It still has its referent.</source>
        <translation>它仍指向被引用对象。</translation>
    </message>
    <message>
        <source>pending</source>
        <translation>待处理</translation>
    </message>
    <message>
        <source>A collection has cleared it. It waits for the Reference Handler thread.</source>
        <translation>一次回收已将它清除，正等待 Reference Handler 线程。</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>已入队</translation>
    </message>
    <message>
        <source>It is in its queue, until the program takes it out.</source>
        <translation>它在队列中，直到程序将它取出。</translation>
    </message>
    <message>
        <source>inactive</source>
        <translation>已失效</translation>
    </message>
    <message>
        <source>It is cleared, and in no queue.</source>
        <translation>它已被清除，且不在任何队列中。</translation>
    </message>
    <message numerus="yes">
        <source>%n reference(s)</source>
        <translation>
            <numerusform>%n 个引用</numerusform>
        </translation>
    </message>
    <message>
        <source>Finalization</source>
        <translation>终结</translation>
    </message>
    <message>
        <source>Registered: finalize() has not run</source>
        <translation>已登记：finalize() 尚未运行</translation>
    </message>
    <message>
        <source>In the finalizer queue, or running</source>
        <translation>在终结队列中，或正在运行</translation>
    </message>
    <message>
        <source>Finalized: the next GC can free it</source>
        <translation>已终结：下次 GC 即可释放</translation>
    </message>
    <message>
        <source>Resurrected: never finalized again</source>
        <translation>已复活：不会再次终结</translation>
    </message>
    <message>
        <source>Step over a “new”, or click an object on any page.</source>
        <translation>单步执行一条“new”，或在任意页面点击一个对象。</translation>
    </message>
    <message>
        <source>Pause to see this.</source>
        <translation>暂停后即可查看。</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Survivor</source>
        <translation>Survivor</translation>
    </message>
    <message>
        <source>phantom reachable</source>
        <translation>虚可达</translation>
    </message>
    <message>
        <source>finalizer-reachable</source>
        <translation>终结器可达</translation>
    </message>
    <message>
        <source>weakly reachable</source>
        <translation>弱可达</translation>
    </message>
    <message>
        <source>softly reachable</source>
        <translation>软可达</translation>
    </message>
    <message>
        <source>strongly reachable</source>
        <translation>强可达</translation>
    </message>
    <message>
        <source>Class histogram</source>
        <translation>类直方图</translation>
    </message>
    <message>
        <source>The heap is empty.</source>
        <translation>堆是空的。</translation>
    </message>
    <message>
        <source>alive</source>
        <translation>存活</translation>
    </message>
    <message>
        <source>Garbage: %1 of %2</source>
        <translation>垃圾：%2 个中的 %1 个</translation>
    </message>
    <message>
        <source>String table</source>
        <translation>字符串表</translation>
    </message>
    <message>
        <source>The JDK has %1 of its own.</source>
        <translation>另有 %1 个属于 JDK。</translation>
    </message>
    <message>
        <source>Direct memory</source>
        <translation>直接内存</translation>
    </message>
    <message>
        <source>%1 of %2, outside the heap</source>
        <translation>堆外已用 %1，上限 %2</translation>
    </message>
    <message>
        <source>collected; its cleaner is due</source>
        <translation>已回收，等待 Cleaner</translation>
    </message>
    <message>
        <source>References</source>
        <comment>a tab</comment>
        <translation>引用</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>快捷键：%1</translation>
    </message>
    <message>
        <source>soft</source>
        <comment>a link</comment>
        <translation>软引用</translation>
    </message>
    <message>
        <source>weak</source>
        <comment>a link</comment>
        <translation>弱引用</translation>
    </message>
    <message>
        <source>finalizer</source>
        <comment>a link</comment>
        <translation>终结引用</translation>
    </message>
    <message>
        <source>phantom</source>
        <comment>a link</comment>
        <translation>虚引用</translation>
    </message>
    <message>
        <source>strong</source>
        <comment>a link</comment>
        <translation>强引用</translation>
    </message>
</context>
</TS>
