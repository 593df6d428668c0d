#include "editor/arena/arena_edits.h"

namespace fracas::editor {
namespace {

using namespace cycles;

QString nameAt(std::span<const std::string_view> names, auto index)
{
    const std::string_view name = names[static_cast<std::size_t>(index)];
    return QString::fromLatin1(name);
}

QString cellText(Vec3i cell)
{
    return QString("%1 %2 %3").arg(cell.x).arg(cell.y).arg(cell.z);
}

QString shapeText(const Shape& shape)
{
    const QString form = nameAt(kFormNames, shape.form);
    return shape.form == Form::All ? form : form + ' ' + cellText(shape.low) + " to " + cellText(shape.high);
}

QString startText(const Start& start)
{
    const auto name = [](Vec3i direction) {
        return ' ' + nameAt(kDirectionNames, indexOfDirection(direction));
    };
    const Facing& facing = start.facing;
    return cellText(start.cell) + name(facing.forward) +
           (facing == uprightFacing(facing.forward) ? "" : name(facing.up));
}

char letterOf(Ground ground)
{
    return kGroundLetters[static_cast<std::size_t>(ground)];
}

QByteArrayList sliceLines(const Arena& arena, int z)
{
    QByteArrayList lines{"", "slice = " + QByteArray::number(z)};
    for (int y = 0; y < arena.size.y; ++y) {
        QByteArray row;
        for (int x = 0; x < arena.size.x; ++x)
            row.append(x == 0 ? "" : " ").append(letterOf(arena.at({x, y, z})));
        lines << row;
    }
    return lines;
}

QByteArray lineAt(const KeyValueText& text, int line)
{
    return text.copy({line, line}).value(0);
}

QByteArray commentAt(const KeyValueText& text, int line)
{
    const QByteArray whole = lineAt(text, line);
    return whole.contains("//") ? whole.mid(whole.indexOf("//")) : QByteArray();
}

void replaceLine(KeyValueText& text, int line, const QByteArray& content)
{
    text.insert(line, {content});
    text.remove({line + 1, line + 1});
}

// What was said about them stays.
void removeStatements(KeyValueText& text, std::vector<int> lines)
{
    std::ranges::sort(lines, std::greater());
    for (const int line : lines) {
        if (const QByteArray comment = commentAt(text, line); comment.isEmpty())
            text.remove({line, line});
        else
            replaceLine(text, line, comment);
    }
}

// With the blank line before it.
void listLines(const KeyValueText& text, const Slice& slice, std::vector<int>& lines)
{
    if (lineAt(text, slice.line - 1).trimmed().isEmpty())
        lines.push_back(slice.line - 1);
    lines.push_back(slice.line);
    lines.insert(lines.end(), slice.rowLines.begin(), slice.rowLines.end());
}

int lastPaintingLine(const ArenaDraft& draft)
{
    return std::max({draft.sizeLine, draft.shapes.empty() ? 0 : draft.shapes.back().line,
                     draft.slices.empty() ? 0 : draft.slices.back().rowLines.back()});
}

Ground backgroundOf(const ArenaDraft& draft)
{
    Ground background = Ground::Open;
    for (const Shape& shape : draft.shapes)
        background = shape.form == Form::All ? shape.ground : background;
    return background;
}

// Replaces all that paints by the background, and the slices of `arena` that differ from it. Lines after
// lastPaintingLine that the draft does not know stay after these.
void flatten(KeyValueText& text, const ArenaDraft& draft, const Arena& arena)
{
    const Ground background = backgroundOf(draft);
    QByteArrayList lines;
    if (background != Ground::Open)
        lines << "" << nameAt(kGroundNames, background).toLatin1() + " = all";
    for (int z = 0; z < arena.size.z; ++z) {
        bool plain = true;
        forEachCell({0, 0, z}, {arena.size.x - 1, arena.size.y - 1, z},
                    [&](Vec3i cell) { plain = plain && arena.at(cell) == background; });
        if (!plain)
            lines << sliceLines(arena, z);
    }
    std::vector<int> old;
    for (const Shape& shape : draft.shapes) {
        if (lineAt(text, shape.line - 1).trimmed().isEmpty())
            old.push_back(shape.line - 1);
        old.push_back(shape.line);
    }
    for (const Slice& slice : draft.slices)
        listLines(text, slice, old);
    text.insert(lastPaintingLine(draft) + 1, lines);
    removeStatements(text, old);
}

// The slice's rows, if nothing later paints over them.
const Slice* lastWordOn(const ArenaDraft& draft, int z)
{
    const auto slice = std::find_if(draft.slices.rbegin(), draft.slices.rend(),
                                    [&](const Slice& each) { return each.z == z; });
    if (slice == draft.slices.rend())
        return nullptr;
    const auto paintsOver = [&](const Shape& shape) {
        return shape.line > slice->line && shape.low.z <= z && z <= shape.high.z;
    };
    return std::ranges::any_of(draft.shapes, paintsOver) ? nullptr : &*slice;
}

void setLetter(KeyValueText& text, int line, int x, Ground ground)
{
    QByteArray row = lineAt(text, line);
    for (char& letter : row) {
        if (QByteArrayView(".#oO").contains(letter) && x-- == 0) {
            letter = letterOf(ground);
            break;
        }
    }
    replaceLine(text, line, row);
}

} // namespace

void paintCells(KeyValueText& text, const ArenaDraft& draft, std::span<const Vec3i> cells, Ground ground)
{
    if (std::ranges::all_of(cells, [&](Vec3i cell) { return draft.arena.at(cell) == ground; }))
        return;
    const int z = cells[0].z;
    if (const Slice* slice = lastWordOn(draft, z)) {
        for (const Vec3i cell : cells)
            setLetter(text, slice->rowLines[cell.y], cell.x, ground);
        return;
    }
    Arena painted = draft.arena;
    for (const Vec3i cell : cells)
        paint(painted, cell, ground);
    std::vector<int> old;
    for (const Slice& slice : draft.slices) {
        if (slice.z == z)
            listLines(text, slice, old);
    }
    text.insert(lastPaintingLine(draft) + 1, sliceLines(painted, z));
    removeStatements(text, old);
}

void addShapes(KeyValueText& text, const ArenaDraft& draft, std::span<const Shape> shapes)
{
    int line = lastPaintingLine(draft) + 1;
    if (draft.shapes.empty() || draft.shapes.back().line != line - 1)
        text.insert(line++, {""});
    for (const Shape& shape : shapes)
        text.insert(line++, nameAt(kGroundNames, shape.ground), shapeText(shape));
    if (draft.shapes.size() + shapes.size() > kMaxShapes)
        flatten(text, draft, draft.arena);
}

void rewriteShape(KeyValueText& text, const Shape& shape)
{
    const QString oldKey = text.keyAt(shape.line);
    QByteArray line = lineAt(text, shape.line);
    line.replace(line.toLower().indexOf(oldKey.toLatin1()), oldKey.size(),
                 nameAt(kGroundNames, shape.ground).toLatin1());
    replaceLine(text, shape.line, line);
    text.setAt(shape.line, shapeText(shape));
}

void addStart(KeyValueText& text, const ArenaDraft& draft, const Start& start)
{
    if (draft.startLines.empty())
        text.insert(text.lineCount() + 1, {""});
    text.insert(1 + (draft.startLines.empty() ? text.lineCount() : draft.startLines.back()), "start",
                startText(start));
}

void rewriteStart(KeyValueText& text, int line, const Start& start)
{
    text.setAt(line, startText(start));
}

void resizeArena(KeyValueText& text, const ArenaDraft& draft, Vec3i size)
{
    const Arena& old = draft.arena;
    const Vec3i last = size - Vec3i{1, 1, 1};
    Arena arena{size, {}, CellRows(size.y * size.z), CellRows(size.y * size.z)};
    text.setAt(draft.sizeLine, cellText(size));
    for (std::size_t i = 0; i < old.starts.size(); ++i) {
        const auto& [cell, facing] = old.starts[i];
        if (!arena.contains(cell))
            rewriteStart(
                text, draft.startLines[i],
                {{std::min(cell.x, last.x), std::min(cell.y, last.y), std::min(cell.z, last.z)}, facing});
    }
    const auto shapeFits = [&](const Shape& shape) {
        return shape.form == Form::All || arena.contains(shape.high);
    };
    const auto sliceFits = [&](const Slice& slice) {
        return size.x == old.size.x && size.y == old.size.y && slice.z < size.z;
    };
    if (std::ranges::all_of(draft.shapes, shapeFits) && std::ranges::all_of(draft.slices, sliceFits))
        return;
    const Ground background = backgroundOf(draft);
    forEachCell({}, last,
                [&](Vec3i cell) { paint(arena, cell, old.contains(cell) ? old.at(cell) : background); });
    flatten(text, draft, arena);
}

} // namespace fracas::editor
