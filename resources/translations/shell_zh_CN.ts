<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Ui</name>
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
        <source>End input</source>
        <translation>结束输入</translation>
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
        <source>Heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>%1 used</source>
        <translation>已用 %1</translation>
    </message>
    <message>
        <source>Method area</source>
        <translation>方法区</translation>
    </message>
    <message numerus="yes">
        <source>%n class(es)</source>
        <translation>
            <numerusform>%n 个类</numerusform>
        </translation>
    </message>
    <message>
        <source>Per thread ×%1</source>
        <translation>线程私有 ×%1</translation>
    </message>
    <message>
        <source>Per thread</source>
        <translation>线程私有</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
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
        <source>Close</source>
        <translation>关闭</translation>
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
        <source>Young GC %1</source>
        <translation>新生代 GC %1</translation>
    </message>
    <message>
        <source>Full GC %1</source>
        <translation>Full GC %1</translation>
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
        <source>Into JDK</source>
        <translation>进入 JDK</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>正在查找</translation>
    </message>
    <message>
        <source>Seeking</source>
        <translation>正在跳转</translation>
    </message>
    <message>
        <source>The run is being replayed: %1 steps so far. Esc stops it.</source>
        <translation>正在重放运行过程：已重放 %1 步。按 Esc 停止。</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>A note for the bookmark at step %1</source>
        <translation>第 %1 步的书签备注</translation>
    </message>
    <message>
        <source>Go to step</source>
        <translation>跳转到第几步</translation>
    </message>
    <message>
        <source>That is not a step number</source>
        <translation>这不是有效的步数</translation>
    </message>
    <message>
        <source>Start a new future from this step?</source>
        <translation>要从这一步开始新的未来吗？</translation>
    </message>
    <message>
        <source>What happened after it is forgotten: its input, its output, its files and its bookmarks.</source>
        <translation>这一步之后发生的一切都会被丢弃：输入、输出、文件和书签。</translation>
    </message>
    <message>
        <source>Start a new future</source>
        <translation>开始新的未来</translation>
    </message>
    <message>
        <source>Search by class, method, object or thread</source>
        <translation>按类、方法、对象或线程搜索</translation>
    </message>
    <message>
        <source>searching, at step %1…</source>
        <translation>正在查找，已到第 %1 步…</translation>
    </message>
    <message>
        <source>searching…</source>
        <translation>正在查找…</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>GCs</source>
        <translation>GC</translation>
    </message>
    <message>
        <source>Fates</source>
        <translation>对象的去向</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>First</source>
        <translation>最早</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>From here</source>
        <translation>从当前步起</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>最晚</translation>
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
        <source>initialized</source>
        <translation>已初始化</translation>
    </message>
    <message>
        <source>unloaded</source>
        <translation>已卸载</translation>
    </message>
    <message>
        <source>age %1</source>
        <translation>年龄 %1</translation>
    </message>
    <message>
        <source>call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>return</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>unwound</source>
        <translation>异常退出</translation>
    </message>
    <message>
        <source>young GC</source>
        <translation>新生代 GC</translation>
    </message>
    <message>
        <source>full GC</source>
        <translation>Full GC</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>已移动</translation>
    </message>
    <message>
        <source>promoted</source>
        <translation>已晋升</translation>
    </message>
    <message>
        <source>freed</source>
        <translation>已回收</translation>
    </message>
    <message>
        <source>started</source>
        <translation>已启动</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>has its turn</source>
        <translation>轮到它运行</translation>
    </message>
    <message>
        <source>thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>No event matches, as far as the program has run.</source>
        <translation>在程序已运行的部分中，没有符合条件的事件。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>thread %1</source>
        <translation>线程 %1</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>没有找到</translation>
    </message>
    <message>
        <source>By instruction</source>
        <translation>按指令</translation>
    </message>
    <message>
        <source>By source line</source>
        <translation>按源代码行</translation>
    </message>
    <message>
        <source>By event</source>
        <translation>按事件</translation>
    </message>
    <message>
        <source>Step forwards</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Step back over a call</source>
        <translation>反向步过方法调用</translation>
    </message>
    <message>
        <source>Step back out to the call</source>
        <translation>反向步出到调用处</translation>
    </message>
    <message>
        <source>Next allocation</source>
        <translation>下一次对象分配</translation>
    </message>
    <message>
        <source>Previous allocation</source>
        <translation>上一次对象分配</translation>
    </message>
    <message>
        <source>Previous collection</source>
        <translation>上一次垃圾回收</translation>
    </message>
    <message>
        <source>Next promotion</source>
        <translation>下一次晋升</translation>
    </message>
    <message>
        <source>Previous promotion</source>
        <translation>上一次晋升</translation>
    </message>
    <message>
        <source>Previous class load</source>
        <translation>上一次类加载</translation>
    </message>
    <message>
        <source>Previous exception</source>
        <translation>上一个异常</translation>
    </message>
    <message>
        <source>Previous breakpoint, or the start</source>
        <translation>上一个断点或起点</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Go to step…</source>
        <translation>跳转到指定步…</translation>
    </message>
    <message>
        <source>Go to the furthest step</source>
        <translation>跳转到已运行的最远处</translation>
    </message>
    <message>
        <source>Event list</source>
        <translation>事件列表</translation>
    </message>
    <message>
        <source>Search the events</source>
        <translation>搜索事件</translation>
    </message>
    <message>
        <source>Zoom the timeline in</source>
        <translation>放大时间线</translation>
    </message>
    <message>
        <source>Zoom the timeline out</source>
        <translation>缩小时间线</translation>
    </message>
    <message>
        <source>Show the whole run</source>
        <translation>显示整个运行过程</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Bookmark this step…</source>
        <translation>为这一步添加书签…</translation>
    </message>
    <message>
        <source>Remove this step&apos;s bookmark</source>
        <translation>删除这一步的书签</translation>
    </message>
    <message>
        <source>Next bookmark</source>
        <translation>下一个书签</translation>
    </message>
    <message>
        <source>Previous bookmark</source>
        <translation>上一个书签</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>栈深</translation>
    </message>
    <message>
        <source>Call depth</source>
        <translation>调用深度</translation>
    </message>
    <message>
        <source>The program&apos;s frames on the running thread&apos;s stack: up to %1 here.</source>
        <translation>正在运行的线程栈上属于程序的栈帧数：这一段最多 %1 个。</translation>
    </message>
    <message>
        <source>heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>Bytes in use in the heap</source>
        <translation>堆中已用的字节数</translation>
    </message>
    <message>
        <source>Thread %1 has its turn</source>
        <translation>轮到线程 %1 运行</translation>
    </message>
    <message>
        <source>%1 more like it are here.</source>
        <translation>此处还有 %1 个同类事件。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>单行</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Step by instruction, line or event, and backwards</source>
        <translation>按指令、行或事件单步，以及反向执行</translation>
    </message>
    <message>
        <source>Run to the next or previous event of a kind</source>
        <translation>运行到下一个或上一个某类事件</translation>
    </message>
    <message>
        <source>Inspect a class or jar…</source>
        <translation>查看类文件或 jar…</translation>
    </message>
    <message>
        <source>Look inside it</source>
        <translation>查看其内容</translation>
    </message>
    <message>
        <source>Class file</source>
        <translation>类文件</translation>
    </message>
</context>
</TS>
