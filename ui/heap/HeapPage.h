// The Heap page: the spaces with the program's objects, which travel at each collection.
#pragma once

#include "ui/kit/Page.h"

namespace glass {

class ConsoleView;
class Storyboard;

class HeapPage : public Page {
public:
    HeapPage(Context& context, QWidget* parent);
    ~HeapPage() override;

    int present() override;
    void arrange(QRectF area) override;
    std::optional<Sentence> sentence() const override;

private:
    std::unique_ptr<Storyboard> storyboard_;
    Canvas* phases_;
    Canvas* spaces_;
    Canvas* subject_;
    Canvas* fates_;
    Canvas* source_;
    ConsoleView* console_;
    Canvas* history_;
    Canvas* ages_;
};

} // namespace glass
