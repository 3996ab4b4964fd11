<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Ui</name>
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
        <source>… %1 more times</source>
        <translation>… 又重复了 %1 次</translation>
    </message>
    <message>
        <source>… these %1 lines, %2 more times</source>
        <translation>… 以上 %1 行又重复了 %2 次</translation>
    </message>
    <message>
        <source>Type other input here</source>
        <translation>在此输入不同的内容</translation>
    </message>
    <message>
        <source>Go to the step that printed this</source>
        <translation>跳转到输出这一行的那一步</translation>
    </message>
    <message>
        <source>line %1 of %2</source>
        <translation>%2 第 %1 行</translation>
    </message>
    <message>
        <source>pc %1 of %2</source>
        <translation>%2 的 pc %1</translation>
    </message>
    <message>
        <source>a write to %1</source>
        <translation>写入 %1</translation>
    </message>
    <message>
        <source>any allocation</source>
        <translation>任何分配</translation>
    </message>
    <message>
        <source>an allocation of %1</source>
        <translation>分配 %1</translation>
    </message>
    <message>
        <source>the loading of %1</source>
        <translation>加载 %1</translation>
    </message>
    <message>
        <source>the verification of %1</source>
        <translation>验证 %1</translation>
    </message>
    <message>
        <source>the preparation of %1</source>
        <translation>准备 %1</translation>
    </message>
    <message>
        <source>a resolution in %1</source>
        <translation>解析 %1 的常量</translation>
    </message>
    <message>
        <source>the initialization of %1</source>
        <translation>初始化 %1</translation>
    </message>
    <message>
        <source>the unloading of %1</source>
        <translation>卸载 %1</translation>
    </message>
    <message>
        <source>any class</source>
        <translation>任意类</translation>
    </message>
    <message>
        <source>any exception</source>
        <translation>任何异常</translation>
    </message>
    <message>
        <source>a throw of %1</source>
        <translation>抛出 %1</translation>
    </message>
    <message>
        <source>a move or the death of object %1</source>
        <translation>对象 %1 移动或死亡</translation>
    </message>
    <message>
        <source>It did not get there</source>
        <translation>没有运行到那里</translation>
    </message>
    <message>
        <source>It has not been there</source>
        <translation>此前没有到过那里</translation>
    </message>
    <message>
        <source>Run to here</source>
        <translation>运行到此处</translation>
    </message>
    <message>
        <source>Run back to here</source>
        <translation>倒退到此处</translation>
    </message>
    <message>
        <source>Remove the breakpoint</source>
        <translation>删除断点</translation>
    </message>
    <message>
        <source>Set a breakpoint</source>
        <translation>设置断点</translation>
    </message>
    <message>
        <source>Do not stop at %1</source>
        <translation>不在%1处停下</translation>
    </message>
    <message>
        <source>Stop at %1</source>
        <translation>在%1处停下</translation>
    </message>
    <message>
        <source>It is older than the program</source>
        <translation>它在程序开始前就已存在</translation>
    </message>
    <message>
        <source>Go to the birth of %1</source>
        <translation>转到 %1 的诞生处</translation>
    </message>
</context>
</TS>
