// The Heap page: the spaces with the program's objects, which travel at each collection.
#pragma once

#include "ui/kit/Page.h"

#include <map>

namespace glass {

class ConsoleView;
class HeapTools;
class Storyboard;

class HeapPage : public Page {
public:
    HeapPage(Context& context, QWidget* parent);
    ~HeapPage() override;

    int present() override;
    void arrange(QRectF area) override;
    std::optional<Sentence> sentence() const override;

private:
    Page& tab() const;

    std::unique_ptr<Storyboard> storyboard_;
    std::map<HeapTab, Page*> tabs_;
    Canvas* tabBar_;
    HeapTools* tools_;
    Canvas* phases_;
    Canvas* source_;
    Canvas* pause_;
    ConsoleView* console_;
    Canvas* history_;
    Canvas* ages_;
};

} // namespace glass
