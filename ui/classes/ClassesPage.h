// The Classes page: who loaded what and by which way, how far each class has come, and what the method area holds of
// it.
#pragma once

#include "ui/kit/Page.h"

namespace glass {

class ConsoleView;

// By the names that a sample's index gives them. Any other is the first.
ClassesTab classesTabNamed(const QString& name);

class ClassesPage : public Page {
public:
    ClassesPage(Context& context, QWidget* parent);

    int present() override;
    void arrange(QRectF area) override;
    std::optional<Sentence> sentence() const override;

private:
    Canvas* source_;
    Canvas* hops_;
    Canvas* picker_;
    Canvas* tabs_;
    std::vector<Canvas*> pictures_; // by ClassesTab
    ConsoleView* console_;
};

} // namespace glass
