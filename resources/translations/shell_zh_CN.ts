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
        <source>Run to the next event of a kind</source>
        <translation>运行到下一个某类事件</translation>
    </message>
    <message>
        <source>Into JDK</source>
        <translation>进入 JDK</translation>
    </message>
</context>
</TS>
