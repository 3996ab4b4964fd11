// A picture of the window. Its canvases draw themselves again on the file's own device, so SVG and PDF get text as
// text.
#pragma once

#include "ui/kit/Canvas.h"

namespace glass {

enum class PictureFormat { Png, Svg, Pdf };

// By the file's suffix. Throws UsageError.
PictureFormat pictureFormatOf(const QString& path);

// The window need not be shown. Throws InputError.
void exportPicture(QWidget& window, const Theme& theme, const QString& path);

} // namespace glass
