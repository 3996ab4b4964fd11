#include "ui/shell/Pages.h"

#include "session/CommandLine.h"
#include "ui/classes/ClassesPage.h"
#include "ui/execution/ExecutionPage.h"
#include "ui/explorer/ExplorerPage.h"
#include "ui/heap/HeapPage.h"

namespace glass {

Page* makePage(PageId page, Context& context, QWidget* parent)
{
    switch (page) {
    case PageId::Execution: return new ExecutionPage(context, parent);
    case PageId::Heap: return new HeapPage(context, parent);
    case PageId::ClassFile: return new ExplorerPage(context, parent);
    case PageId::Classes: break;
    }
    return new ClassesPage(context, parent);
}

QString titleOf(PageId page)
{
    const QString titles[] = {Ui::tr("Execution"), Ui::tr("Heap"), Ui::tr("Classes"), Ui::tr("Class file")};
    return titles[raw(page)];
}

Icon iconOf(PageId page)
{
    constexpr Icon icons[] = {Icon::Frames, Icon::Heap, Icon::Tree, Icon::File};
    return icons[raw(page)];
}

PageId pageNamed(std::string_view name)
{
    constexpr std::string_view names[] = {"execution", "heap", "classes", "classfile"};
    for (const PageId page : allPages) {
        if (name.empty() || name == names[raw(page)])
            return page;
    }
    throw UsageError("there is no page '" + std::string(name) +
                     "': the pages are execution, heap, classes and classfile");
}

} // namespace glass
