// Any game's state as tables of whole numbers under its fields' names, which outlive the rules that made
// them. The state itself is the one row of table 0. Each list has a table with a row for each element, and
// its length is a column of the table that holds it.
#pragma once

#include "game/engine/core/rules.h"

namespace fracas::replay {

constexpr std::size_t kMaxTables = 256;
constexpr std::size_t kMaxColumns = 4096;
// Of one state, in all its tables. A row counts as a cell too.
constexpr std::size_t kMaxCells = std::size_t{1} << 21;

struct Column {
    std::string name;     // within the row, such as "battle.flags[0].x"
    int stepsPerUnit = 0; // of a float; 0 for a whole number
    bool identity = false;

    bool operator==(const Column&) const = default;
    static void fields(auto& self, auto& visit)
    {
        visit("name", self.name, AtMost{255});
        visit("stepsPerUnit", self.stepsPerUnit, Range{0, INT32_MAX});
        visit("identity", self.identity);
    }
};

struct TableShape {
    int parent = 0;       // an earlier table
    int lengthColumn = 0; // of the parent
    std::vector<Column> columns;

    bool hasIdentity() const { return std::ranges::any_of(columns, &Column::identity); }

    bool operator==(const TableShape&) const = default;
    static void fields(auto& self, auto& visit)
    {
        visit("parent", self.parent, Range{0, kMaxTables - 1});
        visit("lengthColumn", self.lengthColumn, Range{0, kMaxColumns - 1});
        visit("columns", self.columns, AtMost{kMaxColumns});
    }
};

using Layout = std::vector<TableShape>;

struct Table {
    std::vector<std::int64_t> cells; // row by row
    // The list in row N of the parent has the rows from starts[N] up to starts[N + 1].
    std::vector<int> starts{0};

    int rows() const { return starts.back(); }
    // Both give an empty list for kNoRow.
    int firstOf(int parentRow) const { return parentRow < 0 ? 0 : starts[parentRow]; }
    int lengthOf(int parentRow) const
    {
        return parentRow < 0 ? 0 : starts[parentRow + 1] - starts[parentRow];
    }
    void addList(int length) { starts.push_back(rows() + length); }
    void clear()
    {
        cells.clear();
        starts.resize(1);
    }

    bool operator==(const Table&) const = default;
};

using Tables = std::vector<Table>;

constexpr int kNoRow = -1;

Layout layoutOf(const World& world);
// Whether a layout that was read is one at all.
bool isSound(const Layout& layout);
// The full name of the first field that differs, such as "battle.players.x"; empty when none does.
std::string firstDifference(const Layout& layout, const Tables& ours, const Tables& theirs);

// Leaves the world as it is. The layout is the world's own.
void capture(World& world, const Layout& layout, Tables& tables);

// Puts stored tables into a state of today's rules, field by field of the same name. Stored fields that no
// longer exist are skipped, new ones keep their values, and numbers are clamped to today's ranges.
class Restorer {
public:
    Restorer(const Layout& stored, const World& world);

    // The world may not fit afterwards.
    void restore(const Tables& tables, World& world) const;

private:
    class Tour;
    struct Source {
        int column = -1; // of the stored table, if it has the field
        int stepsPerUnit = 0;
        int list = 0; // our table of the list whose length this is
    };
    struct TableSource {
        int table = -1;
        std::size_t width = 0;
        std::vector<Source> columns; // by our column
    };

    std::vector<TableSource> m_sources; // by our table
};

} // namespace fracas::replay
