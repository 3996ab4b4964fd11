// A program of tests/execution/programs, paused at its first instruction.
#pragma once

#include "session/Session.h"

namespace glass::test {

class Stepper {
public:
    explicit Stepper(const std::string& program, const std::vector<std::string>& arguments = {},
                     const std::string& jdk = {});

    Timeline* operator->() { return &timeline_; }

private:
    Session session_;
    Timeline& timeline_;
};

} // namespace glass::test
