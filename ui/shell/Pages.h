// The pages that there are, in the rail's order, which is that of PageId.
#pragma once

#include "ui/kit/Page.h"
#include "ui/shell/Icons.h"

namespace glass {

inline constexpr PageId allPages[] = {PageId::Execution, PageId::Heap, PageId::Classes, PageId::ClassFile};

Page* makePage(PageId page, Context& context, QWidget* parent);
QString titleOf(PageId page);
Icon iconOf(PageId page);
// By its name on the command line; the first page if there is no name. Throws UsageError.
PageId pageNamed(std::string_view name);

} // namespace glass
