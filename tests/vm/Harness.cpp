#include "Harness.h"

#include "host/Jdk.h"

#include <QDirIterator>
#include <QProcess>
#include <QTest>

namespace glass::test {

namespace {

constexpr int patienceMillis = 300'000;
constexpr const char* testCache = GLASSVM_BINARY_DIR "/../test-cache";

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Ran runProgram(QStringList vm, const JavaProgram& program, const QString& output)
{
    return run({vm << program.flags << "-cp" << output + "/" + program.name << program.mainClass, program.input});
}

} // namespace

const std::vector<TestJdk>& supportedJdks()
{
    static const std::vector<TestJdk> jdks = [] {
        std::vector<TestJdk> found;
        for (const JdkInstallation& installation : Jdk::installations()) {
            const TestJdk jdk{QString::fromStdString(installation.home), static_cast<int>(installation.feature)};
            if (installation.problem.empty() && QFile::exists(jdk.tool("javac")) &&
                (found.empty() || found.back().feature != jdk.feature))
                found.push_back(jdk);
        }
        if (found.empty())
            qFatal("the tests need a JDK: 17, 21 or 25");
        return found;
    }();
    return jdks;
}

Ran run(const Invocation& invocation)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("XDG_CACHE_HOME", testCache);
    for (const QString& setting : invocation.environment)
        environment.insert(setting.section('=', 0, 0), setting.section('=', 1));

    const QTemporaryDir empty;
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(invocation.folder.isEmpty() ? empty.path() : invocation.folder);
    process.start(invocation.command.front(), invocation.command.mid(1));
    process.write(invocation.input);
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(patienceMillis) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError()) + (exited ? "" : process.errorString())};
}

QString glassvmPath()
{
    return GLASSVM_BINARY_DIR "/glassvm";
}

void useTestCache()
{
    qputenv("XDG_CACHE_HOME", testCache);
}

QByteArray fixture(const QString& name)
{
    return contentsOf(GLASSVM_SOURCE_DIR "/tests/vm/programs/" + name);
}

QString Workspace::write(const QString& name, const QByteArray& contents) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size())
        qFatal("cannot write %s", qPrintable(path(name)));
    return path(name);
}

QByteArray Workspace::read(const QString& name) const
{
    return contentsOf(path(name));
}

Ran Workspace::glassvm(const QStringList& arguments, const QByteArray& input, const QStringList& environment) const
{
    return run({QStringList(glassvmPath()) + arguments, input, path(),
                QStringList("JAVA_HOME=" + supportedJdks().front().home) + environment});
}

void Workspace::jdkTool(const QString& name, const QStringList& arguments) const
{
    const QStringList tool{supportedJdks().front().tool(name), "-J-XX:TieredStopAtLevel=1"};
    const Ran ran = run({.command = tool + arguments, .folder = path()});
    QVERIFY2(ran.status == 0, qPrintable(ran.err));
}

JavaProgram::JavaProgram(const QString& sourcePath)
    : path(sourcePath), mainClass(QFileInfo(path).baseName()), name(QFileInfo(path).dir().dirName() + "/" + mainClass)
{
    for (const QString& line : QString::fromUtf8(contentsOf(path)).split('\n')) {
        QString value = line.section(": ", 1);
        if (line.startsWith("// jdk: "))
            leastJdk = value.toInt();
        else if (line.startsWith("// flags: "))
            flags = value.split(' ', Qt::SkipEmptyParts);
        else if (line.startsWith("// stdin: "))
            input = value.replace("\\n", "\n").toUtf8();
    }
}

std::vector<JavaProgram> programsUnder(const QString& folder)
{
    QStringList paths;
    for (QDirIterator files(GLASSVM_SOURCE_DIR "/" + folder, {"*.java"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        paths << files.next();
    paths.sort();
    return {paths.begin(), paths.end()};
}

Ran compileEach(const std::vector<JavaProgram>& programs, const TestJdk& jdk, const QString& output)
{
    QStringList command{jdk.tool("java"), "-XX:TieredStopAtLevel=1", GLASSVM_SOURCE_DIR "/tests/vm/CompileEach.java"};
    for (const JavaProgram& program : programs)
        if (program.leastJdk <= jdk.feature)
            command << program.path << output + "/" + program.name;
    return run({command});
}

Ran runOnHotSpot(const JavaProgram& program, const TestJdk& jdk, const QString& output)
{
    // Without its library intrinsics HotSpot's Math equals StrictMath, as ours does.
    return runProgram({jdk.tool("java"), "-XX:+UseSerialGC", "-XX:+UnlockDiagnosticVMOptions", "-XX:-UseLibmIntrinsic"},
                      program, output);
}

Ran runOnGlassVm(const JavaProgram& program, const TestJdk& jdk, const QString& output, const QStringList& options)
{
    return runProgram(QStringList{glassvmPath(), "run", "--jdk", jdk.home} + options, program, output);
}

} // namespace glass::test
