#include "game/titles/cycles/rules/arena.h"

#include "game/engine/core/int_math.h"
#include "game/engine/core/key_values.h"
#include "game/engine/core/phrase.h"
#include "game/engine/core/text.h"
#include "game/titles/cycles/rules/arena_draft.h"

#include <bit>
#include <span>

namespace fracas::cycles {
namespace {

using Words = std::vector<std::string>;

Words wordsOf(const KeyValue& entry)
{
    constexpr std::size_t moreThanAnyLineHas = 10;
    const std::string text = normalised(entry.value.value_or(""));
    Words words;
    for (std::size_t end = 0; words.size() < moreThanAnyLineHas;) {
        const std::size_t begin = text.find_first_not_of(" \t,", end);
        if (begin == std::string::npos)
            break;
        end = text.find_first_of(" \t,", begin);
        words.push_back(text.substr(begin, end - begin));
    }
    return words;
}

Result<Vec3i> readTriple(const KeyValue& entry, std::span<const std::string> words, int least, Vec3i most)
{
    std::array values{most.x, most.y, most.z};
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Result<int> value =
            KeyValue{entry.key + "'s " + "xyz"[i], words[i], entry.line}.wholeNumber(least, values[i]);
        if (!value)
            return failure(value.error());
        values[i] = *value;
    }
    return Vec3i{values[0], values[1], values[2]};
}

// Of a round shape along each axis, once it has been stretched to a ball.
constexpr int kRadius = 4096;

// How far a column of cells is from the middle of a ball, or of a ring's tube.
std::int64_t squaredAcross(Form form, Vec3i size, Vec3i offset)
{
    const std::int64_t outward = squared(offset.x / size.x) + squared(offset.y / size.y);
    if (form == Form::Ball)
        return outward;
    // A ring lies flat, and its tube is as thick as the box is high.
    const int tube = kRadius * size.z / std::min(size.x, size.y);
    return squared((isqrt(outward) - (kRadius - tube)) * kRadius / tube);
}

class ArenaReader {
public:
    Result<ArenaDraft> read(std::span<const KeyValue> entries)
    {
        m_rest = entries;
        Result<> outcome = readHeading();
        while (outcome && !m_rest.empty())
            outcome = readStatement(take());
        if (!outcome)
            return failure(outcome.error());
        checkStarts();
        m_arena.openCells = m_arena.size.x * m_arena.size.y * m_arena.size.z;
        for (const std::uint64_t row : m_arena.solid)
            m_arena.openCells -= std::popcount(row);
        return std::move(m_draft);
    }

private:
    const KeyValue& take()
    {
        const KeyValue& entry = m_rest.front();
        m_rest = m_rest.subspan(1);
        m_line = entry.line;
        return entry;
    }
    bool comes(std::string_view key) const { return !m_rest.empty() && m_rest.front().key == key; }
    tl::unexpected<Error> refuse(std::string cause) const { return failure(std::move(cause), {}, m_line); }
    tl::unexpected<Error> refuseNext(std::string cause) const
    {
        return failure(std::move(cause), {}, m_rest.empty() ? m_line : m_rest.front().line);
    }
    Vec3i lastCell() const { return m_arena.size - Vec3i{1, 1, 1}; }

    Result<> readHeading()
    {
        const std::string version = std::to_string(kArenaFormat);
        if (!comes("format"))
            return refuseNext(Phrase::tr("an arena begins with the line: format = %1", version));
        if (const KeyValue& format = take(); !format.is(version))
            return format.mustBe(Phrase::tr("%1 for this version of Fracas", version));
        if (!comes("size"))
            return refuseNext(Phrase::tr("the format is followed by a line such as: size = 10 10 10"));
        const KeyValue& size = take();
        m_draft.sizeLine = size.line;
        const Words words = wordsOf(size);
        if (words.size() != 3)
            return size.mustBe(Phrase::tr("three numbers"));
        return readTriple(size, words, 1, {kMaxSide, kMaxSide, kMaxSide}).map([&](Vec3i cells) {
            m_arena.size = cells;
            m_arena.solid = m_arena.obstacles = CellRows(cells.y * cells.z);
        });
    }

