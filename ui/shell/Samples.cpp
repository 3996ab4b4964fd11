#include "ui/shell/Samples.h"

#include "ui/kit/Words.h"

#include <QDir>

namespace glass {

std::vector<Sample> samples()
{
    return {{"Arithmetic.java", Ui::tr("Arithmetic on the operand stack"), PageId::Execution},
            {"Recursion.java", Ui::tr("Recursion, frame by frame"), PageId::Execution},
            {"Objects.java", Ui::tr("Objects and references"), PageId::Execution},
            {"Unwinding.java", Ui::tr("An exception unwinds the stack"), PageId::Execution},
            {"Promotion.java", Ui::tr("Promotion to the old generation"), PageId::Heap},
            {"Delegation.java", Ui::tr("Class loaders and delegation"), PageId::Classes}};
}

QString unpack(const Sample& sample, const QDir& folder)
{
    const QString name = sample.file.section('.', 0, 0);
    const QString path = folder.filePath(name + '/' + sample.file);
    folder.mkpath(name);
    QFile::copy(":/samples/" + sample.file, path);
    return path;
}

} // namespace glass
