#include "game/engine/core/field_codec.h"

#include "game/engine/core/phrase.h"

namespace fracas {
namespace codec {

std::int64_t Loader::number(std::int64_t, Range range)
{
    const std::uint64_t span = distance(range.min, range.max);
    const std::uint64_t offset = m_in.read(bitsFor(span));
    if (offset > span) {
        fail("is out of range");
        return range.min;
    }
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(range.min) + offset);
}

void Loader::fail(const char* cause)
{
    if (!failed())
        m_cause = std::string(m_field) + " " + cause;
}

Result<> Loader::outcome() const
{
    if (!m_cause.empty())
        return failure(m_cause);
    if (m_in.failed())
        return failure(Phrase::tr("the data is cut short"));
    if (!m_in.finished())
        return failure(Phrase::tr("the data is too long"));
    return {};
}

void Lister::enter(const char* name)
{
    m_lengths.push_back(m_path.size());
    if (!m_path.empty())
        m_path += '.';
    m_path += name;
}

void Lister::enter(std::size_t index)
{
    m_lengths.push_back(m_path.size());
    m_path += '[' + std::to_string(index) + ']';
}

void Lister::leave()
{
    m_path.resize(m_lengths.back());
    m_lengths.pop_back();
}

std::int64_t Lister::number(std::int64_t value, Range range)
{
    values.push_back({m_path, value, value >= range.min && value <= range.max});
    return value;
}

void Lister::bytes(ByteView block)
{
    for (std::size_t i = 0; i < block.size(); ++i) {
        enter(i);
        number(block[i], {0, 255});
        leave();
    }
}

} // namespace codec

std::string firstDifference(std::span<const FieldValue> ours, std::span<const FieldValue> theirs)
{
    // A list's length precedes its elements, so the paths agree up to the first difference.
    const auto [a, b] = std::mismatch(ours.begin(), ours.end(), theirs.begin(), theirs.end(),
                                      [](const auto& x, const auto& y) { return x.value == y.value; });
    if (a == ours.end() || b == theirs.end())
        return {};
    return a->path + " is " + std::to_string(a->value) + ", not " + std::to_string(b->value);
}

} // namespace fracas
