// A run of states, one for every third tick, as bytes that compress well.
//
// The first state is whole. In the others a row continues a row of the state before: the one with the same
// identity, or else the one in the same place. Each column has streams of its own, and its cells are stored
// as their first, second or third difference, whichever is smallest over the run, so that what stands still,
// moves evenly or speeds up evenly is a run of zeros. A cell that changed also says how it passed the two
// ticks in between: it glided, or it jumped at one of them. That is what lets a reader fill in those ticks,
// for any game, without blending a respawn or a seat number.
#pragma once

#include "game/engine/replay/state_table.h"

namespace fracas::replay {

constexpr int kTicksPerState = 3;

// How a table's rows came from those of the state before. Differences wrap round.
struct Motion {
    std::vector<int> origins;          // by row
    std::vector<std::uint64_t> slopes; // by cell, as are the others
    std::vector<std::uint64_t> bends;
    Bytes jumps; // the tick, from 1, at which the cell took its value; 0 if it glided
};

class StateEncoder {
public:
    StateEncoder(const Layout& layout, const Tables& first);

    // The states of the next ticks, at most kTicksPerState. The last one is stored.
    void add(std::span<const Tables> ticks);
    Bytes bytes() const;

private:
    struct Residuals {
        Bytes bytes;
        std::size_t cost = 0;
    };
    struct ColumnStreams {
        std::array<Residuals, 3> orders;
        Bytes fresh; // the cells of rows that continue none
        Bytes jumps;
    };
    struct TableStreams {
        Bytes origins;
        std::vector<ColumnStreams> columns;
    };
    using Origins = std::vector<std::vector<int>>;

    void addOrigins(int table, const Table& rows, const Origins& origins);
    void addCells(int table, std::span<const Tables> ticks, std::span<const Origins> origins);

    const Layout& m_layout;
    Tables m_state;
    std::vector<Motion> m_motions;
    Motion m_scratch;
    std::vector<TableStreams> m_streams;
};

class StateDecoder {
public:
    // The layout is sound. Both outlive the decoder.
    StateDecoder(const Layout& layout, ByteView bytes);

    // Reads the next state. False if the bytes are damaged or used up; nothing else may be called then.
    bool next();
    const Tables& state() const { return m_state; }
    // The state so many ticks after the one before, of the `ticks` that lie between the two. A list with
    // identities has only the elements that are in both.
    void between(int tick, int ticks, Tables& tables) const;

private:
    struct ColumnStreams {
        std::uint64_t order = 0;
        ByteView residuals;
        ByteView fresh;
        ByteView jumps;
    };
    struct TableStreams {
        ByteView origins;
        std::vector<ColumnStreams> columns;
    };

    std::uint64_t take(ByteView& stream);
    ByteView takeStream(ByteView& bytes);
    void readRows(int table, std::size_t& cellsLeft);
    void readCells(int table);

    const Layout& m_layout;
    std::vector<TableStreams> m_streams;
    Tables m_before;
    Tables m_state;
    std::vector<Motion> m_motionsBefore;
    std::vector<Motion> m_motions;
    bool m_failed = false;
};

} // namespace fracas::replay
