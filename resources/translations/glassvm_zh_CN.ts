<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Ui</name>
    <message>
        <source>Interface</source>
        <translation>接口</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类</translation>
    </message>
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
        <source>%1 of %2 references, on first use</source>
        <translation>%1 / %2 个符号引用，首次使用时解析</translation>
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
        <source>Last request</source>
        <translation>最近的请求</translation>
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
        <source>Bytecode</source>
        <translation>字节码</translation>
    </message>
    <message>
        <source>to line %1</source>
        <translation>到第 %1 行</translation>
    </message>
    <message>
        <source>This instruction has just run.</source>
        <translation>这条指令刚刚执行完。</translation>
    </message>
    <message>
        <source>Exception table</source>
        <translation>异常表</translation>
    </message>
    <message>
        <source>any exception</source>
        <translation>任何异常</translation>
    </message>
    <message>
        <source>A native method has no bytecode.</source>
        <translation>本地方法没有字节码。</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Eden</source>
        <translation>Eden</translation>
    </message>
    <message>
        <source>Survivor</source>
        <translation>Survivor</translation>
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
        <source>%1 statics</source>
        <translation>%1 的静态变量</translation>
    </message>
    <message>
        <source>Calls a static method, initializing its class first if need be.</source>
        <translation>调用静态方法，必要时先初始化它所在的类。</translation>
    </message>
    <message>
        <source>Calls a constructor or a superclass&apos;s method, without selecting by the object&apos;s class.</source>
        <translation>调用构造方法或父类的方法，不按对象的实际类型分派。</translation>
    </message>
    <message>
        <source>Calls an interface&apos;s method. The class of the object selects which code runs.</source>
        <translation>调用接口方法。执行哪段代码由对象的实际类型决定。</translation>
    </message>
    <message>
        <source>Calls an instance method. The class of the object selects which override runs.</source>
        <translation>调用实例方法。执行哪个重写版本由对象的实际类型决定。</translation>
    </message>
    <message>
        <source>Does nothing.</source>
        <translation>什么也不做。</translation>
    </message>
    <message>
        <source>Pushes a constant that is part of the instruction.</source>
        <translation>压入指令自带的常量。</translation>
    </message>
    <message>
        <source>Pushes a constant from the run-time constant pool.</source>
        <translation>压入运行时常量池中的常量。</translation>
    </message>
    <message>
        <source>Pushes a copy of a local variable.</source>
        <translation>压入一个局部变量的副本。</translation>
    </message>
    <message>
        <source>Pops an array and an index, checks the index, and pushes that element.</source>
        <translation>弹出数组和下标，检查下标后压入该元素。</translation>
    </message>
    <message>
        <source>Pops a value into a local variable.</source>
        <translation>弹出一个值，存入局部变量。</translation>
    </message>
    <message>
        <source>Pops an array, an index and a value, checks the index, and stores the value there.</source>
        <translation>弹出数组、下标和值，检查下标后把值存入该位置。</translation>
    </message>
    <message>
        <source>Discards the top of the operand stack.</source>
        <translation>丢弃操作数栈顶的值。</translation>
    </message>
    <message>
        <source>Copies the top of the operand stack. A long or double fills two slots.</source>
        <translation>复制操作数栈顶的值。long 和 double 占两个槽。</translation>
    </message>
    <message>
        <source>Exchanges the two values on top of the operand stack.</source>
        <translation>交换操作数栈顶的两个值。</translation>
    </message>
    <message>
        <source>Pops a and b, and pushes a %1 b.</source>
        <translation>弹出 a 和 b，压入 a %1 b。</translation>
    </message>
    <message>
        <source>Pops a number and pushes its negation.</source>
        <translation>弹出一个数，压入它的相反数。</translation>
    </message>
    <message>
        <source>Adds a constant to a local variable, without using the operand stack.</source>
        <translation>给局部变量加上一个常量，不经过操作数栈。</translation>
    </message>
    <message>
        <source>Converts a number to another type.</source>
        <translation>把一个数转换为另一种类型。</translation>
    </message>
    <message>
        <source>Pops a and b, and pushes -1 if a &lt; b, 0 if they are equal, or 1 if a &gt; b.</source>
        <translation>弹出 a 和 b：a &lt; b 时压入 -1，相等时压入 0，a &gt; b 时压入 1。</translation>
    </message>
    <message>
        <source>Pops a and b, and jumps if a %1 b.</source>
        <translation>弹出 a 和 b，若 a %1 b 则跳转。</translation>
    </message>
    <message>
        <source>Pops a, and jumps if a %1 %2.</source>
        <translation>弹出 a，若 a %1 %2 则跳转。</translation>
    </message>
    <message>
        <source>Jumps to another instruction of the same method.</source>
        <translation>跳转到本方法的另一条指令。</translation>
    </message>
    <message>
        <source>Jumps to a subroutine, as old compilers did for finally.</source>
        <translation>跳转到子程序，早期的编译器用它实现 finally。</translation>
    </message>
    <message>
        <source>Returns from a subroutine, to the address in a local variable.</source>
        <translation>从子程序返回到局部变量中保存的地址。</translation>
    </message>
    <message>
        <source>Pops an int and uses it as an index into a table of jumps.</source>
        <translation>弹出一个 int，用它作为跳转表的下标。</translation>
    </message>
    <message>
        <source>Pops an int and looks it up in a sorted list of cases.</source>
        <translation>弹出一个 int，在有序的 case 列表中查找它。</translation>
    </message>
    <message>
        <source>Pops this frame. The caller goes on, with the result if there is one.</source>
        <translation>弹出当前栈帧。调用者继续执行，如有返回值则一并得到。</translation>
    </message>
    <message>
        <source>Pushes a static field, initializing its class first if need be.</source>
        <translation>压入静态变量的值，必要时先初始化它所在的类。</translation>
    </message>
    <message>
        <source>Pops an object and pushes one of its fields.</source>
        <translation>弹出一个对象，压入它的某个字段的值。</translation>
    </message>
    <message>
        <source>Pops a value into a static field, initializing its class first if need be.</source>
        <translation>弹出一个值存入静态变量，必要时先初始化它所在的类。</translation>
    </message>
    <message>
        <source>Pops an object and a value, and stores the value in one of its fields.</source>
        <translation>弹出对象和值，把值存入对象的某个字段。</translation>
    </message>
    <message>
        <source>Calls the code that a bootstrap method chose when this instruction first ran. Lambdas and string concatenation are compiled to it.</source>
        <translation>调用引导方法在本指令首次执行时选定的代码。Lambda 表达式和字符串拼接都编译成它。</translation>
    </message>
    <message>
        <source>Allocates an object with every field zero. Its constructor is a separate call.</source>
        <translation>分配一个对象，所有字段都是零值。构造方法需要另行调用。</translation>
    </message>
    <message>
        <source>Pops a length for each dimension, and allocates an array of zeros or nulls.</source>
        <translation>为每一维弹出一个长度，分配元素全为零或 null 的数组。</translation>
    </message>
    <message>
        <source>Pops an array and pushes its length.</source>
        <translation>弹出数组，压入它的长度。</translation>
    </message>
    <message>
        <source>Throws an exception. Frames are popped until one has a handler for it.</source>
        <translation>抛出异常。栈帧被逐个弹出，直到某个栈帧有对应的异常处理器。</translation>
    </message>
    <message>
        <source>Throws ClassCastException unless the reference is null or of the type.</source>
        <translation>若引用既不是 null 也不属于该类型，则抛出 ClassCastException。</translation>
    </message>
    <message>
        <source>Pops a reference, and pushes 1 if it is of the type, or else 0.</source>
        <translation>弹出一个引用，属于该类型则压入 1，否则压入 0。</translation>
    </message>
    <message>
        <source>Locks an object&apos;s monitor, waiting while another thread owns it.</source>
        <translation>锁定对象的监视器；若被其他线程持有则等待。</translation>
    </message>
    <message>
        <source>Undoes one monitorenter. The last one unlocks the monitor.</source>
        <translation>撤销一次 monitorenter。最后一次会释放监视器。</translation>
    </message>
    <message>
        <source>Gives the instruction that follows operands of two bytes.</source>
        <translation>把下一条指令的操作数扩展为两个字节。</translation>
    </message>
    <message>
        <source>%1, in %2, age %3, at offset 0x%4 of the heap</source>
        <translation>%1，位于 %2，年龄 %3，堆内偏移 0x%4</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>the nearest %1; more are reachable</source>
        <translation>最近的 %1 个；还有更多可达对象</translation>
    </message>
    <message>
        <source>Fold it again.</source>
        <translation>重新收起。</translation>
    </message>
    <message>
        <source>Show more elements.</source>
        <translation>显示更多元素。</translation>
    </message>
    <message>
        <source>Show its real fields.</source>
        <translation>显示它真正的字段。</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Objects appear here while a frame or a static field refers to them.</source>
        <translation>被栈帧或静态变量引用的对象会显示在这里。</translation>
    </message>
    <message>
        <source>pushed the constant %1.</source>
        <translation>压入了常量 %1。</translation>
    </message>
    <message>
        <source>pushed %1, from entry #%2 of the constant pool.</source>
        <translation>压入了 %1，它来自常量池第 #%2 项。</translation>
    </message>
    <message>
        <source>pushed %1, a copy of %2.</source>
        <translation>压入了 %1，即 %2 的副本。</translation>
    </message>
    <message>
        <source>popped %1 into %2.</source>
        <translation>弹出 %1，存入 %2。</translation>
    </message>
    <message>
        <source>added %1 to %2, which went from %3 to %4.</source>
        <translation>给 %2 加上 %1，使它从 %3 变为 %4。</translation>
    </message>
    <message>
        <source>popped %1 and the index %2, and pushed that element, %3.</source>
        <translation>弹出 %1 和下标 %2，压入该元素 %3。</translation>
    </message>
    <message>
        <source>popped %1 into element %2 of %3.</source>
        <translation>弹出 %1，存入 %3 的下标 %2 处。</translation>
    </message>
    <message>
        <source>popped %1 and pushed its length, %2.</source>
        <translation>弹出 %1，压入它的长度 %2。</translation>
    </message>
    <message>
        <source>discarded %1.</source>
        <translation>丢弃了 %1。</translation>
    </message>
    <message>
        <source>exchanged %1.</source>
        <translation>交换了 %1。</translation>
    </message>
    <message>
        <source>popped %1 and pushed its negation, %2.</source>
        <translation>弹出 %1，压入它的相反数 %2。</translation>
    </message>
    <message>
        <source>jumped back to %1.</source>
        <translation>跳回到 %1。</translation>
    </message>
    <message>
        <source>jumped ahead to %1.</source>
        <translation>向后面的 %1 跳转。</translation>
    </message>
    <message>
        <source>pushed the return address, %1, and jumped to the subroutine at %2.</source>
        <translation>压入返回地址 %1，并跳转到 %2 处的子程序。</translation>
    </message>
    <message>
        <source>left the subroutine for %1, the address in %2.</source>
        <translation>离开子程序，回到 %2 中保存的地址 %1。</translation>
    </message>
    <message>
        <source>allocated %1 with every field zero, and pushed a reference to it. No constructor has run yet.</source>
        <translation>分配了 %1（字段全为零值）并压入它的引用。构造方法尚未执行。</translation>
    </message>
    <message>
        <source>did nothing.</source>
        <translation>什么也没做。</translation>
    </message>
    <message>
        <source>slots %1 and %2</source>
        <translation>槽 %1 和 %2</translation>
    </message>
    <message>
        <source>slot %1</source>
        <translation>槽 %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>pc %1</source>
        <translation>pc %1</translation>
    </message>
    <message>
        <source>pc %1, on line %2</source>
        <translation>pc %1（第 %2 行）</translation>
    </message>
    <message>
        <source>pushed a second copy of %1.</source>
        <translation>再压入一份 %1。</translation>
    </message>
    <message>
        <source>copied %1, and put the copy under %2.</source>
        <translation>复制了 %1，并把副本放到 %2 之下。</translation>
    </message>
    <message>
        <source> The true result does not fit in the type, so it wrapped round.</source>
        <translation>真实结果超出了该类型的范围，发生了溢出回绕。</translation>
    </message>
    <message>
        <source> Integer division drops the remainder.</source>
        <translation>整数除法会舍去余数。</translation>
    </message>
    <message>
        <source> Only the low bits of the distance count, so it shifted by %1.</source>
        <translation>移位距离只取低几位，所以实际移了 %1 位。</translation>
    </message>
    <message>
        <source>popped %1 and %2, and pushed %3 = %4.</source>
        <translation>弹出 %1 和 %2，压入 %3 = %4。</translation>
    </message>
    <message>
        <source>converted the %1 %2 to the %3 %4.</source>
        <translation>把 %1 %2 转换为 %3 %4。</translation>
    </message>
    <message>
        <source> It had to be rounded.</source>
        <translation>结果经过了舍入。</translation>
    </message>
    <message>
        <source> Only the low %1 bits were kept.</source>
        <translation>只保留了低 %1 位。</translation>
    </message>
    <message>
        <source> The fraction was dropped.</source>
        <translation>小数部分被舍去。</translation>
    </message>
    <message>
        <source> That is the nearest that fits.</source>
        <translation>这是该类型能表示的最接近的值。</translation>
    </message>
    <message>
        <source>popped %1, and pushed %2, as it does whenever one is NaN.</source>
        <translation>弹出 %1，压入 %2：只要有一个是 NaN，结果就是如此。</translation>
    </message>
    <message>
        <source>popped %1, and pushed %2 because %3.</source>
        <translation>弹出 %1，压入 %2，因为 %3。</translation>
    </message>
    <message>
        <source>found that %1 is true, so it jumped to %2.</source>
        <translation>判断 %1 成立，于是跳转到 %2。</translation>
    </message>
    <message>
        <source>found that %1 is false, so it did not jump.</source>
        <translation>判断 %1 不成立，于是没有跳转。</translation>
    </message>
    <message>
        <source>popped %1, found its case, and jumped to %2.</source>
        <translation>弹出 %1，找到对应的 case，跳转到 %2。</translation>
    </message>
    <message>
        <source>popped %1, which has no case, so it took the default to %2.</source>
        <translation>弹出 %1，没有对应的 case，于是走 default，跳转到 %2。</translation>
    </message>
    <message>
        <source>pushed %1, from the static field %2.</source>
        <translation>压入了 %1，它来自静态变量 %2。</translation>
    </message>
    <message>
        <source>popped %1 into the static field %2.</source>
        <translation>弹出 %1，存入静态变量 %2。</translation>
    </message>
    <message>
        <source>popped %1 and pushed %2, from its field %3.</source>
        <translation>弹出 %1，压入其字段 %3 的值 %2。</translation>
    </message>
    <message>
        <source>popped %1 into the field %2 of %3.</source>
        <translation>弹出 %1，存入 %3 的字段 %2。</translation>
    </message>
    <message>
        <source>popped the lengths %1, and allocated %2 with the arrays inside it.</source>
        <translation>弹出长度 %1，分配了 %2 及其内层数组。</translation>
    </message>
    <message>
        <source>popped the length %1, and allocated %2 with every element %3.</source>
        <translation>弹出长度 %1，分配了 %2，每个元素都是 %3。</translation>
    </message>
    <message>
        <source>let null pass, as any cast does.</source>
        <translation>放行了 null，任何类型转换都是如此。</translation>
    </message>
    <message>
        <source>checked that %1 is an instance of %2, and left it on the stack.</source>
        <translation>确认 %1 是 %2 的实例，并把它留在栈上。</translation>
    </message>
    <message>
        <source>pushed 1 (true), because %1 is an instance of %2.</source>
        <translation>压入 1（true），因为 %1 是 %2 的实例。</translation>
    </message>
    <message>
        <source>pushed 0 (false), because %1 is not an instance of %2.</source>
        <translation>压入 0（false），因为 %1 不是 %2 的实例。</translation>
    </message>
    <message>
        <source>locked the monitor of %1.</source>
        <translation>锁定了 %1 的监视器。</translation>
    </message>
    <message>
        <source>entered the monitor of %1 again; its count is now %2.</source>
        <translation>重入了 %1 的监视器，计数变为 %2。</translation>
    </message>
    <message>
        <source>unlocked the monitor of %1.</source>
        <translation>释放了 %1 的监视器。</translation>
    </message>
    <message>
        <source>left the monitor of %1 once, and still owns it; its count is now %2.</source>
        <translation>退出了一次 %1 的监视器，但仍持有它，计数变为 %2。</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另外 %1 个</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Constant pool</source>
        <translation>常量池</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>resolved</source>
        <translation>已解析</translation>
    </message>
    <message>
        <source>symbolic</source>
        <translation>符号引用</translation>
    </message>
    <message>
        <source>Refers to %1</source>
        <translation>引用 %1</translation>
    </message>
    <message>
        <source>Click to see the object and its fields.</source>
        <translation>点击查看该对象及其字段。</translation>
    </message>
    <message>
        <source>the constructor of %1</source>
        <translation>%1 的构造方法</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1（参数 %2）</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（作用于 %2）</translation>
    </message>
    <message>
        <source>%1 on %2 with %3</source>
        <translation>%1（作用于 %2，参数 %3）</translation>
    </message>
    <message>
        <source> The code names %1, but the object&apos;s class, %2, decides.</source>
        <translation>代码里写的是 %1，但起决定作用的是对象的实际类型 %2。</translation>
    </message>
    <message>
        <source> %1 inherits it.</source>
        <translation>%1 继承了这个方法。</translation>
    </message>
    <message>
        <source>popped %1, and pushed the joined string %2.</source>
        <translation>弹出 %1，压入拼接后的字符串 %2。</translation>
    </message>
    <message>
        <source>pushed the lambda object %1.</source>
        <translation>压入了 Lambda 对象 %1。</translation>
    </message>
    <message>
        <source>pushed the lambda object %1, which captures %2.</source>
        <translation>压入了 Lambda 对象 %1，它捕获了 %2。</translation>
    </message>
    <message>
        <source>called %1.</source>
        <translation>调用了 %1。</translation>
    </message>
    <message>
        <source>called %1, which returned %2.</source>
        <translation>调用了 %1，返回 %2。</translation>
    </message>
    <message>
        <source> First, %1 linked this call site.</source>
        <translation>在此之前，%1 链接了这个调用点。</translation>
    </message>
    <message>
        <source>called %1. That native code has run and returned.</source>
        <translation>调用了 %1。这段本地代码已执行完并返回。</translation>
    </message>
    <message>
        <source>called %1. That JDK code has run and returned.</source>
        <translation>调用了 %1。这段 JDK 代码已执行完并返回。</translation>
    </message>
    <message>
        <source>has to wait: %1 must be initialized first, so its static initializer runs now.</source>
        <translation>需要等待：%1 必须先初始化，所以现在执行它的静态初始化方法。</translation>
    </message>
    <message>
        <source>has to wait for a class to be initialized, which runs %1.</source>
        <translation>需要等待一个类完成初始化，为此正在执行 %1。</translation>
    </message>
    <message>
        <source>has to wait for a class to be loaded, so the VM called %1.</source>
        <translation>需要等待一个类完成加载，为此虚拟机调用了 %1。</translation>
    </message>
    <message>
        <source>failed, so the VM is making an exception to throw, in %1.</source>
        <translation>执行失败，虚拟机正在 %1 中创建要抛出的异常。</translation>
    </message>
    <message>
        <source>has to wait for its constant to be linked, which runs %1.</source>
        <translation>需要等待它的常量完成链接，为此正在执行 %1。</translation>
    </message>
    <message>
        <source>called %1, in a new frame.</source>
        <translation>调用了 %1，并为它创建了新的栈帧。</translation>
    </message>
    <message>
        <source>called %1, which led to %2.</source>
        <translation>调用了 %1，由此进入 %2。</translation>
    </message>
    <message>
        <source>an exception</source>
        <translation>一个异常</translation>
    </message>
    <message>
        <source> No handler in the program caught it.</source>
        <translation>程序中没有处理器捕获它。</translation>
    </message>
    <message>
        <source> The handler at pc %1 caught it.</source>
        <translation>pc %1 处的处理器捕获了它。</translation>
    </message>
    <message>
        <source> One frame was popped, and %1 caught it.</source>
        <translation>弹出一个栈帧后，%1 捕获了它。</translation>
    </message>
    <message>
        <source> %1 frames were popped, and %2 caught it.</source>
        <translation>弹出 %1 个栈帧后，%2 捕获了它。</translation>
    </message>
    <message>
        <source>threw %1.</source>
        <translation>抛出了 %1。</translation>
    </message>
    <message>
        <source>tried to call %1, and got %2.</source>
        <translation>尝试调用 %1，结果抛出了 %2。</translation>
    </message>
    <message>
        <source>popped %1, and threw %2.</source>
        <translation>弹出 %1，抛出了 %2。</translation>
    </message>
    <message>
        <source>popped the frame of %1, and went back to %2.</source>
        <translation>弹出 %1 的栈帧，回到 %2。</translation>
    </message>
    <message>
        <source>popped the frame of %1, and handed %2 to %3.</source>
        <translation>弹出 %1 的栈帧，把 %2 交给 %3。</translation>
    </message>
    <message>
        <source> From there it went on to %1.</source>
        <translation>随后又进入了 %1。</translation>
    </message>
    <message>
        <source>ended the static initializer: %1 is initialized, and what waited for it has gone on.</source>
        <translation>结束了静态初始化方法：%1 已初始化，等待它的指令继续执行。</translation>
    </message>
    <message>
        <source>popped the frame of %1.</source>
        <translation>弹出了 %1 的栈帧。</translation>
    </message>
    <message>
        <source> Then %1 was thrown.</source>
        <translation>随后抛出了 %1。</translation>
    </message>
    <message>
        <source>has to wait for the monitor of %1, which thread %2 owns.</source>
        <translation>需要等待 %1 的监视器，它正被线程 %2 持有。</translation>
    </message>
    <message>
        <source>has begun, and cannot finish yet.</source>
        <translation>已经开始，但还不能完成。</translation>
    </message>
    <message>
        <source>called %1, and has to wait for a monitor that thread %2 owns.</source>
        <translation>调用了 %1，需要等待线程 %2 持有的监视器。</translation>
    </message>
    <message>
        <source>called %1, which has not returned yet.</source>
        <translation>调用了 %1，它尚未返回。</translation>
    </message>
    <message>
        <source> It had %1 loaded.</source>
        <translation>它触发了 %1 的加载。</translation>
    </message>
    <message>
        <source> It had %1 initialized.</source>
        <translation>它触发了 %1 的初始化。</translation>
    </message>
    <message>
        <source> The garbage collector ran on the way.</source>
        <translation>其间发生了垃圾回收。</translation>
    </message>
    <message>
        <source> The program ended with status %1.</source>
        <translation>程序结束，退出状态为 %1。</translation>
    </message>
    <message>
        <source> Thread %1 has ended.</source>
        <translation>线程 %1 已结束。</translation>
    </message>
    <message>
        <source> Thread %1 is %2.</source>
        <translation>线程 %1 处于 %2 状态。</translation>
    </message>
    <message>
        <source> That was thread %1.</source>
        <translation>刚才执行的是线程 %1。</translation>
    </message>
    <message>
        <source> Now %1 runs.</source>
        <translation>现在轮到 %1 运行。</translation>
    </message>
    <message>
        <source>Nothing that the code may read has been stored in this slot.</source>
        <translation>这个槽里还没有存入代码可以读取的值。</translation>
    </message>
    <message>
        <source>Out of scope. The value stays in the slot until the slot is used again.</source>
        <translation>已离开作用域。这个值会留在槽里，直到槽被再次使用。</translation>
    </message>
    <message>
        <source>It has no name: the compiler uses it for itself, or the class was compiled without -g.</source>
        <translation>它没有名字：要么是编译器自用的槽，要么编译时没有加 -g。</translation>
    </message>
    <message>
        <source>%1, pc %2</source>
        <translation>%1，pc %2</translation>
    </message>
    <message>
        <source>the VM, which made this call</source>
        <translation>发起这次调用的虚拟机</translation>
    </message>
    <message>
        <source>the launcher</source>
        <translation>启动器</translation>
    </message>
    <message>
        <source>the VM, which ends the thread</source>
        <translation>虚拟机，随后线程结束</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>虚拟机栈</translation>
    </message>
    <message>
        <source>thread %1</source>
        <translation>线程 %1</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 个栈帧</translation>
    </message>
    <message>
        <source>unset</source>
        <translation>未赋值</translation>
    </message>
    <message>
        <source>Returns to</source>
        <translation>返回到</translation>
    </message>
    <message>
        <source>%1 of %2 resolved</source>
        <translation>已解析 %1 / %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Operand stack</source>
        <translation>操作数栈</translation>
    </message>
    <message>
        <source>Local variables</source>
        <translation>局部变量表</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>stack</source>
        <translation>栈</translation>
    </message>
    <message>
        <source>%1 JDK frames</source>
        <translation>%1 个 JDK 栈帧</translation>
    </message>
    <message>
        <source>native</source>
        <translation>本地</translation>
    </message>
    <message>
        <source>%1 more frames of %2</source>
        <translation>另有 %1 个 %2 的栈帧</translation>
    </message>
    <message>
        <source>%1 more frames</source>
        <translation>另有 %1 个栈帧</translation>
    </message>
    <message>
        <source>Click to fold the stack again.</source>
        <translation>点击重新收起栈。</translation>
    </message>
    <message>
        <source>Click to see more of them.</source>
        <translation>点击查看更多。</translation>
    </message>
    <message>
        <source>No frames are left.</source>
        <translation>已经没有栈帧了。</translation>
    </message>
    <message>
        <source>Click to follow the running thread again.</source>
        <translation>点击恢复跟随正在运行的线程。</translation>
    </message>
    <message>
        <source>Click to stay on this thread.</source>
        <translation>点击固定查看这个线程。</translation>
    </message>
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
        <source>No root points straight at a young object of the program&apos;s.</source>
        <translation>没有 GC Root 直接引用程序的新生代对象。</translation>
    </message>
    <message>
        <source>Dirty cards show what static fields and old objects point at: %1.</source>
        <translation>脏卡指出了静态变量和老年代对象所引用的对象：%1。</translation>
    </message>
    <message>
        <source>No dirty card leads to another young object of the program&apos;s.</source>
        <translation>脏卡没有引出程序的其他新生代对象。</translation>
    </message>
    <message>
        <source>The copies are scanned in turn, and what they point at is copied too: %1.</source>
        <translation>依次扫描副本，把它们引用的对象也复制过去：%1。</translation>
    </message>
    <message>
        <source>The copies point at no other young object of the program&apos;s.</source>
        <translation>副本没有引用程序的其他新生代对象。</translation>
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
        <source>Everything that the roots reach is marked. Left unmarked: %1 of the program&apos;s.</source>
        <translation>标记从 GC Roots 可达的所有对象。程序中未被标记的有 %1。</translation>
    </message>
    <message>
        <source>Each live object is given its new address, packed in order from the bottom of Old.</source>
        <translation>为每个存活对象计算新地址，从老年代底部起依次紧密排列。</translation>
    </message>
    <message>
        <source>Every reference, in roots and in objects, is rewritten to the new address. Nothing has moved yet.</source>
        <translation>把 GC Roots 和对象中的每个引用改写为新地址。此时对象还没有移动。</translation>
    </message>
    <message>
        <source>Live objects slide down over the garbage, and young ones go to Old whatever their age: %1.</source>
        <translation>存活对象向低地址滑动并覆盖垃圾，新生代对象不论年龄都进入老年代：%1。</translation>
    </message>
    <message>
        <source>No object of the program&apos;s has to move.</source>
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
        <source>(%1) was made by the VM, in the runtime space.</source>
        <translation>（%1）由虚拟机创建，位于运行时空间。</translation>
    </message>
    <message>
        <source>(%1) was allocated in From, because the heap is nearly full.</source>
        <translation>（%1）分配在 From 区，因为堆快满了。</translation>
    </message>
    <message>
        <source>(%1) was allocated in Eden, by bumping the pointer of the thread&apos;s TLAB.</source>
        <translation>（%1）分配在 Eden，只需移动线程 TLAB 的指针（指针碰撞）。</translation>
    </message>
    <message>
        <source>(%1) was allocated in Eden, at the start of a new TLAB for the thread.</source>
        <translation>（%1）分配在 Eden，位于线程新 TLAB 的开头。</translation>
    </message>
    <message>
        <source>(%1) was allocated in Eden, outside any TLAB.</source>
        <translation>（%1）分配在 Eden，不在任何 TLAB 中。</translation>
    </message>
    <message>
        <source>(%1) went straight to Old: it reaches PretenureSizeThreshold.</source>
        <translation>（%1）直接进入老年代：它的大小达到了 PretenureSizeThreshold。</translation>
    </message>
    <message>
        <source>(%1) went straight to Old: Eden cannot hold it.</source>
        <translation>（%1）直接进入老年代：Eden 放不下它。</translation>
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
        <source>From</source>
        <translation>From</translation>
    </message>
    <message>
        <source>To</source>
        <translation>To</translation>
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
        <source>Scan the copies</source>
        <translation>扫描副本</translation>
    </message>
    <message>
        <source>Weak references</source>
        <translation>处理弱引用</translation>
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
        <source>slid down in %1</source>
        <translation>在 %1 内前移</translation>
    </message>
    <message>
        <source>%1 → %2, compacted</source>
        <translation>%1 → %2，已整理</translation>
    </message>
    <message>
        <source>%1 is reachable and below the threshold of %2, so it is copied to To and its age becomes %3.</source>
        <translation>%1 可达，且年龄低于阈值 %2，所以被复制到 To，年龄变为 %3。</translation>
    </message>
    <message>
        <source>%1 has age %2 and the threshold is %3, so it is promoted to Old.</source>
        <translation>%1 的年龄是 %2，阈值是 %3，所以晋升到老年代。</translation>
    </message>
    <message>
        <source>%1 has age %2, and crowded survivors lowered the threshold to %3, so it is promoted early.</source>
        <translation>%1 的年龄是 %2，Survivor 区拥挤使阈值降到了 %3，所以提前晋升。</translation>
    </message>
    <message>
        <source>%1 (%2) does not fit in what is left of To (%3 in all), so it is promoted at age %4.</source>
        <translation>%1（%2）放不进 To 的剩余空间（总共 %3），所以在年龄 %4 时就晋升了。</translation>
    </message>
    <message>
        <source>%1 is alive, and is moved to %2 in %3.</source>
        <translation>%1 仍然存活，被移动到 %3 的 %2 处。</translation>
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
        <source>Kept empty for the next young GC</source>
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
        <source>others</source>
        <translation>其他</translation>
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
        <source>Console</source>
        <translation>控制台</translation>
    </message>
    <message>
        <source>End input</source>
        <translation>结束输入</translation>
    </message>
    <message>
        <source>Close the program&apos;s standard input (Ctrl+D)</source>
        <translation>关闭程序的标准输入（Ctrl+D）</translation>
    </message>
    <message>
        <source>Type a line and press Enter</source>
        <translation>输入一行，然后按回车</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>%1 was not found, so only its bytecode can be shown.</source>
        <translation>找不到 %1，只能显示它的字节码。</translation>
    </message>
    <message>
        <source>This code has no source file.</source>
        <translation>这段代码没有源文件。</translation>
    </message>
    <message>
        <source>Deadlock</source>
        <translation>死锁</translation>
    </message>
    <message>
        <source>Every thread is waiting, and none can wake another.</source>
        <translation>所有线程都在等待，谁也无法唤醒别的线程。</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>The program has taken as many steps as it was allowed.</source>
        <translation>程序已用完允许的步数。</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>运行结束</translation>
    </message>
    <message>
        <source>The program ended with exit status %1. Step back, or restart it.</source>
        <translation>程序已结束，退出状态为 %1。可以后退，或重新开始。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>The machine is in %1.</source>
        <translation>虚拟机正在执行 %1。</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>%1 is about to run its first instruction. Press Step, or F7.</source>
        <translation>%1 即将执行第一条指令。请点击“单步”或按 F7。</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>Preparing %1 and starting the JDK…</source>
        <translation>正在准备 %1 并启动 JDK…</translation>
    </message>
    <message>
        <source>No program is open.</source>
        <translation>还没有打开程序。</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>The program is running at full speed. F9 pauses it.</source>
        <translation>程序正在全速运行。按 F9 暂停。</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待输入</translation>
    </message>
    <message>
        <source>The program is reading its input. Type a line in the console.</source>
        <translation>程序正在读取输入。请在控制台中输入一行。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>All commands and their keys</source>
        <translation>全部命令及快捷键</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Compile and load again</source>
        <translation>重新编译并加载</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Export picture…</source>
        <translation>导出图片…</translation>
    </message>
    <message>
        <source>Save the files that it wrote…</source>
        <translation>保存程序写出的文件…</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>menu</comment>
        <translation>运行</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Step one instruction</source>
        <translation>执行一条指令</translation>
    </message>
    <message>
        <source>Step over a call</source>
        <translation>步过方法调用</translation>
    </message>
    <message>
        <source>Step out of this method</source>
        <translation>步出当前方法</translation>
    </message>
    <message>
        <source>Play step by step, or pause</source>
        <translation>逐步播放或暂停</translation>
    </message>
    <message>
        <source>Run at full speed, or pause</source>
        <translation>全速运行或暂停</translation>
    </message>
    <message>
        <source>Run to</source>
        <translation>运行到</translation>
    </message>
    <message>
        <source>Next collection</source>
        <translation>下一次垃圾回收</translation>
    </message>
    <message>
        <source>Next class load</source>
        <translation>下一次类加载</translation>
    </message>
    <message>
        <source>Next exception</source>
        <translation>下一个异常</translation>
    </message>
    <message>
        <source>Step into the JDK&apos;s code too</source>
        <translation>单步时也进入 JDK 的代码</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom to fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>线程共享</translation>
    </message>
    <message>
        <source>%1 used</source>
        <translation>已用 %1</translation>
    </message>
    <message>
        <source>Method area</source>
        <translation>方法区</translation>
    </message>
    <message>
        <source>Per thread ×%1</source>
        <translation>线程私有 ×%1</translation>
    </message>
    <message>
        <source>Per thread</source>
        <translation>线程私有</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s)</source>
        <translation>
            <numerusform>%n 个栈帧</numerusform>
        </translation>
    </message>
    <message>
        <source>pc register</source>
        <translation>程序计数器</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>未定义</translation>
    </message>
    <message>
        <source>JVM stack</source>
        <translation>虚拟机栈</translation>
    </message>
    <message>
        <source>Native stack</source>
        <translation>本地方法栈</translation>
    </message>
    <message>
        <source>Settings for %1</source>
        <translation>%1 的设置</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>例如：%1</translation>
    </message>
    <message>
        <source>Apply and restart</source>
        <translation>应用并重新开始</translation>
    </message>
    <message>
        <source>JDK</source>
        <translation>JDK</translation>
    </message>
    <message>
        <source>Source encoding</source>
        <translation>源文件编码</translation>
    </message>
    <message>
        <source>VM options</source>
        <translation>虚拟机参数</translation>
    </message>
    <message>
        <source>Program arguments</source>
        <translation>程序参数</translation>
    </message>
    <message>
        <source>JAVA_HOME, or else the javac on PATH</source>
        <translation>JAVA_HOME，其次是 PATH 中的 javac</translation>
    </message>
    <message>
        <source>Open a program</source>
        <translation>打开程序</translation>
    </message>
    <message>
        <source>Java programs</source>
        <translation>Java 程序</translation>
    </message>
    <message>
        <source>Export picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>The picture could not be exported</source>
        <translation>无法导出图片</translation>
    </message>
    <message>
        <source>Choose a folder for the program&apos;s files</source>
        <translation>选择保存程序文件的文件夹</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Drop a .java, .class or .jar file here.</source>
        <translation>把 .java、.class 或 .jar 文件拖到这里。</translation>
    </message>
    <message>
        <source>Execution</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类加载</translation>
    </message>
    <message>
        <source>%1 could not be opened</source>
        <translation>无法打开 %1</translation>
    </message>
    <message>
        <source>%1 has stopped</source>
        <translation>%1 已停止</translation>
    </message>
    <message>
        <source>Arithmetic on the operand stack</source>
        <translation>操作数栈上的算术运算</translation>
    </message>
    <message>
        <source>Recursion, frame by frame</source>
        <translation>递归与栈帧</translation>
    </message>
    <message>
        <source>Objects and references</source>
        <translation>对象与引用</translation>
    </message>
    <message>
        <source>An exception unwinds the stack</source>
        <translation>异常与栈展开</translation>
    </message>
    <message>
        <source>Promotion to the old generation</source>
        <translation>晋升到老年代</translation>
    </message>
    <message>
        <source>Class loaders and delegation</source>
        <translation>类加载器与双亲委派</translation>
    </message>
    <message>
        <source>%1 is loaded</source>
        <translation>加载 %1</translation>
    </message>
    <message>
        <source>%1 is thrown</source>
        <translation>抛出 %1</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>a count</comment>
        <translation>步数</translation>
    </message>
    <message>
        <source>Drag to move through the run</source>
        <translation>拖动可在运行过程中前后移动</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open a program or a sample</source>
        <translation>打开程序或示例</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>步过</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>步出</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Speed of playing and of animations</source>
        <translation>播放和动画的速度</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Run to the next event of a kind</source>
        <translation>运行到下一个某类事件</translation>
    </message>
    <message>
        <source>Into JDK</source>
        <translation>进入 JDK</translation>
    </message>
    <message>
        <source>GlassVM has a bug, and stopped this program: %1</source>
        <translation>GlassVM 自身出错，已停止这个程序：%1</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n file(s)</source>
        <translation>
            <numerusform>已保存 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>The program has written no files up to this step.</source>
        <translation>到这一步为止，程序没有写过文件。</translation>
    </message>
    <message>
        <source>The files could not be saved</source>
        <translation>无法保存文件</translation>
    </message>
</context>
</TS>
