#include "game/titles/cycles/rules/arena.h"

#include "game/engine/core/int_math.h"
#include "game/engine/core/key_values.h"
#include "game/engine/core/text.h"

#include <bit>
#include <span>

namespace fracas::cycles {
namespace {

// Each may cover the whole arena, so this bounds the time that a file can take.
constexpr int kMaxShapes = 256;
constexpr std::array<std::string_view, 6> kDirectionNames{"east", "west", "south", "north", "down", "up"};
// Both in the order of Ground.
constexpr std::array<std::string_view, 3> kGroundNames{"open", "wall", "obstacle"};
constexpr std::string_view kGroundLetters = ".#o";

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

// Whether a cell of a box belongs to the shape that just fits into that box.
bool covers(std::string_view shape, Vec3i low, Vec3i high, Vec3i cell)
{
    constexpr int one = 4096;
    if (shape == "box")
        return true;
    const Vec3i size = high - low + Vec3i{1, 1, 1};
    const Vec3i offset = (cell * 2 - low - high) * one;
    const std::int64_t outward = squared(offset.x / size.x) + squared(offset.y / size.y);
    const std::int64_t downward = squared(offset.z / size.z);
    if (shape == "ball")
        return outward + downward <= squared(one);
    // A ring lies flat, and its tube is as thick as the box is high.
    const int tube = one * size.z / std::min(size.x, size.y);
    return squared((isqrt(outward) - (one - tube)) * one / tube) + downward <= squared(one);
}

class ArenaReader {
public:
    Result<Arena> read(std::span<const KeyValue> entries)
    {
        m_rest = entries;
        Result<> outcome = readHeading();
        while (outcome && !m_rest.empty())
            outcome = readStatement(take());
        if (outcome)
            outcome = checkStarts();
        if (!outcome)
            return failure(outcome.error());
        m_arena.openCells = m_arena.size.x * m_arena.size.y * m_arena.size.z;
        for (const std::uint64_t row : m_arena.solid)
            m_arena.openCells -= std::popcount(row);
        return std::move(m_arena);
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
            return refuseNext("an arena begins with the line: format = " + version);
        if (const KeyValue& format = take(); !format.is(version))
            return format.mustBe(version + " for this version of Fracas");
        if (!comes("size"))
            return refuseNext("the format is followed by a line such as: size = 10 10 10");
        const KeyValue& size = take();
        const Words words = wordsOf(size);
        if (words.size() != 3)
            return size.mustBe("three numbers");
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
            return refuse("expected open, wall, obstacle, slice or start, not " + excerpt(entry.key));
        return readShape(entry, static_cast<Ground>(ground - kGroundNames.begin()));
    }

    void paint(Vec3i cell, Ground ground)
    {
        m_arena.set(m_arena.solid, cell, ground != Ground::Open);
        m_arena.set(m_arena.obstacles, cell, ground == Ground::Obstacle);
    }

    Result<> readShape(const KeyValue& entry, Ground ground)
    {
        if (++m_shapes > kMaxShapes)
            return refuse("an arena has at most " + std::to_string(kMaxShapes) + " shapes");
        if (entry.is("all")) {
            forEachCell({}, lastCell(), [&](Vec3i cell) { paint(cell, ground); });
            return {};
        }
        const Words words = wordsOf(entry);
        if (words.size() != 8 || words[4] != "to" ||
            (words[0] != "box" && words[0] != "ball" && words[0] != "ring"))
            return entry.mustBe("all, or a box, ball or ring with its corners, as in: box 0 0 0 to 3 3 3");
        const Result<Vec3i> from = readTriple(entry, std::span(words).subspan(1), 0, lastCell());
        const Result<Vec3i> to = readTriple(entry, std::span(words).subspan(5), 0, lastCell());
        if (!from || !to)
            return failure((from ? to : from).error());
        const Vec3i low{std::min(from->x, to->x), std::min(from->y, to->y), std::min(from->z, to->z)};
        const Vec3i high = *from + *to - low;
        forEachCell(low, high, [&](Vec3i cell) {
            if (covers(words[0], low, high, cell))
                paint(cell, ground);
        });
        return {};
    }

