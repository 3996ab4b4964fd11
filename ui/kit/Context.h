// What all the views of one window share: the theme, the snapshot that they show, the one selection and the clock of
// the running animation. Views read it as they draw, and ask it for every change; the window repaints them all.
#pragma once

#include "ui/kit/Move.h"
#include "ui/kit/Theme.h"

namespace glass {

class Context {
public:
    virtual ~Context() = default;

    const Theme& theme() const { return theme_; }
    const Snapshot& snapshot() const { return *snapshot_; }
    // The snapshot that was shown before this one, for animations to start from.
    const Snapshot& previous() const { return *previous_; }
    const ViewQuery& query() const { return query_; }
    const Selection& selection() const { return query_.selection; }
    // Of the current page's animation: linear from 0 to 1, and 1 at rest.
    qreal progress() const { return progress_; }

    // Selecting what is selected clears the selection.
    template <typename Subject>
    void select(const Subject& subject)
    {
        ViewQuery query = query_;
        query.selection = selection().is(subject) ? Selection{} : Selection{subject};
        ask(query);
    }

    // Also turns to `query.page`.
    virtual void ask(const ViewQuery& query) = 0;
    // Lays out and draws everything again, after a view has changed a choice of its own.
    virtual void refresh() = 0;
    // Plays the current page's animation from `from` to `to` and rests there; `millis` is for the whole of it.
    virtual void animate(int millis, qreal from = 0, qreal to = 1) = 0;
    virtual void perform(const Move& move) = 0;
    void seek(Step step) { perform(Move::to(step)); }
    // To the first visible step after it, where what happened during it is shown.
    void seekAfter(Step step) { perform(Move::after(step)); }
    virtual void editHeapSettings() = 0;
    // A line for the program's standard input, or with none the end of it.
    virtual void type(const std::optional<QString>& line) = 0;

protected:
    Theme theme_;
    std::shared_ptr<const Snapshot> snapshot_ = std::make_shared<Snapshot>();
    std::shared_ptr<const Snapshot> previous_ = snapshot_;
    ViewQuery query_;
    qreal progress_ = 1;
};

} // namespace glass