    Result<> readStatement(const KeyValue& entry)
    {
        if (entry.key == "start")
            return readStart(entry);
        if (entry.key == "slice")
            return entry.wholeNumber(0, lastCell().z).and_then([&](int z) { return readSlice(z); });
        const auto* ground = std::ranges::find(kGroundNames, entry.key);
        if (ground == kGroundNames.end())
            return refuse(
                Phrase::tr("expected open, wall, obstacle, slice or start, not %1", excerpt(entry.key)));
        return readShape(entry, static_cast<Ground>(ground - kGroundNames.begin()));
    }

    Result<> readShape(const KeyValue& entry, Ground ground)
    {
        if (std::ssize(m_draft.shapes) == kMaxShapes)
            return refuse(Phrase::tr("an arena has at most %1 shapes", kMaxShapes));
        if (entry.is("all"))
            return addShape({ground, Form::All, {}, lastCell()});
        const Words words = wordsOf(entry);
        const auto form = static_cast<Form>(std::ranges::find(kFormNames, words.empty() ? "" : words[0]) -
                                            kFormNames.begin());
        if (words.size() != 8 || words[4] != "to" || form >= Form::All)
            return entry.mustBe(
                Phrase::tr("all, or a box, ball or ring with its corners, as in: box 0 0 0 to 3 3 3"));
        const Result<Vec3i> from = readTriple(entry, std::span(words).subspan(1), 0, lastCell());
        const Result<Vec3i> to = readTriple(entry, std::span(words).subspan(5), 0, lastCell());
        if (!from || !to)
            return failure((from ? to : from).error());
        return addShape(Shape::between(ground, form, *from, *to));
    }

    Result<> addShape(Shape shape)
    {
        shape.line = m_line;
        paint(m_arena, m_draft.shapes.emplace_back(shape));
        return {};
    }

    Result<> readSlice(int z)
    {
        Slice& slice = m_draft.slices.emplace_back(Slice{z, m_line});
        for (int y = 0; y < m_arena.size.y; ++y) {
            if (m_rest.empty() || m_rest.front().value)
                return refuse(Phrase::tr("the slice ends after %1 of its %2 rows", y, m_arena.size.y));
            std::string row = take().key;
            slice.rowLines.push_back(m_line);
            std::erase_if(row, [](char letter) { return letter == ' ' || letter == '\t'; });
            if (row.find_first_not_of(kGroundLetters) != std::string::npos)
                return refuse(
                    Phrase::tr("a row is made of . (open), # (wall) and o (obstacle), not %1", excerpt(row)));
            if (std::ssize(row) != m_arena.size.x)
                return refuse(Phrase::tr("the row has %1 cells, not %2", row.size(), m_arena.size.x));
            for (int x = 0; x < m_arena.size.x; ++x)
                paint(m_arena, {x, y, z}, static_cast<Ground>(kGroundLetters.find(row[x])));
        }
        return {};
    }

    Result<> readStart(const KeyValue& entry)
    {
        if (std::ssize(m_arena.starts) == kMaxRiders)
            return refuse(Phrase::tr("an arena has at most %1 starts", kMaxRiders));
        const Words words = wordsOf(entry);
        if (words.size() != 4 && words.size() != 5)
            return entry.mustBe(Phrase::tr("a cell and a heading, as in: 0 3 5 east"));
        std::array<Vec3i, 2> directions;
        for (std::size_t i = 0; 3 + i < words.size(); ++i) {
            const auto* name = std::ranges::find(kDirectionNames, words[3 + i]);
            if (name == kDirectionNames.end())
                return refuse(Phrase::tr("a direction is east, west, south, north, down or up, not %1",
                                         excerpt(words[3 + i])));
            directions[i] = kDirections[name - kDirectionNames.begin()];
        }
        const Facing facing =
            words.size() == 4 ? uprightFacing(directions[0]) : Facing{directions[0], directions[1]};
        if (!facing.valid())
            return refuse(Phrase::tr("a rider that heads %1 cannot have %2 overhead", words[3], words[4]));
        return readTriple(entry, words, 0, lastCell()).map([&](Vec3i cell) {
            m_arena.starts.push_back({cell, facing});
            m_draft.startLines.push_back(entry.line);
        });
    }

