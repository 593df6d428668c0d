#include "game/titles/dogfight/ui/sheet.h"

#include <QLocale>
#include <QTextLayout>

namespace fracas::dogfight {
namespace {

constexpr Art kLogo{"dogfight/logo"};
constexpr Art kFade{"dogfight/fade"};
constexpr Argb kShade = 0xb8060810;
constexpr float kLinePitch = 1.42F; // in letter sizes
constexpr float kSmallestLetters = 12;

struct Figure {
    const char* label;
    float (*of)(const ShipClass&);
};

float laserStrength(const ShipClass& shipClass)
{
    float sum = 0;
    for (const LaserPort& port : shipClass.lasers)
        sum += port.strength;
    return sum;
}

constexpr std::array kFigures{
    Figure{QT_TRANSLATE_NOOP("Words", "Length"), [](const ShipClass& c) { return c.length; }},
    Figure{QT_TRANSLATE_NOOP("Words", "Hull"), [](const ShipClass& c) { return c.maxHull; }},
    Figure{QT_TRANSLATE_NOOP("Words", "Power"), [](const ShipClass& c) { return c.maxPower; }},
    Figure{QT_TRANSLATE_NOOP("Words", "Top speed"), [](const ShipClass& c) { return c.maxSpeed; }},
    Figure{QT_TRANSLATE_NOOP("Words", "Turn, °/s"), [](const ShipClass& c) { return c.maxRates.y; }},
    Figure{QT_TRANSLATE_NOOP("Words", "Laser strength"), laserStrength},
    Figure{QT_TRANSLATE_NOOP("Words", "Laser range"), [](const ShipClass& c) { return c.laserRange; }},
    Figure{QT_TRANSLATE_NOOP("Words", "Ball strength"),
           [](const ShipClass& c) { return c.cannon.empty() ? 0 : c.cannon.front().strength; }},
};

} // namespace

Prose::Prose(const QString& text, Point room, float letterSize) : m_width(room.x), m_letterSize(letterSize)
{
    for (wrap(text); m_height > room.y && m_letterSize > kSmallestLetters; wrap(text))
        --m_letterSize;
    if (std::erase_if(m_lines, [&](const auto& line) { return line.first + m_letterSize > room.y; }) > 0 &&
        !m_lines.empty())
        m_lines.back().second += u'…';
}

void Prose::wrap(const QString& text)
{
    QFont font(QString::fromLatin1(palette::kTypeface));
    font.setBold(true);
    font.setPixelSize(qRound(m_letterSize));
    font.setHintingPreference(QFont::PreferNoHinting);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    m_lines.clear();
    m_height = 0;
    for (const QString& paragraph : text.split(u'\n', Qt::SkipEmptyParts)) {
        m_height += m_lines.empty() ? 0 : 0.7F * m_letterSize;
        QTextLayout layout(paragraph, font);
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(m_width);
            m_lines.emplace_back(m_height, paragraph.mid(line.textStart(), line.textLength()).trimmed());
            m_height += kLinePitch * m_letterSize;
        }
        layout.endLayout();
    }
}

void Prose::draw(const Glass& glass, Point corner, Argb colour) const
{
    // Letters come in whole pixels, so a line may turn out a little longer than it was measured.
    for (const auto& [top, line] : m_lines)
        glass.say(line, {corner.x, corner.y + top, 1.1F * m_width, kLinePitch * m_letterSize}, m_letterSize,
                  colour);
}

void drawShade(const Glass& glass, float width)
{
    constexpr float fade = 160;
    const float half = glass.height / 2;
    glass.draw(Sprite{.art = kFade,
                      .centre = {(width + fade) / 2, half},
                      .size = {width + fade, glass.height + 4},
                      .tint = kShade});
}

void drawLogo(const Glass& glass, Point centre, float width)
{
    glass.draw(Sprite{kLogo, centre, {width, width * 0.2F}});
}

void drawHeading(const Glass& glass, const QString& above, const QString& heading, Argb colour)
{
    glass.say(above.toUpper(), {kLeft, 62, 760, 24}, 16, kLine);
    glass.say(heading, {kLeft, 86, glass.width - 2 * kLeft, 56}, 44, colour);
    glass.rule({kLeft, 152}, 560);
}

void drawList(const Glass& glass, Menu& menu, Box first, float letterSize)
{
    Box box = first;
    for (std::size_t index = 0; index < menu.items().size(); ++index, box.y += box.height) {
        Menu::Item& item = menu.items()[index];
        item.box = glass.place(box);
        const bool selected = index == menu.selected();
        if (selected) {
            glass.fill({box.x, box.y + 3, box.width, box.height - 6}, faded(kLine, 0.14F));
            glass.fill({box.x, box.y + 3, 4, box.height - 6}, palette::kAmber);
        }
        glass.say(item.label, {box.x + 20, box.y, box.width - 30, box.height}, letterSize,
                  selected ? palette::kAmber : kText);
    }
}

void drawButtons(const Glass& glass, Menu& menu)
{
    Box box{kLeft, glass.height - 96, 196, 46};
    for (std::size_t index = 0; index < menu.items().size(); ++index, box.x += box.width + 14) {
        Menu::Item& item = menu.items()[index];
        item.box = glass.place(box);
        const Argb colour = index == menu.selected() ? palette::kAmber : kLine;
        glass.fill(box, faded(colour, 0.14F));
        glass.frame(box, faded(colour, 0.8F), std::max(1.0F, 1 / glass.scale));
        glass.say(item.label, box.grown(-4), 19, colour, Align::Centre);
    }
}

void drawFigures(const Glass& glass, const ShipClass& shipClass, std::span<const ShipClass> peers, Box first)
{
    Box row = first;
    for (const Figure& figure : kFigures) {
        float best = 0;
        for (const ShipClass& peer : peers)
            best = std::max(best, peer.large == shipClass.large ? figure.of(peer) : 0);
        const Box line{row.x, row.y, row.width, 22};
        glass.say(QCoreApplication::translate("Words", figure.label), line, 16, kDim);
        glass.say(QLocale().toString(figure.of(shipClass)), line, 17, kText, Align::Right);
        glass.bar({row.x, line.bottom() + 2, row.width, 3}, figure.of(shipClass) / best, kLine);
        row.y += row.height;
    }
}

} // namespace fracas::dogfight
