#include "app/input/input_latch.h"

#include <utility>

namespace fracas {
namespace {

bool isDown(float value)
{
    return value >= 0.5F;
}

} // namespace

void InputLatch::set(std::size_t action, float value)
{
    Action& held = m_actions[action];
    if (held.sensor)
        held.pendingEdges |= isDown(value) && !isDown(held.value) ? 1 : 0;
    else if (isDown(value) != isDown(held.value))
        held.pendingEdges += held.pendingEdges < kMaxPendingEdges ? 1 : -1; // drops one whole tap
    held.value = value;
}

void InputLatch::sample(std::vector<float>& values)
{
    values.clear();
    for (Action& held : m_actions) {
        if (held.sensor) {
            values.push_back(std::exchange(held.pendingEdges, 0) != 0 ? 1 : held.value);
            continue;
        }
        if (held.pendingEdges > 0)
            --held.pendingEdges;
        // With an odd number of edges still to come, the sampler is on the other side from the present.
        values.push_back(held.pendingEdges % 2 == 0 ? held.value : isDown(held.value) ? 0 : 1);
    }
}

} // namespace fracas
