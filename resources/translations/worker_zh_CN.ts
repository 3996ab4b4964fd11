<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Ui</name>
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
    <message>
        <source>A new future starts here</source>
        <translation>新的未来从这里开始</translation>
    </message>
</context>
</TS>