    Result<> readSlice(int z)
    {
        for (int y = 0; y < m_arena.size.y; ++y) {
            if (m_rest.empty() || m_rest.front().value)
                return refuse("the slice ends after " + std::to_string(y) + " of its " +
                              std::to_string(m_arena.size.y) + " rows");
            std::string row = take().key;
            std::erase_if(row, [](char letter) { return letter == ' ' || letter == '\t'; });
            if (row.find_first_not_of(kGroundLetters) != std::string::npos)
                return refuse("a row is made of . (open), # (wall) and o (obstacle), not " + excerpt(row));
            if (std::ssize(row) != m_arena.size.x)
                return refuse("the row has " + std::to_string(row.size()) + " cells, not " +
                              std::to_string(m_arena.size.x));
            for (int x = 0; x < m_arena.size.x; ++x)
                paint({x, y, z}, static_cast<Ground>(kGroundLetters.find(row[x])));
        }
        return {};
    }

    Result<> readStart(const KeyValue& entry)
    {
        if (std::ssize(m_arena.starts) == kMaxRiders)
            return refuse("an arena has at most " + std::to_string(kMaxRiders) + " starts");
        Words words = wordsOf(entry);
        if (words.size() == 4)
            words.emplace_back(words[3] == "up" || words[3] == "down" ? "north" : "up");
        if (words.size() != 5)
            return entry.mustBe("a cell and a heading, as in: 0 3 5 east");
        std::array<Vec3i, 2> directions;
        for (std::size_t i = 0; i < directions.size(); ++i) {
            const auto* name = std::ranges::find(kDirectionNames, words[3 + i]);
            if (name == kDirectionNames.end())
                return refuse("a direction is east, west, south, north, down or up, not " +
                              excerpt(words[3 + i]));
            directions[i] = kDirections[name - kDirectionNames.begin()];
        }
        const Facing facing{directions[0], directions[1]};
        if (!facing.valid())
            return refuse("a rider that heads " + words[3] + " cannot have " + words[4] + " overhead");
        return readTriple(entry, words, 0, lastCell()).map([&](Vec3i cell) {
            m_arena.starts.push_back({cell, facing});
            m_startLines.push_back(entry.line);
        });
    }

    // Last of all, since a shape may come after the start that it covers.
    Result<> checkStarts()
    {
        if (m_arena.starts.empty())
            return refuse("the arena has no start; add a line such as: start = 0 0 0 east");
        for (std::size_t i = 0; i < m_arena.starts.size(); ++i) {
            const Start& start = m_arena.starts[i];
            const Vec3i ahead = start.cell + start.facing.forward;
            m_line = m_startLines[i];
            if (m_arena.at(start.cell) != Ground::Open)
                return refuse("there is no room for this start: its cell is solid");
            if (m_arena.at(ahead) != Ground::Open)
                return refuse("there is no room for this start: the cell ahead of it is solid");
            for (std::size_t j = 0; j < i; ++j) {
                const Start& other = m_arena.starts[j];
                const std::array taken{other.cell, other.cell + other.facing.forward};
                if (std::ranges::count(taken, start.cell) + std::ranges::count(taken, ahead) > 0)
                    return refuse("there is no room for this start: it runs into that of line " +
                                  std::to_string(m_startLines[j]));
            }
        }
        return {};
    }

    std::span<const KeyValue> m_rest;
    int m_line = 1;
    int m_shapes = 0;
    Arena m_arena;
    std::vector<int> m_startLines;
};

} // namespace

Result<Arena> readArena(std::string_view text)
{
    return readKeyValues(text).and_then(
        [](const std::vector<KeyValue>& entries) { return ArenaReader().read(entries); });
}

} // namespace fracas::cycles
