#include "ui/shell/Samples.h"

#include "ui/classes/ClassesPage.h"
#include "ui/kit/Words.h"
#include "ui/shell/Pages.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>

namespace glass {
namespace {

HeapTab tabNamed(const QString& name)
{
    const QStringList names{"spaces", "addresses", "object", "bytes", "pointers", "graph", "references", "tables"};
    return HeapTab(std::max<qsizetype>(0, names.indexOf(name)));
}

SampleGroup groupIn(const QString& folder)
{
    const QJsonObject index = readJson(":/samples/" + folder + "index.json");
    const QString language = speaksChinese() ? "zh" : "en";
    SampleGroup group{index[language].toString()};
    for (const QJsonValue entry : index["samples"].toArray()) {
        const PageId page = pageNamed(entry["page"].toString(index["page"].toString()).toStdString());
        const QString tab = entry["tab"].toString();
        group.samples.push_back(
            {folder + entry["file"].toString(), entry[language].toString(), page, tabNamed(tab), classesTabNamed(tab)});
    }
    return group;
}

} // namespace

std::vector<SampleGroup> sampleGroups()
{
    std::vector<SampleGroup> groups{groupIn({})};
    for (const QString& folder : QDir(":/samples").entryList(QDir::Dirs, QDir::Name))
        groups.push_back(groupIn(folder + '/'));
    return groups;
}

QString unpack(const SampleProgram& sample, const QDir& folder)
{
    const QString own = sample.path.section('.', 0, 0);
    const QString path = folder.filePath(own + '/' + sample.path.section('/', -1));
    folder.mkpath(own);
    QFile::copy(":/samples/" + sample.path, path);
    return path;
}

} // namespace glass
