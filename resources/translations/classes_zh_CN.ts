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
</context>
</TS>
