// Holds on to presses and releases until they have been seen, however quickly they came.
#pragma once

#include <vector>

namespace fracas {

class InputLatch {
public:
    // So that what is pressed while nothing samples is not played back for long afterwards.
    static constexpr int kMaxPendingEdges = 8;

    explicit InputLatch(std::size_t actions = 0) : m_actions(actions) {}

    // See ActionInfo::sensor.
    void makeSensor(std::size_t action) { m_actions[action].sensor = true; }
    void set(std::size_t action, float value);
    // The value of every action, each with at most one press or release since the previous sample.
    void sample(std::vector<float>& values);

private:
    struct Action {
        float value = 0;
        int pendingEdges = 0;
        bool sensor = false;
    };

    std::vector<Action> m_actions;
};

} // namespace fracas
