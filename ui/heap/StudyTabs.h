// The tabs of the Heap page that look closely at objects. Each is in the file of its name.
#pragma once

#include "ui/kit/Page.h"

namespace glass {

class Storyboard;

Page* makeObjectTab(Context& context, const Storyboard& storyboard, QWidget* parent);
Page* makeBytesTab(Context& context, QWidget* parent);
Page* makePointersTab(Context& context, QWidget* parent);
Page* makeGraphTab(Context& context, QWidget* parent);
Page* makeReferencesTab(Context& context, QWidget* parent);
Page* makeTablesTab(Context& context, QWidget* parent);

} // namespace glass
