// `glassvm render`, and the small parts that pictures are made of.
#include "ui/Desk.h"

#include "base/Random.h"
#include "ui/kit/JavaSyntax.h"
#include "ui/shell/Appearance.h"
#include "ui/shell/TimeScale.h"

#include <QDirIterator>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTextDocument>
#include <QTextLayout>
#include <QXmlStreamReader>

using namespace glass;

namespace {

const QString sample = GLASSVM_SOURCE_DIR "/samples/Objects.java";

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class PictureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rendersEachFormatWithoutADisplay();
    void refusesWhatItCannotRender_data();
    void refusesWhatItCannotRender();
    void tipsKeepTextAsText();
    void everyTermIsInTheGlossary();
    void translationsKeepTheirValues();
    void countsInBothLanguages();
    void everySampleIsInTheMenu();
    void coloursJava();
    void drawsTextAsItIsTyped();
    void timeScaleIsItsOwnInverse();
    void declaredFlagsCannotWidenAccess();
};

void PictureTest::rendersEachFormatWithoutADisplay()
{
    const test::Workspace files;
    const auto render = [&](const QString& file, const QStringList& options) {
        const test::Ran ran = files.glassvm(QStringList{"render", "-o", file} + options + QStringList{sample}, {},
                                            {"DISPLAY=", "QT_QPA_PLATFORM="});
        QVERIFY2(ran.status == 0, qPrintable(ran.err));
    };
    render("a.png", {"--at", "end", "--page", "heap", "--size", "1920x1080", "--theme", "dark"});
    const QImage image(files.path("a.png"));
    QCOMPARE(image.size(), QSize(1920, 1080));
    QCOMPARE(image.pixelColor(1918, 2), Theme(true).window);

    render("a.svg", {"--at", "0", "--page", "classes", "--lang", "zh"});
    const QStringList text = test::textOfSvg(files.read("a.svg")).split('\n');
    QVERIFY(text.contains("bootstrap") && text.contains("类加载器"));

    render("a.pdf", {"--at", "0", "--page", "execution"});
    const QByteArray pdf = files.read("a.pdf");
    QVERIFY(pdf.startsWith("%PDF") && pdf.contains("/ToUnicode") && !pdf.contains("/Subtype /Image"));
}

void PictureTest::refusesWhatItCannotRender_data()
{
    QTest::addColumn<QString>("page");
    QTest::addColumn<QString>("file");
    QTest::addColumn<int>("status");
    QTest::addColumn<QString>("named");
    QTest::newRow("page") << "threads" << "a.png" << 2 << "threads";
    QTest::newRow("format") << "heap" << "a.gif" << 2 << "a.gif";
    QTest::newRow("folder") << "heap" << "nowhere/a.png" << 1 << "nowhere/a.png";
}

void PictureTest::refusesWhatItCannotRender()
{
    QFETCH(QString, page);
    QFETCH(QString, file);
    const test::Ran ran = test::Workspace().glassvm({"render", "--at", "0", "--page", page, "-o", file, sample});
    QTEST(ran.status, "status");
    QFETCH(QString, named);
    QVERIFY2(ran.err.contains(named), qPrintable(ran.err));
}

void PictureTest::tipsKeepTextAsText()
{
    QTextDocument document;
    document.setHtml(toHtml({"<i>", "<b>a</b> &amp; <img src=x>", "operand-stack"}));
    for (const char* part : {"<i>", "<b>a</b> &amp; <img src=x>", "Operand stack", "操作数栈", "JVMS §2.6.2"})
        QVERIFY2(document.toPlainText().contains(QString::fromUtf8(part)), part);
}

