#include "game/titles/dogfight/rules/input.h"

#include <cmath>

namespace fracas::dogfight {
namespace {

// How much nearer another step must be, so that a hand that trembles between two changes nothing.
constexpr float kSlack = 0.02F;

int stepFor(float deflection, int present)
{
    const auto miss = [&](int step) { return std::abs(deflectionOf(step) - deflection); };
    int best = 0;
    for (int step = 1; step <= kStickRange.max; ++step)
        best = miss(step) < miss(best) ? step : best;
    return best == 0 || miss(best) + kSlack < miss(present) ? best : present;
}

} // namespace

float deflectionOf(int step)
{
    const int out = (step + 1) / 2;
    return static_cast<float>(out * (out + 1)) /
           (kStickSteps * (kStickSteps + 1) * (step % 2 == 1 ? 1.0F : -1.0F));
}

StickSteps StickFilter::next(std::array<float, 3> deflections, int burst)
{
    hold = std::max(0, hold - 1);
    pause = std::max(0, pause - 1);
    if (pause > 0 || hold > (burst - 1) * kHoldTicks)
        return steps;
    const StickSteps before = steps;
    for (std::size_t axis = 0; axis < steps.size(); ++axis)
        steps[axis] = stepFor(deflections[axis], steps[axis]);
    if (steps != before) {
        hold += kHoldTicks;
        pause = kBurstTicks;
    }
    return steps;
}

} // namespace fracas::dogfight