    // Last of all, since a shape may come after the start that it covers.
    void checkStarts()
    {
        if (m_arena.starts.empty())
            m_draft.startErrors.push_back(
                {Phrase::tr("the arena has no start; add a line such as: start = 0 0 0 east"), {}, m_line});
        for (std::size_t i = 0; i < m_arena.starts.size(); ++i) {
            if (const std::string cause = whyNoRoom(i); !cause.empty())
                m_draft.startErrors.push_back(
                    {Phrase::tr("there is no room for this start: %1", cause), {}, m_draft.startLines[i]});
        }
    }

    std::string whyNoRoom(std::size_t index) const
    {
        const Start& start = m_arena.starts[index];
        const Vec3i ahead = start.cell + start.facing.forward;
        if (m_arena.at(start.cell) != Ground::Open)
            return Phrase::tr("its cell is solid");
        if (m_arena.at(ahead) != Ground::Open)
            return Phrase::tr("the cell ahead of it is solid");
        for (std::size_t i = 0; i < index; ++i) {
            const Start& other = m_arena.starts[i];
            const std::array taken{other.cell, other.cell + other.facing.forward};
            if (std::ranges::count(taken, start.cell) + std::ranges::count(taken, ahead) > 0)
                return Phrase::tr("it runs into that of line %1", m_draft.startLines[i]);
        }
        return {};
    }

    std::span<const KeyValue> m_rest;
    int m_line = 1;
    ArenaDraft m_draft;
    Arena& m_arena = m_draft.arena;
};

} // namespace

Shape Shape::between(Ground ground, Form form, Vec3i corner, Vec3i opposite)
{
    const Vec3i low{std::min(corner.x, opposite.x), std::min(corner.y, opposite.y),
                    std::min(corner.z, opposite.z)};
    return {ground, form, low, corner + opposite - low};
}

void paint(Arena& arena, Vec3i cell, Ground ground)
{
    arena.set(arena.solid, cell, ground != Ground::Open);
    arena.set(arena.obstacles, cell, ground == Ground::Obstacle);
}

// Row by row, since a level from a host may have hundreds of shapes that fill the largest arena.
void paint(Arena& arena, const Shape& shape)
{
    const Vec3i size = shape.high - shape.low + Vec3i{1, 1, 1};
    const auto offsetOf = [&](Vec3i cell) { return (cell * 2 - shape.low - shape.high) * kRadius; };
    const bool round = shape.form == Form::Ball || shape.form == Form::Ring;
    for (int y = shape.low.y; y <= shape.high.y; ++y) {
        std::array<std::int64_t, kMaxSide> across{};
        for (int x = shape.low.x; round && x <= shape.high.x; ++x)
            across[x] = squaredAcross(shape.form, size, offsetOf({x, y, 0}));
        for (int z = shape.low.z; z <= shape.high.z; ++z) {
            const std::int64_t room = squared(kRadius) - squared(offsetOf({0, 0, z}).z / size.z);
            std::uint64_t covered = 0;
            for (int x = shape.low.x; x <= shape.high.x; ++x)
                covered |= std::uint64_t{across[x] <= room} << x;
            const int row = arena.rowOf({0, y, z});
            arena.solid[row] = (arena.solid[row] & ~covered) | (shape.ground != Ground::Open ? covered : 0);
            arena.obstacles[row] =
                (arena.obstacles[row] & ~covered) | (shape.ground == Ground::Obstacle ? covered : 0);
        }
    }
}

Facing uprightFacing(Vec3i forward)
{
    return {forward, forward.z == 0 ? Vec3i{0, 0, -1} : Vec3i{0, -1, 0}};
}

Result<ArenaDraft> readArenaDraft(std::string_view text)
{
    return readKeyValues(text).and_then(
        [](const std::vector<KeyValue>& entries) { return ArenaReader().read(entries); });
}

Result<Arena> readArena(std::string_view text)
{
    return readArenaDraft(text).and_then([](ArenaDraft&& draft) -> Result<Arena> {
        if (!draft.startErrors.empty())
            return failure(draft.startErrors.front());
        return std::move(draft.arena);
    });
}

} // namespace fracas::cycles
