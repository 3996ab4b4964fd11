// For tests that run Java programs: on HotSpot, on the glassvm command, or in a Session of their own.
#pragma once

#include <QStringList>
#include <QTemporaryDir>

#include <string>
#include <vector>

namespace glass::test {

struct TestJdk {
    QString home;
    int feature;

    QString tool(const QString& name) const { return home + "/bin/" + name; }
};

// One of each supported version that this machine has, oldest first.
const std::vector<TestJdk>& supportedJdks();

struct Invocation {
    QStringList command;
    QByteArray input;
    QString folder;          // by default an empty one of its own
    QStringList environment; // NAME=value, added to ours
};

struct Ran {
    int status; // -1 if it crashed or never ended
    QString out;
    QString err;
};

// Safe on any thread. Compiled programs are cached in the build folder, not the user's.
Ran run(const Invocation& invocation);
QString glassvmPath();
// For a Session in this process.
void useTestCache();

// The text of a file in tests/vm/programs.
QByteArray fixture(const QString& name);

// A temporary folder with a program in it.
class Workspace {
public:
    QString path(const QString& name = {}) const { return folder_.filePath(name); }
    // Returns its path.
    QString write(const QString& name, const QByteArray& contents) const;
    QByteArray read(const QString& name) const;

    // These run in the folder, with the oldest supported JDK.
    Ran glassvm(const QStringList& arguments, const QByteArray& input = {}, const QStringList& environment = {}) const;
    // Fails the test if the tool does.
    void jdkTool(const QString& name, const QStringList& arguments) const;

private:
    QTemporaryDir folder_;
};

// A program whose output HotSpot decides. Its first lines may be `// jdk: N` (the least), `// flags: ...` and
// `// stdin: ...`.
struct JavaProgram {
    explicit JavaProgram(const QString& sourcePath);

    QString path;
    QString mainClass;
    QString name; // core/Demo1
    int leastJdk = 0;
    QStringList flags;
    QByteArray input;
};

// Those under a folder of the repository, such as "tests/programs".
std::vector<JavaProgram> programsUnder(const QString& folder);

// Compiles each into `output`/its name, in one run of the JDK. The result is javac's.
Ran compileEach(const std::vector<JavaProgram>& programs, const TestJdk& jdk, const QString& output);
Ran runOnHotSpot(const JavaProgram& program, const TestJdk& jdk, const QString& output);
Ran runOnGlassVm(const JavaProgram& program, const TestJdk& jdk, const QString& output,
                 const QStringList& options = {});

} // namespace glass::test
