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
</context>
</TS>
