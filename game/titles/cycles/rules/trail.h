// The way from a rider's tail to its head. It can grow to 200,000 steps in a state that is copied every tick
// and recorded 20 times a second, so the steps are packed.
#pragma once

#include "game/engine/core/bits.h"
#include "game/titles/cycles/rules/arena.h"

namespace fracas::cycles {

// Steps are indices of kDirections.
class Trail {
public:
    int size() const
    {
        const int words = static_cast<int>(m_words.size());
        if (words < 2)
            return words == 0 ? 0 : stepsIn(m_words[0]);
        return stepsIn(m_words.front()) + (words - 2) * kStepsInWord + stepsIn(m_words.back());
    }

    void addLast(std::uint64_t step)
    {
        if (m_words.empty() || stepsIn(m_words.back()) == kStepsInWord)
            m_words.push_back(0);
        m_words.back() |= (step + 1) << (kStepBits * stepsIn(m_words.back()));
    }

    std::uint64_t takeFirst()
    {
        const std::uint64_t step = lowestStep(m_words.front());
        m_words.front() >>= kStepBits;
        if (m_words.front() == 0)
            m_words.erase(m_words.begin());
        return step;
    }

    void forEachStep(const auto& visit) const
    {
        for (std::uint64_t word : m_words) {
            for (; word != 0; word >>= kStepBits)
                visit(lowestStep(word));
        }
    }

    // Nothing else may be asked of one that was received until this holds.
    bool valid() const
    {
        bool known = true;
        int steps = 0;
        forEachStep([&](std::uint64_t step) {
            known &= step < kDirections.size();
            ++steps;
        });
        const auto fits = [](std::uint64_t word) { return word != 0 && stepsIn(word) <= kStepsInWord; };
        return known && std::ranges::all_of(m_words, fits) && steps == size();
    }

    static void fields(auto& self, auto& visit)
    {
        visit("words", self.m_words, AtMost{kMaxCells / kStepsInWord + 2});
    }

private:
    static constexpr int kStepBits = 3;
    static constexpr int kStepsInWord = 20;

    static int stepsIn(std::uint64_t word) { return (bitsFor(word) + kStepBits - 1) / kStepBits; }
    static std::uint64_t lowestStep(std::uint64_t word) { return lowBits(word, kStepBits) - 1; }

    // Each holds its steps plus one, the earliest lowest. All but the first and the last are full.
    std::vector<std::uint64_t> m_words;
};

} // namespace fracas::cycles
