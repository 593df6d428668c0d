#include "editor/arena/workbench.h"

#include "editor/arena/arena_edits.h"

#include <cmath>

namespace fracas::editor {
namespace {

using namespace cycles;
using Selected = ArenaSelection::Kind;

constexpr std::size_t kFlatDirections = 4;

Vec3i clampedTo(const Arena& arena, Vec3i cell)
{
    return {std::clamp(cell.x, 0, arena.size.x - 1), std::clamp(cell.y, 0, arena.size.y - 1),
            std::clamp(cell.z, 0, arena.size.z - 1)};
}

// In the slice of `to`.
std::vector<Vec3i> lineBetween(Vec3i from, Vec3i to)
{
    const int steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    std::vector<Vec3i> cells{to};
    for (int step = 1; step < steps; ++step) {
        const auto part = [&](int a, int b) {
            return static_cast<int>(std::lround(std::lerp(a, b, 1.0 * step / steps)));
        };
        cells.push_back({part(from.x, to.x), part(from.y, to.y), to.z});
    }
    return cells;
}

Vec3i halfTurned(Vec3i direction)
{
    return {-direction.x, -direction.y, direction.z};
}

} // namespace

Workbench::Workbench(ArenaDocument& document)
    : m_document(document), m_slice(arena().starts.empty() ? arena().size.z / 2 : arena().starts[0].cell.z)
{
    connect(&document, &Document::changed, this, &Workbench::followDocument);
}

// An undo, or typing in the text, may take away what is selected or being dragged.
void Workbench::followDocument()
{
    m_slice = std::min(m_slice, arena().size.z - 1);
    m_crashes.clear();
    if (!selectedStart() && !selectedShape())
        m_selection = {};
    if (m_stroke && !(arena().contains(m_stroke->first) && arena().contains(m_stroke->last)))
        cancel();
    if (!std::ranges::all_of(m_preview, [&](const Shape& shape) {
            return arena().contains(shape.low) && arena().contains(shape.high);
        }))
        cancel();
    emit changed();
}

void Workbench::setTool(ArenaTool tool)
{
    cancel();
    m_tool = tool;
}

void Workbench::setSlice(int slice)
{
    if (std::exchange(m_slice, std::clamp(slice, 0, arena().size.z - 1)) == m_slice)
        return;
    if (m_stroke)
        drag(m_stroke->last.x, m_stroke->last.y, m_stroke->tall);
    emit changed();
}

Vec3i Workbench::opposite(Vec3i cell) const
{
    return {arena().size.x - 1 - cell.x, arena().size.y - 1 - cell.y, cell.z};
}

void Workbench::press(int x, int y, bool erasing)
{
    const Vec3i cell{x, y, m_slice};
    if (!m_document.isReadable())
        return emit refused(tr("The text has an error. Mend it, or undo, before painting."));
    if (!arena().contains(cell))
        return select({});
    m_stroke = {cell, cell, erasing ? Ground::Open : m_ground, m_document.newGesture()};
    if (m_tool == ArenaTool::Start)
        return pressStart(cell, erasing);
    select({});
    if (m_tool == ArenaTool::Brush)
        paint({cell}, tr("Paint"));
    else if (m_tool == ArenaTool::Fill)
        paint(regionOf(arena(), cell, kFlatDirections), tr("Fill"));
    else
        shapeStroke();
}

void Workbench::drag(int x, int y, bool tall)
{
    if (!m_stroke || m_tool == ArenaTool::Fill)
        return;
    const Vec3i cell = clampedTo(arena(), {x, y, m_slice});
    const Vec3i from = std::exchange(m_stroke->last, cell);
    if (std::exchange(m_stroke->tall, tall) == tall && from == cell)
        return;
    if (m_tool == ArenaTool::Brush)
        paint(lineBetween(from, cell), tr("Paint"));
    else if (m_tool != ArenaTool::Start)
        shapeStroke();
    else if (const Start* start = selectedStart())
        setSelectedStart({cell, start->facing}, tr("Move start"));
}

void Workbench::release()
{
    const std::vector<Shape> shapes = m_preview;
    cancel();
    if (shapes.empty())
        return;
    m_document.change(m_tool == ArenaTool::Box    ? tr("Add box")
                      : m_tool == ArenaTool::Ring ? tr("Add ring")
                                                  : tr("Add sphere"),
                      [&](KeyValueText& text, const ArenaDraft& draft) { addShapes(text, draft, shapes); });
    select({Selected::Shape, static_cast<int>(m_document.parts().shapes.size() - shapes.size())});
}

void Workbench::cancel()
{
    m_stroke.reset();
    m_preview.clear();
    emit changed();
}

void Workbench::paint(std::vector<Vec3i> cells, const QString& label)
{
    for (std::size_t i = 0, count = cells.size(); m_mirrored && i < count; ++i)
        cells.push_back(opposite(cells[i]));
    const Ground ground = m_stroke->ground;
    m_document.change(
        label, [&](KeyValueText& text, const ArenaDraft& draft) { paintCells(text, draft, cells, ground); },
        m_stroke->gesture);
}

// A drag that stays in one slice says nothing of the height. A sphere is then as round as it can be, and a
// ring leaves a hole of half its width.
void Workbench::shapeStroke()
{
    const Form form = m_tool == ArenaTool::Box    ? Form::Box
                      : m_tool == ArenaTool::Ring ? Form::Ring
                                                  : Form::Ball;
    Shape shape = Shape::between(m_stroke->ground, form, m_stroke->first, m_stroke->last);
    if (shape.low.z == shape.high.z || m_stroke->tall) {
        const int narrow = std::min(shape.high.x - shape.low.x, shape.high.y - shape.low.y) + 1;
        const int wanted = m_stroke->tall       ? kMaxSide
                           : form == Form::Ball ? narrow
                           : form == Form::Ring ? narrow / 4
                                                : 1;
        const int height = std::clamp(wanted, 1, arena().size.z);
        shape.low.z = std::clamp(m_slice - height / 2, 0, arena().size.z - height);
        shape.high.z = shape.low.z + height - 1;
    }
    m_preview = {shape};
    if (const Shape twin = Shape::between(shape.ground, form, opposite(shape.low), opposite(shape.high));
        m_mirrored && twin.low != shape.low)
        m_preview.push_back(twin);
    emit changed();
}

void Workbench::pressStart(Vec3i cell, bool erasing)
{
    const std::vector<Start>& starts = arena().starts;
    if (const auto found = std::ranges::find(starts, cell, &Start::cell); found != starts.end()) {
        select({Selected::Start, static_cast<int>(found - starts.begin())});
        return erasing ? removeSelected() : void();
    }
    select({});
    if (erasing)
        return;
    const auto run = [&](Vec3i heading) { return runAhead(arena(), {cell, {heading}}); };
    const Vec3i heading = *std::ranges::max_element(std::span(kDirections).first(kFlatDirections), {}, run);
    addStart({cell, uprightFacing(heading)});
    if (m_mirrored && opposite(cell) != cell) {
        const ArenaSelection first = m_selection;
        addStart({opposite(cell), uprightFacing(halfTurned(heading))});
        select(first);
    }
}

void Workbench::addStart(const Start& start)
{
    const auto count = static_cast<int>(arena().starts.size());
    if (count == kMaxRiders)
        return emit refused(tr("An arena has at most %1 starts.").arg(kMaxRiders));
    m_document.change(
        tr("Add start"),
        [&](KeyValueText& text, const ArenaDraft& draft) { editor::addStart(text, draft, start); },
        m_stroke->gesture);
    select({Selected::Start, count});
}

void Workbench::select(ArenaSelection selection)
{
    m_selection = selection;
    if (const Start* start = selectedStart())
        m_slice = start->cell.z;
    else if (const Shape* shape = selectedShape())
        m_slice = std::clamp(m_slice, shape->low.z, shape->high.z);
    else
        m_selection = {};
    emit selectionChanged();
    emit changed();
}

const Start* Workbench::selectedStart() const
{
    const bool exists = m_selection.kind == Selected::Start && m_selection.index >= 0 &&
                        m_selection.index < std::ssize(arena().starts);
    return exists ? &arena().starts[m_selection.index] : nullptr;
}

const Shape* Workbench::selectedShape() const
{
    const std::vector<Shape>& shapes = m_document.parts().shapes;
    const bool exists = m_selection.kind == Selected::Shape && m_selection.index >= 0 &&
                        m_selection.index < std::ssize(shapes);
    return exists ? &shapes[m_selection.index] : nullptr;
}

void Workbench::setSelectedStart(const Start& start, const QString& label)
{
    const auto rewrite = [&](KeyValueText& text, const ArenaDraft& draft) {
        rewriteStart(text, draft.startLines[m_selection.index], start);
    };
    m_slice = start.cell.z;
    m_document.change(label, rewrite, m_stroke ? m_stroke->gesture : Gesture::None);
}

void Workbench::setSelectedShape(const Shape& shape)
{
    Shape tidy = Shape::between(shape.ground, shape.form, shape.low, shape.high);
    tidy.line = shape.line;
    m_document.change(tr("Change shape"),
                      [&](KeyValueText& text, const ArenaDraft&) { rewriteShape(text, tidy); });
}

void Workbench::reorderStart(int index)
{
    const int from = m_selection.index;
    if (index == from)
        return;
    m_document.change(tr("Reorder starts"), [&](KeyValueText& text, const ArenaDraft& draft) {
        text.move({draft.startLines[from], draft.startLines[from]},
                  draft.startLines[index] + (index > from ? 1 : 0));
    });
    select({Selected::Start, index});
}

// Clockwise round the slice, then down and up.
void Workbench::turnStart()
{
    constexpr std::array next{2, 3, 1, 4, 5, 0};
    if (const Start* start = selectedStart())
        setSelectedStart(
            {start->cell, uprightFacing(kDirections[next[indexOfDirection(start->facing.forward)]])},
            tr("Turn start"));
}

void Workbench::removeSelected()
{
    if (m_selection.kind == Selected::Nothing)
        return;
    const int line =
        selectedShape() ? selectedShape()->line : m_document.parts().startLines[m_selection.index];
    const QString label = selectedShape() ? tr("Delete shape") : tr("Delete start");
    select({});
    m_document.change(label, [&](KeyValueText& text, const ArenaDraft&) { text.remove({line, line}); });
}

void Workbench::setCrashes(std::vector<Vec3i> crashes)
{
    m_crashes = std::move(crashes);
    emit changed();
}

} // namespace fracas::editor
