#include "tests/fuzz/mutator.h"

#include <algorithm>
#include <array>

namespace fracas::fuzz {
namespace {

constexpr std::size_t kMaxEdits = 24;
constexpr std::size_t kMaxParts = 96;
constexpr std::array kEdges{"0",
                            "0",
                            "-1",
                            "9223372036854775807",
                            "9223372036854775807",
                            "-9223372036854775807",
                            "0.5",
                            "1e-30",
                            "0.001",
                            "999999",
                            "-999999",
                            "3e38",
                            "nan",
                            "",
                            "../x",
                            "\xff\xfe"};

} // namespace

Mutator::Mutator(Target& target, ByteMutator mutateBytes)
    : m_target(target), m_mutateBytes(std::move(mutateBytes)), m_seeds(target.seeds())
{
}

void Mutator::mutate(Case& input, Seed seed)
{
    m_random = Random(seed);
    const auto origin = std::ranges::find(m_seeds, input.heading, &Case::heading);
    if (origin == m_seeds.end()) {
        input = *anyOf(m_seeds);
        return;
    }
    const Vocabulary& vocabulary = vocabularyOf(*origin);
    const Case& donor = *anyOf(m_seeds);
    if (!vocabulary.empty() && (input.parts.empty() || m_random.percent(50)))
        changeEdits(input.edits, vocabulary);
    else if (!input.parts.empty())
        changeParts(input.parts, donor.parts.empty() ? Bytes{0} : *anyOf(donor.parts));
}

const Vocabulary& Mutator::vocabularyOf(const Case& seed)
{
    const auto [entry, isNew] = m_vocabularies.try_emplace(seed.heading);
    if (Case surveyed; isNew) {
        surveyed = seed;
        surveyed.survey = &entry->second;
        m_target.run(surveyed);
    }
    return entry->second;
}

void Mutator::changeEdits(std::vector<Edit>& edits, const Vocabulary& vocabulary)
{
    if (!edits.empty() && m_random.percent(30)) {
        const auto edit = anyOf(edits);
        if (m_random.percent(50))
            edit->value = anyNumber();
        else
            edits.erase(edit);
        return;
    }
    // Fields that stand side by side, such as x and y, often matter only together.
    const int first = m_random.percent(50) ? 0 : m_random.below(1 << m_random.below(9));
    const int count = m_random.percent(50) ? 1 : 1 << m_random.below(16);
    auto field = anyOf(vocabulary);
    do {
        edits.push_back({field->first, first, count, anyValue(field->second)});
    } while (++field != vocabulary.end() && m_random.percent(35));
    while (edits.size() > kMaxEdits)
        edits.erase(anyOf(edits));
}

void Mutator::changeParts(std::vector<Bytes>& parts, const Bytes& donor)
{
    Bytes& part = m_random.percent(30) ? parts.front() : *anyOf(parts);
    const int choice = m_random.below(20);
    if (choice == 0 && parts.size() < kMaxParts)
        parts.insert(anyOf(parts), m_random.percent(50) ? donor : Bytes(part));
    else if (choice == 1 && parts.size() > 1)
        parts.erase(anyOf(parts));
    else if (choice == 2)
        part.swap(*anyOf(parts));
    else if (choice < 13 && part.size() > 40 && std::ranges::count(part, 0) == 0)
        part = bytesOf(changeText(std::string(textIn(part)), textIn(donor)));
    else
        m_mutateBytes(part);
}

std::string Mutator::changeText(std::string text, std::string_view donor)
{
    const std::string_view lines = anyLines(text);
    const auto place = static_cast<std::size_t>(lines.data() - text.data());
    const std::size_t number = text.find_first_of("0123456789", place + m_random.below(lines.size() + 1));
    const int choice = m_random.below(8);
    if (choice == 0)
        return text.erase(place, lines.size());
    if (choice == 1 || number == std::string::npos)
        return text.insert(place, anyLines(donor));
    if (choice > 2)
        return text.replace(number, text.find_first_not_of("0123456789.", number) - number, anyNumber());
    const std::string copy(lines);
    for (int copies = 1 << m_random.below(7); copies > 0; --copies)
        text.insert(place, copy);
    return text;
}

std::string Mutator::anyValue(const std::set<std::string>& samples)
{
    if (m_random.percent(70))
        return anyNumber();
    const std::string& sample = *anyOf(samples);
    const bool isNumber = sample.size() < 10 && sample.find_first_not_of("0123456789") == std::string::npos;
    return isNumber && !sample.empty() ? std::to_string(std::stoi(sample) + m_random.between(-2, 2)) : sample;
}

std::string Mutator::anyNumber()
{
    const std::int64_t power = std::int64_t{1} << m_random.below(34);
    switch (m_random.below(6)) {
    case 0:
    case 1:
        return *anyOf(kEdges);
    case 2:
        return std::to_string(m_random.between(-2, 12));
    case 3:
        return std::to_string(power + m_random.between(-2, 1));
    case 4:
        return std::to_string(m_random.next() % power * (m_random.percent(25) ? -1 : 1));
    default:
        return "1" + std::string(m_random.below(7), '0');
    }
}

std::string_view Mutator::anyLines(std::string_view text)
{
    text.remove_prefix(text.rfind('\n', m_random.below(text.size() + 1)) + 1);
    std::size_t end = 0;
    do {
        end = std::min(text.find('\n', end), text.size() - 1) + 1;
    } while (m_random.percent(50));
    return text.substr(0, end);
}

} // namespace fracas::fuzz
