// The programs of samples/, which are built in. Each folder's index.json lists its own, with their titles.
#pragma once

#include "ui/kit/Snapshot.h"

#include <vector>

class QDir;

namespace glass {

struct SampleProgram {
    QString path; // under samples/
    QString title;
    PageId page; // that shows it best
    HeapTab heapTab = HeapTab::Spaces;
    ClassesTab classesTab = ClassesTab::Loaders;
};

struct SampleGroup {
    QString title;
    std::vector<SampleProgram> samples;
};

// In the current language. The first group is that of samples/ itself.
std::vector<SampleGroup> sampleGroups();
// javac needs a real file. Returns its path, in a folder of its own under `folder`.
QString unpack(const SampleProgram& sample, const QDir& folder);

} // namespace glass
