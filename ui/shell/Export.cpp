#include "ui/shell/Export.h"

#include "session/CommandLine.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPdfWriter>
#include <QSaveFile>
#include <QSvgGenerator>

namespace glass {
namespace {

constexpr int pointsPerInch = 72; // at this resolution a pixel is a point

struct Sheet {
    Canvas* canvas;
    Canvas::Layer layer;
    QPoint origin;

    void draw(QPainter& painter) const
    {
        painter.save();
        painter.translate(origin);
        painter.setClipRect(canvas->areaOf(layer));
        canvas->draw(painter, layer);
        painter.restore();
    }
};

// From the back to the front.
void collectSheets(QWidget& parent, QPoint origin, std::vector<Sheet>& sheets)
{
    for (QWidget* child : parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (child->isWindow() || !child->isVisibleTo(&parent))
            continue;
        if (auto* canvas = dynamic_cast<Canvas*>(child)) {
            for (const auto layer : {Canvas::Layer::Frame, Canvas::Layer::Content, Canvas::Layer::ScrollBars})
                sheets.push_back({canvas, layer, origin + child->pos()});
        }
        collectSheets(*child, origin + child->pos(), sheets);
    }
}

struct Picture {
    QSize size;
    QColor background;
    std::vector<Sheet> sheets;

    void drawOn(QPaintDevice& device) const
    {
        QPainter painter(&device);
        painter.fillRect(QRect({}, size), background);
        for (const Sheet& sheet : sheets)
            sheet.draw(painter);
    }
};

void writePng(const Picture& picture, QIODevice& file)
{
    QImage image(picture.size, QImage::Format_ARGB32_Premultiplied);
    picture.drawOn(image);
    image.convertToFormat(QImage::Format_RGB32).save(&file, "png");
}

void writePdf(const Picture& picture, QIODevice& file)
{
    QPdfWriter writer(&file);
    writer.setCreator("GlassVM");
    writer.setResolution(pointsPerInch);
    writer.setPageSize(QPageSize(picture.size, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    picture.drawOn(writer);
}

// The elements that Qt makes of one sheet, without the document around them.
QString svgOf(const Sheet& sheet, size_t number)
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(pointsPerInch);
    QPainter painter(&generator);
    sheet.draw(painter);
    painter.end();
    QString elements = QString::fromUtf8(buffer.data());
    elements.truncate(elements.lastIndexOf("</svg>"));
    elements.remove(0, elements.indexOf("<defs>"));
    const QString gradient = QString("sheet%1gradient").arg(number);
    return elements.replace("id=\"gradient", "id=\"" + gradient).replace("\"url(#gradient", "\"url(#" + gradient);
}

// Before Qt 6.7 QSvgGenerator ignores clipping, so each sheet is generated alone and put in a clipped group.
void writeSvg(const Picture& picture, QIODevice& file)
{
    QTextStream out(&file);
    out << QString(
               "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
               "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"%1\" "
               "height=\"%2\" viewBox=\"0 0 %1 %2\" style=\"font-variant-ligatures:none\">\n"
               "<rect width=\"%1\" height=\"%2\" fill=\"%3\"/>\n")
               .arg(picture.size.width())
               .arg(picture.size.height())
               .arg(picture.background.name());
    size_t number = 0;
    for (const Sheet& sheet : picture.sheets) {
        const QRectF area = sheet.canvas->areaOf(sheet.layer).translated(sheet.origin);
        out << "<clipPath id=\"sheet" << ++number << "\"><rect x=\"" << area.x() << "\" y=\"" << area.y()
            << "\" width=\"" << area.width() << "\" height=\"" << area.height() << "\"/></clipPath>\n"
            << "<g clip-path=\"url(#sheet" << number << ")\">\n"
            << svgOf(sheet, number) << "</g>\n";
    }
    out << "</svg>\n";
}

} // namespace

PictureFormat pictureFormatOf(const QString& path)
{
    const qsizetype index = QStringList{"png", "svg", "pdf"}.indexOf(QFileInfo(path).suffix().toLower());
    if (index < 0)
        throw UsageError("cannot write " + path.toStdString() + ": a picture's name must end in .png, .svg or .pdf");
    return static_cast<PictureFormat>(index);
}

void exportPicture(QWidget& window, const Theme& theme, const QString& path)
{
    constexpr std::array writers{writePng, writeSvg, writePdf};
    const auto write = writers[static_cast<size_t>(pictureFormatOf(path))];
    Picture picture{window.size(), theme.window};
    collectSheets(window, {}, picture.sheets);
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(picture, file);
        if (file.commit())
            return;
    }
    throw InputError("cannot write " + path.toStdString() + ": " + file.errorString().toStdString());
}

} // namespace glass
