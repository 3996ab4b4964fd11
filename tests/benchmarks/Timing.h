// What the benchmarks of the pages share.
#pragma once

#include "ui/Desk.h"

#include <QElapsedTimer>

#include <thread>

namespace glass {

inline constexpr int repeats = 21;

inline double medianMillis(const std::function<void(int)>& work)
{
    std::vector<double> millis;
    for (int count = 0; count < repeats; ++count) {
        QElapsedTimer clock;
        clock.start();
        work(count);
        millis.push_back(double(clock.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(millis);
    return millis[repeats / 2];
}

inline void stepAndPaint(test::Desk& desk)
{
    desk.pressWithoutWaiting("F7");
    while (desk.window.runner().isBusy()) {
        std::this_thread::yield();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
    }
    desk.window.repaint();
}

} // namespace glass
