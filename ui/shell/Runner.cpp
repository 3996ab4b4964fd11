#include "ui/shell/Runner.h"

#include "ui/kit/Words.h"

namespace glass {

void Runner::open(const Launch& launch, const ViewQuery& query)
{
    cancelOpening();
    pause();
    requested_ = launch;
    opening_ = std::make_unique<Worker>(
        launch, query, [this] { QMetaObject::invokeMethod(this, [this] { receive(); }, Qt::QueuedConnection); });
}

void Runner::cancelOpening()
{
    retire(opening_);
}

void Runner::retire(std::unique_ptr<Worker>& worker)
{
    if (worker) {
        worker->retire();
        retired_.push_back(std::move(worker));
    }
}

void Runner::receive()
{
    std::erase_if(retired_, [](const auto& worker) { return worker->hasFinished(); });
    Worker::News news = opening_ ? opening_->fetch() : Worker::News();
    if (!news.error.isEmpty()) {
        retire(opening_);
        listener_.tell({Ui::tr("%1 could not be opened").arg(requested_.name()), news.error});
        news = {};
    }
    if (news.snapshot) {
        retire(worker_);
        worker_ = std::move(opening_);
        running_ = requested_;
        listener_.opened();
    } else if (worker_) {
        news = worker_->fetch();
    }
    if (news.snapshot)
        listener_.present(std::move(news.snapshot));
    else if (progress())
        listener_.progressed();
    if (news.message)
        listener_.tell(*news.message);
    if (!news.error.isEmpty()) {
        retire(worker_);
        listener_.present(std::make_shared<Snapshot>());
        listener_.tell({Ui::tr("%1 has stopped").arg(running_.name()), news.error});
    }
}

void Runner::push(const Move& move)
{
    if (worker_)
        worker_->push(move);
}

void Runner::pause()
{
    if (worker_)
        worker_->pause();
}

void Runner::setQuery(const ViewQuery& query)
{
    if (worker_)
        worker_->setQuery(query);
}

void Runner::saveFiles(const QString& folder)
{
    if (worker_)
        worker_->saveFiles(folder);
}

void Runner::type(const std::optional<QString>& line, bool forgetsFuture)
{
    const std::optional<std::string> text = line ? std::optional(line->toStdString()) : std::nullopt;
    if (worker_ && forgetsFuture)
        worker_->retype(text);
    else if (worker_)
        worker_->type(text);
}

} // namespace glass