void PictureTest::everyTermIsInTheGlossary()
{
    const QJsonObject glossary = readJson(":/resources/glossary.json");
    for (const QString& key : glossary.keys()) {
        for (const char* language : {"en", "zh"})
            QVERIFY2(!glossary[key][language][1].toString().isEmpty(), qPrintable(key));
    }
    int uses = 0;
    const QRegularExpression use("\\bterm\\(\"([^\"]+)\"");
    for (QDirIterator file(GLASSVM_SOURCE_DIR "/ui", {"*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
         file.hasNext();) {
        for (const QRegularExpressionMatch& match : use.globalMatch(QString(contentsOf(file.next())))) {
            QVERIFY2(glossary.contains(match.captured(1)), qPrintable(match.captured(1)));
            ++uses;
        }
    }
    QVERIFY(uses > 20);
}

void PictureTest::translationsKeepTheirValues()
{
    const auto placeholders = [](const QString& text) {
        QSet<QString> found;
        for (const QRegularExpressionMatch& match : QRegularExpression("%[1-9n]").globalMatch(text))
            found << match.captured();
        return found;
    };
    int count = 0;
    for (const QFileInfo& file : QDir(GLASSVM_SOURCE_DIR "/resources/translations").entryInfoList({"*.ts"})) {
        QString source;
        for (QXmlStreamReader reader(contentsOf(file.filePath())); !reader.atEnd();) {
            if (reader.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (reader.name() == u"source") {
                source = reader.readElementText();
            } else if (reader.name() == u"translation") {
                const QString text = reader.readElementText(QXmlStreamReader::IncludeChildElements);
                QVERIFY2(!text.isEmpty() && placeholders(text) == placeholders(source), qPrintable(source));
                ++count;
            }
        }
    }
    QVERIFY(count > 400);
}

void PictureTest::countsInBothLanguages()
{
    useLanguage("zh");
    QCOMPARE(Ui::tr("%n frame(s)", nullptr, 2), "2 个栈帧");
    useLanguage("en");
    QCOMPARE(Ui::tr("%n frame(s)", nullptr, 1), "1 frame");
    QCOMPARE(Ui::tr("%n class(es)", nullptr, 0), "0 classes");
}

void PictureTest::everySampleIsInTheMenu()
{
    QStringList files;
    for (QDirIterator file(":/samples", {"*.java"}, QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
        files << file.next();
    files.sort();
    QVERIFY(files.size() >= 6);
    for (const char* language : {"zh", "en"}) {
        useLanguage(language);
        QStringList listed;
        for (const SampleGroup& group : sampleGroups()) {
            for (const SampleProgram& each : group.samples) {
                QVERIFY2(!group.title.isEmpty() && !each.title.isEmpty(), qPrintable(each.path));
                listed << ":/samples/" + each.path;
            }
        }
        listed.sort();
        QCOMPARE(listed, files);
    }
}

void PictureTest::drawsTextAsItIsTyped()
{
    const QString text = "0x35!=a->b";
    const Theme theme;
    for (const Font font : {Font::Body, Font::Code}) {
        QTextLayout layout(text, theme.font(font));
        layout.beginLayout();
        layout.createLine();
        layout.endLayout();
        const QGlyphRun drawn = layout.glyphRuns().constFirst();
        QCOMPARE(drawn.glyphIndexes(), drawn.rawFont().glyphIndexesForString(text));
    }
}

void PictureTest::coloursJava()
{
    const QStringList lines{"int format1 = 0x1F; // new", "String s = \"/* \\\" */\"; /* a", "b */ MAX = '\"';"};
    QStringList kinds;
    for (const std::vector<Token>& tokens : tokenize(lines)) {
        kinds << QString();
        for (const Token& token : tokens)
            kinds.back() += QString(token.end - token.begin, ".ktlnc"[int(token.kind)]);
    }
    QCOMPARE(kinds, QStringList({"kkk...........nnnn..cccccc", "tttttt.....llllllllll..cccc", "cccc.......lll."}));
}

void PictureTest::timeScaleIsItsOwnInverse()
{
    Random random(7);
    for (int round = 0; round < 200; ++round) {
        RunOutline run{.start = random.below(100'000)};
        run.ownSteps = {run.start};
        for (u64 count = random.below(40); count > 0; --count)
            run.ownSteps.push_back(run.ownSteps.back() + 1 + random.below(2) * random.below(1'000'000));
        run.furthest = run.ownSteps.back() + random.below(2);
        const TimeScale scale(run);
        const Step step = run.start + random.below(run.furthest - run.start + 1);
        QCOMPARE(scale.stepAt(scale.placeOf(step)), step);
        QCOMPARE(scale.placeOf(0), 0.0);
        QVERIFY(scale.placeOf(step) <= scale.placeOf(step + 1) && scale.placeOf(~Step{0}) == 1.0);
    }
}

void PictureTest::declaredFlagsCannotWidenAccess()
{
    const test::Workspace files;
    const QString path = files.write("A.java", "// flags: -Xmx20m --allow-path / --jdk /tmp -cp / -ea\r\nclass A {}");
    QCOMPARE(flagsDeclaredIn(path), QStringList({"-Xmx20m", "-ea"}));
}

QTEST_MAIN(PictureTest)
#include "PictureTest.moc"
