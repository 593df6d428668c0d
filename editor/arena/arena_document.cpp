#include "editor/arena/arena_document.h"

#include "game/engine/content/files.h"
#include "game/titles/rules_table.h"

namespace fracas::editor {
namespace {

using namespace cycles;

// With less, a rider has under a second to turn.
constexpr int kFairRun = 2;

} // namespace

void ArenaDocument::follow() const
{
    if (!m_readText.isNull() && m_readText == text())
        return;
    m_readText = text();
    Result<ArenaDraft> read = readArenaDraft(view());
    m_error = read ? std::nullopt : std::optional(read.error());
    if (read)
        m_parts = std::move(*read);
}

const ArenaDraft& ArenaDocument::parts() const
{
    follow();
    return m_parts;
}

bool ArenaDocument::isReadable() const
{
    follow();
    return !m_error;
}

void ArenaDocument::change(const QString& label, const Change& change, Gesture gesture)
{
    if (isReadable())
        edit(
            label, [&](KeyValueText& text) { change(text, m_parts); }, gesture);
}

const Rules& ArenaDocument::game() const
{
    return *findGame(allGames(), "cycles");
}

std::vector<Problem> ArenaDocument::check() const
{
    if (!isReadable())
        return {problemOf(*m_error)};
    const std::vector<Start>& starts = m_parts.arena.starts;
    if (starts.empty())
        return {{Problem::Severity::Error, tr("There is no start. Place one with the Start tool.")}};
    std::vector<Problem> problems;
    if (starts.size() == 1)
        problems.push_back({Problem::Severity::Warning, tr("With only one start, there is nobody to race.")});
    std::vector<Vec3i> reached;
    for (int index = 0; index < std::ssize(starts); ++index) {
        const int line = m_parts.startLines[index];
        const auto add = [&](Problem::Severity severity, const QString& message) {
            problems.push_back({severity, tr("Start %1: %2").arg(index + 1).arg(message), {}, line, index});
        };
        if (const auto error = std::ranges::find(m_parts.startErrors, line, &Error::line);
            error != m_parts.startErrors.end()) {
            add(Problem::Severity::Error, QString::fromStdString(error->message));
            continue;
        }
        if (runAhead(m_parts.arena, starts[index]) < kFairRun)
            add(Problem::Severity::Warning, tr("it crashes after one cell unless its rider turns at once"));
        if (reached.empty())
            reached = regionOf(m_parts.arena, starts[index].cell, kDirections.size());
        else if (std::ranges::count(reached, starts[index].cell) == 0)
            add(Problem::Severity::Warning, tr("it is walled off from the first start"));
    }
    return problems;
}

Result<> ArenaDocument::read(const QString& path)
{
    return readFile(path).and_then([&](const QByteArray& content) -> Result<> {
        if (const Result<ArenaDraft> parts = readArenaDraft({content.begin(), content.end()}); !parts)
            return failureAt(path, parts.error().line, QString::fromStdString(parts.error().message));
        return restore(content, path);
    });
}

int runAhead(const Arena& arena, const Start& start)
{
    int run = 0;
    while (arena.at(start.cell + start.facing.forward * (run + 1)) == Ground::Open)
        ++run;
    return run;
}

std::vector<Vec3i> regionOf(const Arena& arena, Vec3i seed, std::size_t directions)
{
    CellRows seen(arena.solid.size());
    arena.set(seen, seed, true);
    std::vector<Vec3i> cells{seed};
    for (std::size_t i = 0; i < cells.size(); ++i) {
        for (const Vec3i direction : std::span(kDirections).first(directions)) {
            const Vec3i next = cells[i] + direction;
            if (arena.isSet(seen, next) || arena.at(next) != arena.at(seed))
                continue;
            arena.set(seen, next, true);
            cells.push_back(next);
        }
    }
    return cells;
}

} // namespace fracas::editor
