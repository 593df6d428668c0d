#include "editor/ship/hull_text.h"

namespace fracas::editor {
namespace {

using dogfight::HullPart;

constexpr QLatin1String kSection("section");

// Up to its last key: a comment after that is about the next part.
Lines linesOfPart(const KeyValueText& hull, int index)
{
    const std::vector<int> starts = hull.findAll("part");
    Lines lines{starts.at(index), index + 1 < std::ssize(starts) ? starts[index + 1] - 1 : hull.lineCount()};
    while (hull.keyAt(lines.last).isEmpty())
        --lines.last;
    return lines;
}

KeyValueText written(const HullPart& part)
{
    const KeyValueText whole(QByteArray::fromStdString(dogfight::writeHull({{part}})));
    return KeyValueText(whole.copy(linesOfPart(whole, 0)).join('\n'));
}

void changeSections(KeyValueText& hull, int index, const KeyValueText& before, const KeyValueText& after)
{
    const std::vector<int> own = hull.findAll(kSection, linesOfPart(hull, index));
    const std::vector<int> was = before.findAll(kSection);
    const std::vector<int> wanted = after.findAll(kSection);
    if (own.size() == wanted.size() && was.size() == wanted.size()) {
        for (std::size_t i = 0; i < own.size(); ++i) {
            if (before.valueAt(was[i]) != after.valueAt(wanted[i]))
                hull.setAt(own[i], after.valueAt(wanted[i]));
        }
        return;
    }
    hull.removeAll(kSection, linesOfPart(hull, index));
    for (const int line : wanted)
        hull.insert(linesOfPart(hull, index).last + 1, kSection, after.valueAt(line));
}

} // namespace

void appendPart(KeyValueText& hull, const HullPart& part)
{
    hull.insert(hull.lineCount() + 1, QByteArrayList{""} << written(part).copy({}));
}

void changePart(KeyValueText& hull, int index, const HullPart& before, const HullPart& after)
{
    const KeyValueText was = written(before);
    const KeyValueText wanted = written(after);
    for (const KeyValueText* text : {&was, &wanted}) {
        for (int line = 1; line <= text->lineCount(); ++line) {
            const QString key = text->keyAt(line);
            if (key == kSection || was.value(key) == wanted.value(key))
                continue;
            if (wanted.find(key) != 0)
                hull.set(key, wanted.value(key), linesOfPart(hull, index));
            else
                hull.removeAll(key, linesOfPart(hull, index));
        }
    }
    if (before.sections != after.sections)
        changeSections(hull, index, was, wanted);
}

void removePart(KeyValueText& hull, int index)
{
    hull.remove(linesOfPart(hull, index));
}

} // namespace fracas::editor
