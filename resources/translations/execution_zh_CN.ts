<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Ui</name>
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
        <source>popped two values, and pushed %1 = %2.</source>
        <translation>弹出两个值，压入 %1 = %2。</translation>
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
        <source>Click to follow the running thread again.</source>
        <translation>点击恢复跟随正在运行的线程。</translation>
    </message>
    <message>
        <source>Click to look at this thread until the next step.</source>
        <translation>点击查看这个线程，直到下一步为止。</translation>
    </message>
    <message>
        <source>pushed the reference in %1, which points to %2.</source>
        <translation>压入 %1 中的引用，它指向 %2。</translation>
    </message>
    <message>
        <source>pushed a second reference to %1.</source>
        <translation>再压入一个指向 %1 的引用。</translation>
    </message>
    <message>
        <source>from hit %1</source>
        <translation>从第 %1 次起</translation>
    </message>
    <message>
        <source>only hit %1</source>
        <translation>仅第 %1 次</translation>
    </message>
    <message>
        <source>every %1 hits</source>
        <translation>每 %1 次</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>Running stops at each of these, forwards and backwards.</source>
        <translation>无论向前还是向后运行，都会在这些地方停下。</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Add a breakpoint</source>
        <translation>添加断点</translation>
    </message>
    <message>
        <source>The name of the class, or nothing for any:</source>
        <translation>类名（留空表示任意类）：</translation>
    </message>
    <message>
        <source>Stop at %1</source>
        <translation>在%1处停下</translation>
    </message>
    <message>
        <source>The field, as age or Student.age:</source>
        <translation>字段名，如 age 或 Student.age：</translation>
    </message>
    <message>
        <source>Stop at every hit</source>
        <translation>每次命中都停下</translation>
    </message>
    <message>
        <source>Stop from hit N on…</source>
        <translation>从第 N 次命中起停下…</translation>
    </message>
    <message>
        <source>Stop only at hit N…</source>
        <translation>仅在第 N 次命中时停下…</translation>
    </message>
    <message>
        <source>Stop every N hits…</source>
        <translation>每命中 N 次停下一次…</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>1 hit</source>
        <translation>命中 1 次</translation>
    </message>
    <message>
        <source>%1 hits</source>
        <translation>命中 %1 次</translation>
    </message>
    <message>
        <source>Replay the run up to here, and count the hits.</source>
        <translation>重放到当前位置，统计命中次数。</translation>
    </message>
    <message>
        <source>Click to choose which hits stop.</source>
        <translation>单击以选择在哪几次命中时停下。</translation>
    </message>
    <message>
        <source>Turn off</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Turn on</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Remove the breakpoint</source>
        <translation>删除断点</translation>
    </message>
    <message>
        <source>Click a line number or a pc, or right-click a field, an object or a class.</source>
        <translation>单击行号或 pc，或右击字段、对象或类。</translation>
    </message>
    <message>
        <source>Breakpoints: %1</source>
        <translation>断点：%1</translation>
    </message>
    <message>
        <source>passed it on</source>
        <translation>传递了它</translation>
    </message>
    <message>
        <source>holds it as a constant</source>
        <translation>以它为常量</translation>
    </message>
    <message>
        <source>computed it</source>
        <translation>算出了它</translation>
    </message>
    <message>
        <source>allocated it</source>
        <translation>分配了它</translation>
    </message>
    <message>
        <source>gave it its default value</source>
        <translation>给了它默认值</translation>
    </message>
    <message>
        <source>threw it</source>
        <translation>抛出了它</translation>
    </message>
    <message>
        <source>got it from native code or the VM</source>
        <translation>从本地代码或虚拟机得到它</translation>
    </message>
    <message>
        <source>No earlier instruction wrote it</source>
        <translation>此前没有指令写过它</translation>
    </message>
    <message>
        <source>Go to the instruction that wrote this</source>
        <translation>转到写入它的指令</translation>
    </message>
    <message>
        <source>Follow %1 to its origin</source>
        <translation>追溯 %1 的来源</translation>
    </message>
    <message>
        <source>Trail of</source>
        <translation>追溯</translation>
    </message>
    <message>
        <source>The instructions that this value passed through, the latest first.</source>
        <translation>这个值经过的指令，最近的在最前。</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>到源头</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>更早</translation>
    </message>
    <message>
        <source>origin</source>
        <translation>源头</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>In %1, this entry guards pc %2 up to %3. The frame is at pc %4, so the search goes on.</source>
        <translation>%1 的这个表项保护 pc %2 到 %3 之前的范围。栈帧位于 pc %4，所以继续查找。</translation>
    </message>
    <message>
        <source>In %1, this entry guards pc %2, but it catches only %3.</source>
        <translation>%1 的这个表项保护 pc %2，但只捕获 %3。</translation>
    </message>
    <message>
        <source>In %1, this entry guards pc %2 against any exception, as finally and synchronized do.</source>
        <translation>%1 的这个表项保护 pc %2，捕获任何异常，finally 和 synchronized 就是这样实现的。</translation>
    </message>
    <message>
        <source>In %1, this entry guards pc %2, and %3 is an instance of %4.</source>
        <translation>%1 的这个表项保护 pc %2，而且 %3 是 %4 的实例。</translation>
    </message>
    <message>
        <source>%1 more frames are popped in the same way.</source>
        <translation>另有 %1 个栈帧以同样的方式弹出。</translation>
    </message>
    <message>
        <source>%1 lets the exception through, so its frame is popped.</source>
        <translation>%1 没有拦下这个异常，所以弹出它的栈帧。</translation>
    </message>
    <message>
        <source>%1 has no exception table, so its frame is popped.</source>
        <translation>%1 没有异常表，所以弹出它的栈帧。</translation>
    </message>
    <message>
        <source>No entry of %1 matches, so its frame is popped.</source>
        <translation>%1 没有匹配的表项，所以弹出它的栈帧。</translation>
    </message>
    <message>
        <source>Unwinding</source>
        <translation>栈展开</translation>
    </message>
    <message>
        <source>Search on</source>
        <translation>继续查找</translation>
    </message>
    <message>
        <source>Search back</source>
        <translation>回到上一项</translation>
    </message>
    <message>
        <source>matches</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>other type</source>
        <translation>类型不符</translation>
    </message>
    <message>
        <source>other pcs</source>
        <translation>范围不符</translation>
    </message>
    <message>
        <source>caught</source>
        <translation>已捕获</translation>
    </message>
    <message>
        <source>popped</source>
        <translation>已弹出</translation>
    </message>
</context>
</TS>
