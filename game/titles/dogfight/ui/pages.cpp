#include "game/titles/dogfight/ui/pages.h"

#include "game/engine/core/phrase.h"
#include "game/titles/dogfight/ui/story.h"

#include <cmath>

namespace fracas::dogfight {
namespace {

// A page that is nothing but its drawing.
class PlainPage final : public Page {
public:
    using Drawing = std::function<void(const Glass& glass, Menu& menu, float age)>;

    explicit PlainPage(Drawing drawing) : m_drawing(std::move(drawing)) {}
    void draw(const Glass& glass, float age) override { m_drawing(glass, menu, age); }

private:
    Drawing m_drawing;
};

class DispatchPage final : public Page {
public:
    explicit DispatchPage(Dispatch dispatch)
        : m_dispatch(std::move(dispatch)), m_prose(m_dispatch.text, {560, 420}, 19)
    {
        backdrop = m_dispatch.backdrop;
    }

    Space scenery(const Showroom& showroom, Box window) const override
    {
        return m_dispatch.exhibit ? showroom.turntable(window, m_dispatch.exhibit->shape, 0.755F)
                                  : showroom.parade(window);
    }

    void draw(const Glass& glass, float) override
    {
        drawShade(glass, 680);
        drawHeading(glass, m_dispatch.above, m_dispatch.heading, m_dispatch.colour);
        m_prose.draw(glass, {kLeft, kTop});
        drawButtons(glass, menu);
        if (menu.items().empty())
            glass.say(Words::tr("Loading…"), {kLeft, glass.height - 96, 400, 46}, 20, palette::kAmber);
        Box row{glass.width - kLeft - 380,
                glass.height - 50 - 28 * static_cast<float>(m_dispatch.facts.size()), 380, 28};
        if (!m_dispatch.facts.empty())
            glass.rule({row.x, row.y - 8}, row.width);
        for (const auto& [label, value] : m_dispatch.facts) {
            glass.say(label, {row.x, row.y, 140, row.height}, 17, kLine);
            glass.say(value, {row.x + 145, row.y, row.width - 145, row.height}, 17, kText, Align::Right);
            row.y += row.height;
        }
    }

private:
    Dispatch m_dispatch;
    Prose m_prose;
};

class GalleryPage final : public Page {
public:
    explicit GalleryPage(std::span<const Exhibit> exhibits) : m_exhibits(exhibits)
    {
        for (const Exhibit& exhibit : exhibits) {
            m_classes.push_back(exhibit.shipClass);
            m_blurbs.emplace_back(QString(Phrase::ofLevel(exhibit.shipClass.description)), Point{760, 60},
                                  19);
        }
    }

    Space scenery(const Showroom& showroom, Box window) const override
    {
        return showroom.turntable(window, m_exhibits[m_shown].shape, 0.53F);
    }

    void draw(const Glass& glass, float) override
    {
        if (menu.selected() < m_exhibits.size())
            m_shown = menu.selected();
        drawShade(glass, 300);
        drawHeading(glass, Words::tr("Gallery"), Phrase::ofLevel(m_classes[m_shown].name));
        drawList(glass, menu, {kLeft, kTop, 270, 42}, 19);
        drawFigures(glass, m_classes[m_shown], m_classes, {glass.width - kLeft - 200, kTop + 40, 200, 42});
        m_blurbs[m_shown].draw(glass, {glass.width - kLeft - 760, glass.height - 100});
    }

private:
    std::span<const Exhibit> m_exhibits;
    std::vector<ShipClass> m_classes;
    std::vector<Prose> m_blurbs;
    std::size_t m_shown = 0;
};

constexpr float kYearGap = 20;

// In the largest letters with which it ends above the buttons, since some languages are longer.
std::vector<std::pair<QString, Prose>> setStory()
{
    constexpr float room = 450;
    for (float size = 19;; --size) {
        std::vector<std::pair<QString, Prose>> years;
        float height = 0;
        for (const Passage& passage : story())
            height +=
                years.emplace_back(passage.heading, Prose(passage.text, {940, 110}, size)).second.height() +
                kYearGap;
        if (height <= room || size <= 14)
            return years;
    }
}

} // namespace

std::unique_ptr<Page> titlePage()
{
    auto page = std::make_unique<PlainPage>([](const Glass& glass, Menu&, float age) {
        drawLogo(glass, {glass.width / 2, glass.height * 0.36F}, 880);
        const Span prompt =
            words(Words::tr("Press any key"), mixed(kLine, kWhite, 0.5F + 0.5F * std::cos(2.2F * age)));
        glass.draw(
            Label{{prompt}, {0, glass.height * 0.86F, glass.width, 42}, 24, Align::Centre, 0xb0060810});
    });
    page->lifetime = INFINITY;
    return page;
}

std::unique_ptr<Page> mainPage()
{
    return std::make_unique<PlainPage>([](const Glass& glass, Menu& menu, float) {
        drawShade(glass, 440);
        drawLogo(glass, {kLeft + 240, 130}, 500);
        drawList(glass, menu, {kLeft, 230, 400, 54}, 26);
    });
}

std::unique_ptr<Page> listPage(const QString& above, const QString& heading, const QString& note)
{
    return std::make_unique<PlainPage>(
        [=, prose = Prose(note, {1000, 50}, 16)](const Glass& glass, Menu& menu, float) {
            drawShade(glass, 600);
            drawHeading(glass, above, heading);
            drawList(glass, menu, {kLeft, kTop, 560, 43}, 22);
            prose.draw(glass, {kLeft, glass.height - 60}, kLine);
        });
}

std::unique_ptr<Page> dispatchPage(Dispatch dispatch)
{
    return std::make_unique<DispatchPage>(std::move(dispatch));
}

std::unique_ptr<Page> storyPage()
{
    return std::make_unique<PlainPage>([years = setStory()](const Glass& glass, Menu& menu, float age) {
        drawShade(glass, 1200);
        drawHeading(glass, Words::tr("Story"), Words::tr("How it came to this"));
        float y = kTop;
        for (const auto& [year, prose] : years) {
            const float opacity = std::clamp(3 * age - (y - kTop) / 150, 0.0F, 1.0F);
            glass.say(year, {kLeft, y, 80, 27}, 22, faded(palette::kAmber, opacity));
            prose.draw(glass, {kLeft + 84, y}, faded(kText, opacity));
            y += prose.height() + kYearGap;
        }
        drawButtons(glass, menu);
    });
}

std::unique_ptr<Page> galleryPage(std::span<const Exhibit> exhibits)
{
    return std::make_unique<GalleryPage>(exhibits);
}

std::unique_ptr<Page> creditsPage()
{
    auto page = std::make_unique<PlainPage>([lines = credits()](const Glass& glass, Menu&, float age) {
        glass.fill({0, 0, glass.width, glass.height}, 0x98060810);
        drawLogo(glass, {glass.width / 2, 84}, 460);
        float y = 160;
        for (const Passage& line : lines) {
            const float opacity = std::clamp(2 * age - (y - 160) / 80, 0.0F, 1.0F);
            glass.say(line.heading, {0, y, glass.width, 22}, 15, faded(kLine, opacity), Align::Centre);
            glass.say(line.text, {0, y + 21, glass.width, 30}, 23, faded(kText, opacity), Align::Centre);
            y += 64;
        }
    });
    page->music = "dogfight-credits";
    page->lifetime = 14;
    return page;
}

} // namespace fracas::dogfight
