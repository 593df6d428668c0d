// Changes a case in the ways that it is made of: edits of fields, parts, lines, numbers and bytes.
#pragma once

#include "game/engine/core/random.h"
#include "tests/fuzz/target.h"

#include <functional>

namespace fracas::fuzz {

class Mutator {
public:
    using ByteMutator = std::function<void(Bytes&)>;

    Mutator(Target& target, ByteMutator mutateBytes);

    const std::vector<Case>& seeds() const { return m_seeds; }
    void mutate(Case& input, Seed seed);

private:
    const Vocabulary& vocabularyOf(const Case& seed);
    void changeEdits(std::vector<Edit>& edits, const Vocabulary& vocabulary);
    void changeParts(std::vector<Bytes>& parts, const Bytes& donor);
    std::string changeText(std::string text, std::string_view donor);
    std::string anyValue(const std::set<std::string>& samples);
    std::string anyNumber();
    std::string_view anyLines(std::string_view text);
    auto anyOf(auto& range)
    {
        return std::next(range.begin(), m_random.below(static_cast<int>(range.size())));
    }

    Target& m_target;
    ByteMutator m_mutateBytes;
    std::vector<Case> m_seeds;
    std::map<std::string, Vocabulary> m_vocabularies; // by heading
    Random m_random;
};

} // namespace fracas::fuzz
