#include "game/engine/replay/state_stream.h"

#include <cmath>
#include <utility>

namespace fracas::replay {
namespace {

using Word = std::uint64_t;

// Small numbers of either sign become small ones.
Word fold(Word value)
{
    return value << 1 ^ (0 - (value >> 63));
}

Word unfold(Word value)
{
    return value >> 1 ^ (0 - (value & 1));
}

// Seven bits to a byte, the lowest first.
void put(Bytes& stream, Word value)
{
    for (; value >= 0x80; value >>= 7)
        stream.push_back(static_cast<std::uint8_t>(value | 0x80));
    stream.push_back(static_cast<std::uint8_t>(value));
}

void putStream(Bytes& bytes, const Bytes& stream)
{
    put(bytes, stream.size());
    bytes.insert(bytes.end(), stream.begin(), stream.end());
}

Word minus(std::int64_t a, std::int64_t b)
{
    return static_cast<Word>(a) - static_cast<Word>(b);
}

std::int64_t plus(std::int64_t value, Word difference)
{
    return static_cast<std::int64_t>(static_cast<Word>(value) + difference);
}

// A float that creeps by a step or two has no timing worth storing.
bool hasTiming(const Column& column, Word slope)
{
    return fold(slope) > (column.stepsPerUnit == 0 ? 0U : 8U);
}

std::int64_t valueBetween(std::int64_t from, std::int64_t to, int jump, int tick, int ticks)
{
    if (jump != 0)
        return tick < jump ? from : to;
    const auto way = static_cast<double>(static_cast<std::int64_t>(minus(to, from)));
    return plus(from, static_cast<Word>(std::llround(way * tick / ticks)));
}

// The timing that comes closest to a cell's true course. What changed only once has jumped, however little.
std::uint8_t timingOf(std::span<const std::int64_t> course)
{
    const int ticks = static_cast<int>(course.size()) - 1;
    int changes = 0;
    for (int tick = 1; tick <= ticks; ++tick)
        changes += course[tick] != course[tick - 1] ? 1 : 0;
    int best = ticks;
    double leastError = INFINITY;
    for (int jump = changes > 1 ? 0 : 1; jump <= ticks; ++jump) {
        double error = 0;
        for (int tick = 1; tick < ticks; ++tick)
            error += static_cast<double>(
                fold(minus(valueBetween(course[0], course[ticks], jump, tick, ticks), course[tick])));
        if (error < leastError) {
            leastError = error;
            best = jump;
        }
    }
    return static_cast<std::uint8_t>(best);
}

// Elements mostly keep their order, so the search begins after the last one found.
int findIdentity(const TableShape& shape, const Table& before, int parentRow, int from,
                 const std::int64_t* row)
{
    const std::size_t width = shape.columns.size();
    const int length = before.lengthOf(parentRow);
    for (int tried = 0; tried < length; ++tried) {
        const int place = (from + tried) % length;
        const std::int64_t* old = &before.cells[(before.firstOf(parentRow) + place) * width];
        std::size_t column = 0;
        while (column < width && (old[column] == row[column] || !shape.columns[column].identity))
            ++column;
        if (column == width)
            return place;
    }
    return kNoRow;
}

// For each row of each table of `after`, the row of `before` that it continues.
std::vector<std::vector<int>> matchRows(const Layout& layout, const Tables& before, const Tables& after)
{
    std::vector<std::vector<int>> origins(layout.size());
    origins[0] = {before[0].rows() > 0 ? 0 : kNoRow};
    for (std::size_t table = 1; table < layout.size(); ++table) {
        const TableShape& shape = layout[table];
        const bool keyed = shape.hasIdentity();
        const Table& rows = after[table];
        for (int parent = 0; const int oldParent : origins[shape.parent]) {
            int next = 0;
            for (int row = rows.starts[parent]; row < rows.starts[parent + 1]; ++row) {
                int place = next < before[table].lengthOf(oldParent) ? next : kNoRow;
                if (keyed)
                    place = findIdentity(shape, before[table], oldParent, next,
                                         &rows.cells[row * shape.columns.size()]);
                origins[table].push_back(place == kNoRow ? kNoRow : before[table].firstOf(oldParent) + place);
                next = place == kNoRow ? next : place + 1;
            }
            ++parent;
        }
    }
    return origins;
}

// A row that continues none is told from the row above it.
std::int64_t cellAbove(const Table& table, std::size_t cell, std::size_t width)
{
    return cell < width ? 0 : table.cells[cell - width];
}

} // namespace

StateEncoder::StateEncoder(const Layout& layout, const Tables& first)
    : m_layout(layout), m_state(layout.size()), m_motions(layout.size())
{
    for (const TableShape& shape : layout)
        m_streams.push_back({{}, std::vector<ColumnStreams>(shape.columns.size())});
    add({&first, 1});
}

void StateEncoder::add(std::span<const Tables> ticks)
{
    std::vector<Origins> origins{matchRows(m_layout, m_state, ticks.back())};
    for (const Tables& between : ticks.first(ticks.size() - 1))
        origins.push_back(matchRows(m_layout, between, ticks.back()));
    for (int table = 0; table < std::ssize(m_layout); ++table) {
        if (m_layout[table].hasIdentity())
            addOrigins(table, ticks.back()[table], origins[0]);
        addCells(table, ticks, origins);
    }
    m_state = ticks.back();
}

// 0 is the row after the last one named, 1 is none, and the other even numbers are distances from the former.
void StateEncoder::addOrigins(int table, const Table& rows, const Origins& origins)
{
    for (int row = 0, expected = 0; row < rows.rows(); ++row) {
        const int origin = origins[table][row];
        put(m_streams[table].origins, origin == kNoRow ? 1 : 2 * fold(minus(origin, expected)));
        expected = origin == kNoRow ? expected : origin + 1;
    }
}

void StateEncoder::addCells(int table, std::span<const Tables> ticks, std::span<const Origins> origins)
{
    const std::vector<Column>& columns = m_layout[table].columns;
    const std::size_t width = columns.size();
    const Table& rows = ticks.back()[table];
    const Motion& before = m_motions[table];
    m_scratch.slopes.assign(rows.cells.size(), 0);
    m_scratch.bends.assign(rows.cells.size(), 0);
    for (std::size_t row = 0, cell = 0; const int origin : origins[0][table]) {
        for (std::size_t column = 0; column < width; ++column, ++cell) {
            ColumnStreams& streams = m_streams[table].columns[column];
            if (origin == kNoRow) {
                put(streams.fresh, fold(minus(rows.cells[cell], cellAbove(rows, cell, width))));
                continue;
            }
            const std::size_t old = origin * width + column;
            const Word slope = m_scratch.slopes[cell] = minus(rows.cells[cell], m_state[table].cells[old]);
            const Word bend = m_scratch.bends[cell] = slope - before.slopes[old];
            for (std::size_t order = 0; const Word residual : {slope, bend, bend - before.bends[old]}) {
                put(streams.orders[order].bytes, fold(residual));
                streams.orders[order++].cost += residual == 0 ? 0 : 2 + bitsFor(fold(residual));
            }
            if (!hasTiming(columns[column], slope))
                continue;
            std::array<std::int64_t, kTicksPerState + 1> course{m_state[table].cells[old]};
            for (std::size_t tick = 1; tick < ticks.size(); ++tick) {
                const int then = origins[tick][table][row];
                course[tick] =
                    then == kNoRow ? course[0] : ticks[tick - 1][table].cells[then * width + column];
            }
            course[ticks.size()] = rows.cells[cell];
            streams.jumps.push_back(timingOf(std::span(course).first(ticks.size() + 1)));
        }
        ++row;
    }
    std::swap(m_scratch, m_motions[table]);
}

Bytes StateEncoder::bytes() const
{
    Bytes bytes;
    for (const TableStreams& table : m_streams) {
        putStream(bytes, table.origins);
        for (const ColumnStreams& column : table.columns) {
            const auto best = std::ranges::min_element(column.orders, {}, &Residuals::cost);
            put(bytes, best - column.orders.begin());
            putStream(bytes, best->bytes);
            putStream(bytes, column.fresh);
            putStream(bytes, column.jumps);
        }
    }
    return bytes;
}

StateDecoder::StateDecoder(const Layout& layout, ByteView bytes)
    : m_layout(layout), m_before(layout.size()), m_state(layout.size()), m_motionsBefore(layout.size()),
      m_motions(layout.size())
{
    for (const TableShape& shape : layout) {
        TableStreams& table = m_streams.emplace_back(TableStreams{takeStream(bytes)});
        for (std::size_t column = 0; column < shape.columns.size(); ++column)
            table.columns.push_back({take(bytes), takeStream(bytes), takeStream(bytes), takeStream(bytes)});
    }
}

[[gnu::always_inline]] inline std::uint64_t StateDecoder::take(ByteView& stream)
{
    Word value = 0;
    for (int shift = 0; shift < 64 && !stream.empty(); shift += 7) {
        const std::uint8_t byte = stream[0];
        stream = stream.subspan(1);
        value |= Word{byte & 0x7fU} << shift;
        if (byte < 0x80)
            return value;
    }
    m_failed = true;
    return 0;
}

ByteView StateDecoder::takeStream(ByteView& bytes)
{
    const Word size = take(bytes);
    m_failed |= size > bytes.size();
    const ByteView stream = bytes.first(m_failed ? 0 : size);
    bytes = bytes.subspan(stream.size());
    return stream;
}

bool StateDecoder::next()
{
    m_before.swap(m_state);
    m_motionsBefore.swap(m_motions);
    std::size_t cellsLeft = kMaxCells;
    for (int table = 0; table < std::ssize(m_layout) && !m_failed; ++table) {
        readRows(table, cellsLeft);
        if (!m_failed)
            readCells(table);
    }
    return !m_failed;
}

void StateDecoder::readRows(int table, std::size_t& cellsLeft)
{
    const TableShape& shape = m_layout[table];
    const Table& before = m_before[table];
    Table& rows = m_state[table];
    std::vector<int>& origins = m_motions[table].origins;
    rows.clear();
    origins.clear();
    if (table == 0) {
        rows.addList(1);
        return origins.push_back(before.rows() > 0 ? 0 : kNoRow);
    }
    const bool keyed = shape.hasIdentity();
    const std::size_t parentWidth = m_layout[shape.parent].columns.size();
    Word expected = 0;
    for (std::size_t parent = 0; const int oldParent : m_motions[shape.parent].origins) {
        const auto length =
            static_cast<Word>(m_state[shape.parent].cells[parent++ * parentWidth + shape.lengthColumn]);
        m_failed |= length >= cellsLeft / (shape.columns.size() + 1);
        if (m_failed)
            return;
        cellsLeft -= 1 + length * (shape.columns.size() + 1);
        rows.addList(static_cast<int>(length));
        for (int place = 0; place < static_cast<int>(length); ++place) {
            if (!keyed) {
                origins.push_back(place < before.lengthOf(oldParent) ? before.firstOf(oldParent) + place
                                                                     : kNoRow);
            } else if (const Word code = take(m_streams[table].origins); code == 1) {
                origins.push_back(kNoRow);
            } else {
                expected += unfold(code / 2);
                m_failed |= expected >= static_cast<Word>(before.rows());
                origins.push_back(static_cast<int>(expected++));
            }
        }
    }
}

void StateDecoder::readCells(int table)
{
    const std::vector<Column>& columns = m_layout[table].columns;
    const std::size_t width = columns.size();
    Table& rows = m_state[table];
    Motion& motion = m_motions[table];
    const Motion& before = m_motionsBefore[table];
    rows.cells.resize(rows.rows() * width);
    motion.slopes.assign(rows.cells.size(), 0);
    motion.bends.assign(rows.cells.size(), 0);
    motion.jumps.assign(rows.cells.size(), 0);
    for (std::size_t cell = 0; const int origin : motion.origins) {
        for (std::size_t column = 0; column < width; ++column, ++cell) {
            ColumnStreams& streams = m_streams[table].columns[column];
            if (origin == kNoRow) {
                rows.cells[cell] = plus(cellAbove(rows, cell, width), unfold(take(streams.fresh)));
                continue;
            }
            const std::size_t old = origin * width + column;
            const Word slope = unfold(take(streams.residuals)) +
                               (streams.order > 0 ? before.slopes[old] : 0) +
                               (streams.order > 1 ? before.bends[old] : 0);
            motion.slopes[cell] = slope;
            motion.bends[cell] = slope - before.slopes[old];
            rows.cells[cell] = plus(m_before[table].cells[old], slope);
            if (hasTiming(columns[column], slope))
                motion.jumps[cell] = static_cast<std::uint8_t>(take(streams.jumps));
        }
    }
}

void StateDecoder::between(int tick, int ticks, Tables& tables) const
{
    using RowPair = std::pair<int, int>; // in the state before and in this one; either may be kNoRow
    std::vector<std::vector<RowPair>> pairs(m_layout.size());
    std::size_t cells = 0;
    tables.resize(m_layout.size());
    for (std::size_t table = 0; table < m_layout.size(); ++table) {
        const TableShape& shape = m_layout[table];
        const std::size_t width = shape.columns.size();
        const Table& before = m_before[table];
        const Table& after = m_state[table];
        Table& rows = tables[table];
        rows.clear();
        const auto addRow = [&](int from, int to) {
            // Only a forged stream, whose rows share their origins, can come to more than the two states.
            if (cells += width + 1; cells > 2 * kMaxCells)
                return;
            pairs[table].emplace_back(from, to);
            for (std::size_t column = 0; column < width; ++column) {
                const std::size_t old = from * width + column;
                const std::size_t cell = to * width + column;
                rows.cells.push_back(from == kNoRow ? after.cells[cell]
                                     : to == kNoRow
                                         ? before.cells[old]
                                         : valueBetween(before.cells[old], after.cells[cell],
                                                        m_motions[table].jumps[cell], tick, ticks));
            }
        };
        if (table == 0) {
            addRow(0, 0);
            rows.addList(1);
            continue;
        }
        const std::size_t parentWidth = m_layout[shape.parent].columns.size();
        for (std::size_t parent = 0; const auto& [from, to] : pairs[shape.parent]) {
            const std::int64_t length =
                tables[shape.parent].cells[parent++ * parentWidth + shape.lengthColumn];
            if (shape.hasIdentity() && from != kNoRow && to != kNoRow) {
                for (int row = after.starts[to]; row < after.starts[to + 1]; ++row) {
                    if (const int origin = m_motions[table].origins[row]; origin != kNoRow)
                        addRow(origin, row);
                }
            } else {
                for (int place = 0; place < length && cells <= 2 * kMaxCells; ++place)
                    addRow(place < before.lengthOf(from) ? before.firstOf(from) + place : kNoRow,
                           place < after.lengthOf(to) ? after.firstOf(to) + place : kNoRow);
            }
            rows.starts.push_back(static_cast<int>(pairs[table].size()));
        }
    }
}

} // namespace fracas::replay
