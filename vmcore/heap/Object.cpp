#include "heap/Object.h"

#include <algorithm>

namespace glass {

void WeightedAverage::sample(float value, u32 percent)
{
    samples = std::min(samples + 1, 100U);
    mean = blend(mean, value, percent);
}

float WeightedAverage::blend(float old, float value, u32 percent) const
{
    const auto weight = float(std::max(percent, 100 / samples));
    return (100 - weight) * old / 100 + weight * value / 100;
}

} // namespace glass
