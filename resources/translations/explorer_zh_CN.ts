<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Ui</name>
    <message>
        <source>Structure</source>
        <translation>结构</translation>
    </message>
    <message>
        <source>Verifier</source>
        <translation>验证器</translation>
    </message>
    <message numerus="yes">
        <source>%n class(es)</source>
        <translation>
            <numerusform>%n 个类</numerusform>
        </translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Inspect a class or jar…</source>
        <translation>查看类文件或 jar…</translation>
    </message>
    <message>
        <source>Run the copy</source>
        <translation>运行副本</translation>
    </message>
    <message>
        <source>Only a class from the class path can be replaced by a copy.</source>
        <translation>只有类路径上的类才能用副本替换。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Follow the program</source>
        <translation>跟随程序</translation>
    </message>
    <message>
        <source>The program&apos;s loaded classes</source>
        <translation>程序已加载的类</translation>
    </message>
    <message>
        <source>In the jar</source>
        <translation>jar 中的类</translation>
    </message>
    <message>
        <source>%1 could not be opened</source>
        <translation>无法打开 %1</translation>
    </message>
    <message>
        <source>The copy could not be written</source>
        <translation>无法写入副本</translation>
    </message>
    <message>
        <source>Search (Ctrl+F)</source>
        <translation>搜索 (Ctrl+F)</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>One class or interface, as the compiler wrote it. Click an item or a byte.</source>
        <translation>编译器生成的一个类或接口。请点击任一数据项或字节。</translation>
    </message>
    <message>
        <source>Every class file starts with CA FE BA BE.</source>
        <translation>魔数：每个类文件都以 CA FE BA BE 开头。</translation>
    </message>
    <message>
        <source>0, or 65535 in a class that uses preview features.</source>
        <translation>通常为 0；使用预览特性的类为 65535。</translation>
    </message>
    <message>
        <source>The Java release plus 44. A VM refuses a version newer than its own.</source>
        <translation>Java 版本号加 44。虚拟机拒绝比自己更新的版本。</translation>
    </message>
    <message>
        <source>One more than the last index: the pool starts at #1.</source>
        <translation>比最后一个索引大 1：常量池从 #1 开始。</translation>
    </message>
    <message>
        <source>The names, descriptors and literals that the rest of the file refers to by index.</source>
        <translation>名称、描述符和字面量，文件的其余部分通过索引引用它们。</translation>
    </message>
    <message>
        <source>One bit for each modifier.</source>
        <translation>每个修饰符占一位。</translation>
    </message>
    <message>
        <source>The class that this file defines.</source>
        <translation>本文件定义的类。</translation>
    </message>
    <message>
        <source>Its direct superclass. Only java.lang.Object has none.</source>
        <translation>它的直接父类。只有 java.lang.Object 没有父类。</translation>
    </message>
    <message>
        <source>The interfaces that it implements directly.</source>
        <translation>它直接实现的接口。</translation>
    </message>
    <message>
        <source>The fields that the class declares itself, without those that it inherits.</source>
        <translation>本类自己声明的字段，不含继承来的字段。</translation>
    </message>
    <message>
        <source>The methods that the class declares, with constructors as &lt;init&gt; and static blocks as &lt;clinit&gt;.</source>
        <translation>本类声明的方法；构造器名为 &lt;init&gt;，静态块名为 &lt;clinit&gt;。</translation>
    </message>
    <message>
        <source>A type in short: I is int, [ an array, L…; a class, and (…)V a method that returns void.</source>
        <translation>类型的简写：I 是 int，[ 是数组，L…; 是类，(…)V 是返回 void 的方法。</translation>
    </message>
    <message>
        <source>Each has a name and a length, so a VM can skip those that it does not know.</source>
        <translation>每个属性都有名称和长度，因此虚拟机可以跳过不认识的属性。</translation>
    </message>
    <message>
        <source>How many bytes of this attribute follow.</source>
        <translation>该属性后面还有多少字节。</translation>
    </message>
    <message>
        <source>How many entries follow.</source>
        <translation>后面有多少项。</translation>
    </message>
    <message>
        <source>Text in modified UTF-8, at most 65,535 bytes of it.</source>
        <translation>改进的 UTF-8 编码的文本，最多 65,535 字节。</translation>
    </message>
    <message>
        <source>A number of four bytes, the highest first.</source>
        <translation>四字节的数，高位在前。</translation>
    </message>
    <message>
        <source>A number of eight bytes. It takes two indexes of the pool.</source>
        <translation>八字节的数，占用常量池的两个索引。</translation>
    </message>
    <message>
        <source>A symbolic reference to a class, an interface or an array type.</source>
        <translation>对类、接口或数组类型的符号引用。</translation>
    </message>
    <message>
        <source>A string literal. Resolving it gives an interned String object.</source>
        <translation>字符串字面量，解析后得到驻留的 String 对象。</translation>
    </message>
    <message>
        <source>A symbolic reference to a member: its class, and its name and descriptor.</source>
        <translation>对成员的符号引用：所属的类，以及名称和描述符。</translation>
    </message>
    <message>
        <source>A member&apos;s name and descriptor, without its class.</source>
        <translation>成员的名称和描述符，不含所属的类。</translation>
    </message>
    <message>
        <source>Resolves to an object of java.lang.invoke, mostly for a bootstrap method.</source>
        <translation>解析为 java.lang.invoke 的对象，多用于引导方法。</translation>
    </message>
    <message>
        <source>A constant or a call site that a bootstrap method makes when it is first used.</source>
        <translation>首次使用时由引导方法生成的常量或调用点。</translation>
    </message>
    <message>
        <source>Part of a module&apos;s descriptor, module-info.class.</source>
        <translation>模块描述符 module-info.class 的一部分。</translation>
    </message>
    <message>
        <source>The value that a static field has before any initializer runs.</source>
        <translation>静态字段在任何初始化代码运行之前就具有的值。</translation>
    </message>
    <message>
        <source>A method&apos;s instructions, the size of its frame, and its exception handlers.</source>
        <translation>方法的指令、栈帧的大小和异常处理器。</translation>
    </message>
    <message>
        <source>The most slots that the operand stack ever holds. The verifier checks it.</source>
        <translation>操作数栈最多占用的槽数，由验证器检查。</translation>
    </message>
    <message>
        <source>The slots for local variables, with this and the parameters.</source>
        <translation>局部变量的槽数，包括 this 和参数。</translation>
    </message>
    <message>
        <source>An instruction is one byte of opcode, and then its operands.</source>
        <translation>一条指令由一字节操作码和随后的操作数组成。</translation>
    </message>
    <message>
        <source>Which handler takes which exceptions, for each range of the code.</source>
        <translation>每段代码中，哪种异常由哪个处理器捕获。</translation>
    </message>
    <message>
        <source>The types of the locals and the stack wherever paths meet, for the verifier.</source>
        <translation>控制流汇合处局部变量和操作数栈的类型，供验证器使用。</translation>
    </message>
    <message>
        <source>The method&apos;s throws clause. The VM does not enforce it.</source>
        <translation>方法的 throws 子句。虚拟机并不强制检查。</translation>
    </message>
    <message>
        <source>How classes were nested in the source, for compilers and reflection.</source>
        <translation>类在源码中的嵌套关系，供编译器和反射使用。</translation>
    </message>
    <message>
        <source>Generic types, which descriptors have erased.</source>
        <translation>泛型信息，描述符中已将其擦除。</translation>
    </message>
    <message>
        <source>Ties the code to its source, for stack traces and debuggers.</source>
        <translation>把代码与源码对应起来，供栈轨迹和调试器使用。</translation>
    </message>
    <message>
        <source>The names of variables, which the code itself knows only by slot.</source>
        <translation>变量的名称；代码本身只认槽号。</translation>
    </message>
    <message>
        <source>A mark with no contents, for compilers.</source>
        <translation>没有内容的标记，供编译器使用。</translation>
    </message>
    <message>
        <source>Annotations and their values. Reflection sees only the visible ones.</source>
        <translation>注解及其取值。反射只能看到运行时可见的注解。</translation>
    </message>
    <message>
        <source>The methods that link invokedynamic, as for lambdas and string concatenation.</source>
        <translation>用于链接 invokedynamic 的方法，如 lambda 和字符串拼接。</translation>
    </message>
    <message>
        <source>The classes of one nest may use each other&apos;s private members.</source>
        <translation>同一嵌套中的类可以互相访问私有成员。</translation>
    </message>
    <message>
        <source>The components of a record class.</source>
        <translation>记录类的各个组件。</translation>
    </message>
    <message>
        <source>The only classes that may extend this sealed one.</source>
        <translation>只有这些类可以继承这个密封类。</translation>
    </message>
    <message>
        <source>The JVMS does not define this attribute, so the VM skips it.</source>
        <translation>JVMS 没有定义这个属性，虚拟机会跳过它。</translation>
    </message>
    <message>
        <source>The bytes end before the structure does.</source>
        <translation>结构尚未结束，字节已经用完。</translation>
    </message>
    <message>
        <source>The first of these bytes is no known tag, so the rest cannot be read.</source>
        <translation>第一个字节不是已知的标志，其后的内容无法读取。</translation>
    </message>
    <message>
        <source>This index does not name a constant of the right kind.</source>
        <translation>这个索引没有指向正确类型的常量。</translation>
    </message>
    <message>
        <source>This is not modified UTF-8.</source>
        <translation>这不是合法的改进 UTF-8 编码。</translation>
    </message>
    <message>
        <source>This is not a whole instruction, so the rest of the code cannot be read.</source>
        <translation>这不是一条完整的指令，其后的代码无法读取。</translation>
    </message>
    <message>
        <source>These bytes are left over after the structure has ended.</source>
        <translation>结构已经结束，这些字节是多余的。</translation>
    </message>
    <message>
        <source>The nesting is too deep to show.</source>
        <translation>嵌套太深，无法显示。</translation>
    </message>
    <message>
        <source>There are too many items to show.</source>
        <translation>数据项太多，无法显示。</translation>
    </message>
    <message>
        <source>File format</source>
        <translation>文件格式</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>Bytecode</source>
        <translation>字节码</translation>
    </message>
    <message>
        <source>Symbolic references</source>
        <translation>符号引用</translation>
    </message>
    <message>
        <source>As the class is loaded, its bytes must make a well-formed class file (JVMS 4.8).</source>
        <translation>加载类时，其字节必须构成格式正确的类文件（JVMS 4.8）。</translation>
    </message>
    <message>
        <source>As the class is loaded, its supertypes must exist and allow what it does with them (JVMS 5.3.5).</source>
        <translation>加载类时，其父类和接口必须存在，并允许它这样继承或实现（JVMS 5.3.5）。</translation>
    </message>
    <message>
        <source>As the class is linked, each method is run on types instead of values (JVMS 4.10).</source>
        <translation>链接类时，用类型代替值把每个方法执行一遍（JVMS 4.10）。</translation>
    </message>
    <message>
        <source>Each reference must name something that exists and is accessible. The VM checks one only when it is first used (JVMS 5.4.3).</source>
        <translation>每个引用的目标必须存在且可访问。虚拟机在首次使用时才检查（JVMS 5.4.3）。</translation>
    </message>
    <message numerus="yes">
        <source>%n method(s) passed</source>
        <translation>
            <numerusform>%n 个方法通过</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reference(s) found</source>
        <translation>
            <numerusform>%n 个引用均已找到</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) passed</source>
        <translation>
            <numerusform>%n 项检查通过</numerusform>
        </translation>
    </message>
    <message>
        <source>Starts with the magic number</source>
        <translation>以魔数开头</translation>
    </message>
    <message>
        <source>Has a version that this VM takes</source>
        <translation>版本在虚拟机支持的范围内</translation>
    </message>
    <message>
        <source>Constants are well formed</source>
        <translation>常量格式正确</translation>
    </message>
    <message>
        <source>Flags and supertypes are legal</source>
        <translation>标志、父类和接口合法</translation>
    </message>
    <message>
        <source>Fields are well formed</source>
        <translation>字段格式正确</translation>
    </message>
    <message>
        <source>Methods are well formed</source>
        <translation>方法格式正确</translation>
    </message>
    <message>
        <source>Attributes end with the file</source>
        <translation>属性恰好在文件末尾结束</translation>
    </message>
    <message>
        <source>Superclass may be extended</source>
        <translation>父类允许被继承</translation>
    </message>
    <message>
        <source>Interface may be implemented</source>
        <translation>接口允许被实现</translation>
    </message>
    <message>
        <source>Overridden method is not final</source>
        <translation>被重写的方法不是 final</translation>
    </message>
    <message>
        <source>class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>method</source>
        <translation>方法</translation>
    </message>
    <message numerus="yes">
        <source>%1 is %n byte(s), and each belongs to one item.</source>
        <translation>
            <numerusform>%1 共 %n 字节，每个字节恰好属于一个数据项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Thrown only if the program uses it: %1</source>
        <translation>程序用到它时才会抛出：%1</translation>
    </message>
    <message>
        <source>leaves the types on the stack as %1.</source>
        <translation>执行后栈上的类型仍为 %1。</translation>
    </message>
    <message>
        <source>turns the types on the stack from %1 into %2.</source>
        <translation>把栈上的类型从 %1 变为 %2。</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>A changed copy</source>
        <translation>已修改的副本</translation>
    </message>
    <message>
        <source>Click a byte and type to change it in a copy</source>
        <translation>点击字节并输入，即可在副本中修改</translation>
    </message>
    <message>
        <source>It was %1.</source>
        <translation>原为 %1。</translation>
    </message>
    <message>
        <source>Magic, version</source>
        <translation>魔数与版本</translation>
    </message>
    <message>
        <source>Constant pool</source>
        <translation>常量池</translation>
    </message>
    <message>
        <source>This class</source>
        <translation>本类信息</translation>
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
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Unread</source>
        <translation>未能读取</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>转到 %1</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>所选</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>by inference</source>
        <translation>类型推导</translation>
    </message>
    <message>
        <source>against the stack map</source>
        <translation>对照栈映射帧</translation>
    </message>
    <message>
        <source>Arriving from above</source>
        <translation>从上一条指令到达时</translation>
    </message>
    <message>
        <source>Before: as the stack map declares</source>
        <translation>执行前：栈映射帧的声明</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>执行前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>执行后</translation>
    </message>
    <message>
        <source>Must fit the stack map at %1</source>
        <translation>须与 %1 处的栈映射帧相容</translation>
    </message>
    <message>
        <source>Locals must fit the handler at %1</source>
        <translation>局部变量须与 %1 处的处理器相容</translation>
    </message>
    <message>
        <source>This method has too many types to keep them all.</source>
        <translation>该方法的类型太多，无法全部保留。</translation>
    </message>
    <message>
        <source>The verifier did not reach this instruction.</source>
        <translation>验证器没有到达这条指令。</translation>
    </message>
    <message>
        <source>stack</source>
        <translation>栈</translation>
    </message>
    <message>
        <source>locals</source>
        <translation>局部变量</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>未进行</translation>
    </message>
    <message>
        <source>stack afterwards</source>
        <translation>执行后的栈</translation>
    </message>
    <message>
        <source>%1 (hex %2)</source>
        <translation>%1（十六进制 %2）</translation>
    </message>
    <message>
        <source>At offset %1: %2</source>
        <translation>偏移 %1处：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s) at offset %1</source>
        <translation>
            <numerusform>偏移 %1处的 %n 字节</numerusform>
        </translation>
    </message>
</context>
</TS>
