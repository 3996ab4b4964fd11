// The Execution page. It reads from left to right as a program runs: source, bytecode, the stack of frames, and the
// objects that the frames refer to.
#pragma once

#include "ui/execution/Changes.h"
#include "ui/kit/Page.h"

namespace glass {

class BreakpointCanvas;
class ConsoleView;
class ObjectsCanvas;
class StackCanvas;
class TrailCanvas;
class UnwindCanvas;

class ExecutionPage : public Page {
public:
    ExecutionPage(Context& context, QWidget* parent);

    int present() override;
    void arrange(QRectF area) override;
    std::optional<Sentence> sentence() const override;
    const Changes& changes() const { return changes_; }

private:
    void arrangeCode(QRectF area, bool sideBySide);
    void arrangeWithObjects(QRectF area);
    void arrangeWithoutObjects(QRectF area);
    void arrangeWithoutFrames(QRectF area);
    void placeThreads(QRectF& area);
    void placeConsole(QRectF& area);
    void placeUnwinding(QRectF& area);
    void placeLists(QRectF& area);

    Changes changes_;
    ExecutionView departure_; // what was shown when the machine last stood still
    Canvas* source_;
    Canvas* bytecode_;
    Canvas* threads_;
    UnwindCanvas* unwinding_;
    StackCanvas* stack_;
    ObjectsCanvas* objects_;
    Canvas* pool_;
    BreakpointCanvas* breakpoints_;
    TrailCanvas* trail_;
    ConsoleView* console_;
    Canvas* crossings_;
};

} // namespace glass
