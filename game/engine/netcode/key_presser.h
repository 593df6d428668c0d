// Presses and releases any game's keys at random, about as often as a person does.
#pragma once

#include "game/engine/core/input_layout.h"
#include "game/engine/core/match.h"
#include "game/engine/core/random.h"

namespace fracas {

class KeyPresser {
public:
    static constexpr int kChangesPerSecond = 7;

    KeyPresser(const InputLayout& layout, Seed seed) : m_random(seed)
    {
        for (const InputField& field : layout.fields) {
            if (field.bits == 1 && (field.mask() & layout.keyMask) != 0)
                m_keys.push_back(field.mask());
        }
    }

    // Call once a tick.
    InputBits next()
    {
        if (m_random.below(kTicksPerSecond) < kChangesPerSecond)
            m_input ^= m_keys[m_random.below(static_cast<int>(m_keys.size()))];
        return m_input;
    }

private:
    Random m_random;
    std::vector<InputBits> m_keys;
    InputBits m_input = 0;
};

} // namespace fracas
