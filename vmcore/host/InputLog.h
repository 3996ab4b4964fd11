// Every answer that the disk and the entropy source have given, in order. A machine keeps its position in the log. At
// the end it asks the world and appends; before the end it is replaying, so it reads the answer and does nothing.
#pragma once

#include "base/Check.h"
#include "host/FileStore.h"

#include <any>
#include <deque>

namespace glass {

class InputLog {
public:
    explicit InputLog(bool isKept) : isKept_(isKept) {}

    bool isKept() const { return isKept_; }

    // What `ask` returns or throws, now or the first time.
    template <typename Ask>
    auto answer(u64& position, Ask ask) -> decltype(ask())
    {
        if (!isKept_)
            return ask();
        if (position == answers_.size()) {
            try {
                answers_.emplace_back(ask());
            } catch (const FileError& error) {
                answers_.emplace_back(error);
            }
        }
        const std::any& logged = answers_.at(position++);
        if (const auto* error = std::any_cast<FileError>(&logged))
            throw FileError(*error);
        const auto* value = std::any_cast<decltype(ask())>(&logged);
        check(value != nullptr, "a replay asks what the first run asked");
        return *value;
    }

    void forgetFrom(u64 position) { answers_.resize(position); }

private:
    bool isKept_;
    std::deque<std::any> answers_;
};

} // namespace glass
