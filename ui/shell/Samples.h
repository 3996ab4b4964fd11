// The programs of samples/, which are built in.
#pragma once

#include "ui/kit/Snapshot.h"

#include <vector>

class QDir;

namespace glass {

struct Sample {
    QString file; // Arithmetic.java
    QString title;
    PageId page; // that shows it best
};

std::vector<Sample> samples();
// javac needs a real file. Returns its path, in a folder of its own under `folder`.
QString unpack(const Sample& sample, const QDir& folder);

} // namespace glass
