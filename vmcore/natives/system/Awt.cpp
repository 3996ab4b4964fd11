#include "runtime/NativeTable.h"

namespace glass {

namespace {

[[noreturn]] void refuseDisplay(NativeCall&)
{
    raise("java/awt/HeadlessException", "AWT and Swing windows are unsupported in GlassVM");
}

} // namespace

// Colours, geometry and images in memory are plain Java. Whatever needs a display comes through one of three methods,
// whose own failures would blame the user's X server or a missing library.
void bindAwt(NativeTable& table)
{
    for (const char* name : {"java/awt/AWTEvent",
                             "java/awt/Color",
                             "java/awt/Component",
                             "java/awt/Container",
                             "java/awt/Cursor",
                             "java/awt/Dialog",
                             "java/awt/Dimension",
                             "java/awt/Font",
                             "java/awt/Frame",
                             "java/awt/Insets",
                             "java/awt/Rectangle",
                             "java/awt/Toolkit",
                             "java/awt/Window",
                             "java/awt/image/BufferedImage",
                             "java/awt/image/ColorModel",
                             "java/awt/image/IndexColorModel",
                             "java/awt/image/Raster",
                             "java/awt/image/SampleModel",
                             "java/awt/image/SinglePixelPackedSampleModel",
                             "sun/awt/image/ByteComponentRaster",
                             "sun/awt/image/BytePackedRaster",
                             "sun/awt/image/IntegerComponentRaster",
                             "sun/awt/image/ShortComponentRaster",
                             "sun/java2d/Disposer"})
        table.forClass(name).idle({"initIDs"});
    table.forClass("java/awt/Toolkit").intrinsic("getDefaultToolkit", [](NativeCall& call) -> Ref {
        refuseDisplay(call);
    });
    table.forClass("java/awt/GraphicsEnvironment")
        .intrinsic("checkHeadless", [](NativeCall& call) { refuseDisplay(call); })
        .intrinsic("getLocalGraphicsEnvironment", [](NativeCall& call) -> Ref { refuseDisplay(call); });
}

} // namespace glass
