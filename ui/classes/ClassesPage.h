// The Classes page: who loaded what, how far each class has come, and how the last request was delegated.
#pragma once

#include "ui/kit/Page.h"

namespace glass {

class ClassCard;
class ConsoleView;

class ClassesPage : public Page {
public:
    ClassesPage(Context& context, QWidget* parent);

    int present() override;
    void arrange(QRectF area) override;
    std::optional<Sentence> sentence() const override;

private:
    Canvas* source_;
    ClassCard* card_;
    Canvas* tree_;
    ConsoleView* console_;
};

} // namespace glass
