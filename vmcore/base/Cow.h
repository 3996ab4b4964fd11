#pragma once

#include <memory>

namespace glass {

// A value whose copies share their contents until one of them is changed. Checkpoints copy the machine's large,
// seldom changing tables this way.
template <typename T>
class Cow {
public:
    Cow() : value_(std::make_shared<T>()) {}

    const T& operator*() const { return *value_; }
    const T* operator->() const { return value_.get(); }

    // The reference must not be kept across a copy of this value.
    T& edit()
    {
        if (value_.use_count() > 1)
            value_ = std::make_shared<T>(*value_);
        return *value_;
    }

private:
    std::shared_ptr<T> value_;
};

} // namespace glass
