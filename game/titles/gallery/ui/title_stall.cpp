// The first screen: the game's name on tin targets, and a sign for each thing to do.
#include "game/titles/gallery/ui/stall.h"

#include <cmath>

namespace fracas::gallery {
namespace {

constexpr std::string_view kName = "QUICKDRAW";
constexpr float kLetterSize = 116;

Point letterPlace(std::size_t index)
{
    const float across = static_cast<float>(index) - 4;
    return {640 + across * 112, 104 - across * across * 1.6F}; // bunting sags
}

class TitleStall : public Stall {
public:
    explicit TitleStall(Fair& fair) : Stall(fair)
    {
        carry(Words::tr("Practice"), "hen", kGreenPaint,
              [&fair] { return levelStall(fair, Mode::Practice); });
        carry(Words::tr("Arcade"), "duck", kRedPaint, [&fair] { return arcadeStall(fair); });
        carry(Words::tr("Versus a bot"), "saucer", kBluePaint,
              [&fair] { return levelStall(fair, Mode::Versus); });
        carry(Words::tr("High scores"), "pig", 0xffd9821c, [&fair] { return highScoreStall(fair); });
        carry(Words::tr("Find an opponent"), "gull", 0xff8a52d1, [&fair] { return searchStall(fair); });
        carry(Words::tr("Light gun"), "ghost", 0xff1f9c9c, [&fair] { return lightGunStall(fair); });
        signs.push_back(
            {Words::tr("All games"), {30, 648, 200, 56}, [&fair] { fair.host().returnToLauncher(); }});
        signs.push_back(
            {Words::tr("Controls"), {835, 648, 200, 56}, [&fair] { fair.host().showControls(); }});
        signs.push_back(
            {Words::tr("Settings"), {1050, 648, 200, 56}, [&fair] { fair.host().showSettings(); }});
        selected = 1;
        m_hitAt.fill(-HUGE_VAL);
    }

    void paint(const Easel& easel) override
    {
        m_seconds = easel.seconds;
        for (std::size_t index = 0; index < kName.size(); ++index) {
            const double sinceHit = m_seconds - m_hitAt[index];
            const double bounce = sinceHit < 2 ? std::sin(sinceHit * 16) * std::exp(-3 * sinceHit) * 46 : 0;
            const double sway = std::sin(m_seconds * 2 - static_cast<double>(index) * 0.7) * 3;
            const Point place = letterPlace(index) + Point{0, static_cast<float>(sway + bounce)};
            easel.live.fill({place.x - 2, 0, 4, place.y}, palette::kInk);
            easel.disc(place, kLetterSize, index < 5 ? kRedPaint : kBluePaint, QChar(kName[index]));
        }
    }

    bool take(const UiInput& input) override
    {
        for (std::size_t index = 0; input.kind == UiInput::Kind::Click && index < kName.size(); ++index) {
            const Point miss = input.position - letterPlace(index);
            if (std::hypot(miss.x, miss.y) < kLetterSize / 2) {
                m_hitAt[index] = m_seconds;
                m_fair.sound("boing");
                return true;
            }
        }
        return false;
    }

    void back() override { m_fair.host().returnToLauncher(); }

private:
    void carry(const QString& label, const char* character, Argb paint,
               std::function<std::unique_ptr<Stall>()> next)
    {
        const auto column = static_cast<float>(signs.size() % 3);
        const float y = signs.size() < 3 ? 190 : 408;
        signs.push_back({label,
                         {145 + column * 345, y, 300, 192},
                         [this, next = std::move(next)] { m_fair.show(next()); },
                         paint,
                         Sign::Shape::Carried,
                         character});
    }

    double m_seconds = 0;
    std::array<double, kName.size()> m_hitAt{};
};

} // namespace

void Stall::back()
{
    m_fair.show(titleStall(m_fair));
}

std::unique_ptr<Stall> titleStall(Fair& fair)
{
    return std::make_unique<TitleStall>(fair);
}

} // namespace fracas::gallery
