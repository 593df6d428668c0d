#include "game/engine/replay/state_table.h"

#include "game/engine/core/field_tour.h"

#include <cmath>

namespace fracas::replay {
namespace {

// The table of the list whose length is in a column; 0 for any other column.
int listAt(const Layout& layout, int table, int column)
{
    for (int list = table + 1; list < std::ssize(layout); ++list) {
        if (layout[list].parent == table && layout[list].lengthColumn == column)
            return list;
    }
    return 0;
}

// Gives every list one element, to see its fields.
class Survey final : public FieldTour {
public:
    Layout layout{1};

private:
    struct Place {
        int table = 0;
        std::size_t depth = 0; // of the path at the list itself
    };

    std::int64_t number(std::int64_t value, Range) override
    {
        add(0);
        return value;
    }
    float real(float value) override
    {
        add(hint().stepsPerUnit);
        return value;
    }
    std::size_t beginList(std::size_t, std::size_t) override
    {
        add(0);
        const int parent = m_places.back().table;
        layout.push_back({parent, static_cast<int>(layout[parent].columns.size()) - 1});
        m_places.push_back({static_cast<int>(layout.size()) - 1, path().size()});
        return 1;
    }
    void endList() override { m_places.pop_back(); }

    void add(int stepsPerUnit)
    {
        std::string name;
        for (const Label& label : path().subspan(m_places.back().depth)) {
            if (label.name)
                name.append(name.empty() ? "" : ".").append(label.name);
            else
                name.append("[").append(std::to_string(label.index)).append("]");
        }
        layout[m_places.back().table].columns.push_back({name, stepsPerUnit, hint().identity});
    }

    std::vector<Place> m_places{1};
};

class Capture final : public FieldTour {
public:
    Capture(const Layout& layout, Tables& tables) : m_layout(layout), m_tables(tables) {}

private:
    std::int64_t number(std::int64_t value, Range) override
    {
        m_tables[m_table].cells.push_back(value);
        return value;
    }
    // Towards zero, so that a value at its limit stays within it.
    float real(float value) override
    {
        constexpr double largest = 0x1p60;
        const double steps = std::isfinite(value) ? static_cast<double>(value) * hint().stepsPerUnit : 0;
        number(static_cast<std::int64_t>(std::clamp(steps, -largest, largest)), {});
        return value;
    }
    std::size_t beginList(std::size_t size, std::size_t) override
    {
        const auto column =
            static_cast<int>(m_tables[m_table].cells.size() % m_layout[m_table].columns.size());
        number(static_cast<std::int64_t>(size), {});
        m_table = listAt(m_layout, m_table, column);
        m_tables[m_table].addList(static_cast<int>(size));
        return size;
    }
    void endList() override { m_table = m_layout[m_table].parent; }

    const Layout& m_layout;
    Tables& m_tables;
    int m_table = 0;
};

std::string fullName(const Layout& layout, int table, std::size_t column)
{
    const TableShape& shape = layout[table];
    const std::string& name = shape.columns[column].name;
    if (table == 0)
        return name;
    return fullName(layout, shape.parent, shape.lengthColumn) + (name.empty() ? "" : ".") + name;
}

} // namespace

Layout layoutOf(const World& world)
{
    Survey survey;
    world.clone()->tour(survey);
    return std::move(survey.layout);
}

bool isSound(const Layout& layout)
{
    std::size_t columns = 0;
    for (int table = 0; table < std::ssize(layout); ++table) {
        const TableShape& shape = layout[table];
        columns += shape.columns.size();
        if (table > 0 &&
            (shape.parent >= table || shape.lengthColumn >= std::ssize(layout[shape.parent].columns)))
            return false;
    }
    return !layout.empty() && !layout[0].hasIdentity() && columns <= kMaxColumns;
}

std::string firstDifference(const Layout& layout, const Tables& ours, const Tables& theirs)
{
    // A list's length is in an earlier table than its elements, so the rows agree up to the first difference.
    for (int table = 0; table < std::ssize(layout); ++table) {
        const std::vector<std::int64_t>& cells = ours[table].cells;
        const auto differing = std::ranges::mismatch(cells, theirs[table].cells).in1;
        if (differing != cells.end())
            return fullName(layout, table, (differing - cells.begin()) % layout[table].columns.size());
    }
    return {};
}

void capture(World& world, const Layout& layout, Tables& tables)
{
    tables.resize(layout.size());
    for (Table& table : tables)
        table.clear();
    tables[0].addList(1);
    Capture tour(layout, tables);
    world.tour(tour);
}

class Restorer::Tour final : public FieldTour {
public:
    Tour(std::span<const TableSource> sources, const Tables& tables) : m_sources(sources), m_tables(tables) {}

private:
    struct Place {
        int table = 0; // ours
        int row = 0;   // of the stored table
        std::size_t column = 0;
    };
    struct Found {
        const Source& source;
        int row = 0;
        const std::int64_t* cell = nullptr; // none for a new field
    };

    Found next()
    {
        Place& place = m_places.back();
        const TableSource& table = m_sources[place.table];
        Found found{table.columns[place.column], place.row};
        if (found.source.column >= 0)
            found.cell = &m_tables[table.table].cells[place.row * table.width + found.source.column];
        if (++place.column == table.columns.size())
            place = {place.table, place.row + 1};
        return found;
    }

    std::int64_t number(std::int64_t value, Range range) override
    {
        const Found found = next();
        if (!found.cell)
            return value;
        const int steps = found.source.stepsPerUnit;
        return std::clamp(steps == 0 ? *found.cell : *found.cell / steps, range.min, range.max);
    }
    float real(float value) override
    {
        const Found found = next();
        return found.cell ? static_cast<float>(static_cast<double>(*found.cell) /
                                               std::max(1, found.source.stepsPerUnit))
                          : value;
    }
    std::size_t beginList(std::size_t size, std::size_t most) override
    {
        const Found found = next();
        const int stored = m_sources[found.source.list].table;
        m_places.push_back({found.source.list, stored < 0 ? 0 : m_tables[stored].firstOf(found.row)});
        return stored < 0 ? size : std::min<std::size_t>(m_tables[stored].lengthOf(found.row), most);
    }
    void endList() override { m_places.pop_back(); }

    std::span<const TableSource> m_sources;
    const Tables& m_tables;
    std::vector<Place> m_places{1};
};

Restorer::Restorer(const Layout& stored, const World& world)
{
    const Layout ours = layoutOf(world);
    m_sources.resize(ours.size());
    m_sources[0].table = 0;
    for (int table = 0; table < std::ssize(ours); ++table) {
        TableSource& from = m_sources[table];
        const auto columns = from.table < 0 ? std::span<const Column>() : stored[from.table].columns;
        from.width = columns.size();
        for (int column = 0; const Column& wanted : ours[table].columns) {
            Source& source = from.columns.emplace_back(Source{.list = listAt(ours, table, column++)});
            const auto found = std::ranges::find(columns, wanted.name, &Column::name);
            if (found == columns.end())
                continue;
            const auto index = static_cast<int>(found - columns.begin());
            const int list = listAt(stored, from.table, index);
            if (list == 0 && source.list == 0)
                source = {index, found->stepsPerUnit};
            else if (list != 0 && source.list != 0)
                m_sources[source.list].table = list;
        }
    }
}

void Restorer::restore(const Tables& tables, World& world) const
{
    Tour tour(m_sources, tables);
    world.tour(tour);
}

} // namespace fracas::replay
