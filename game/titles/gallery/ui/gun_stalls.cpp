// Choosing a light gun, and calibrating each kind.
#include "game/titles/gallery/ui/photodiode.h"
#include "game/titles/gallery/ui/stall.h"

#include <cmath>

namespace fracas::gallery {
namespace {

void paintLines(const Easel& easel, float y, const QString& text)
{
    for (const QString& line : text.split('\n'))
        easel.line(std::exchange(y, y + 34), line, 22);
}

class GunStall : public Stall {
public:
    explicit GunStall(Fair& fair, QString news = {}) : Stall(fair), m_news(std::move(news))
    {
        arrange();
        selected = static_cast<std::size_t>(m_inUse);
    }

    void paint(const Easel& easel) override
    {
        easel.board(Words::tr("Light gun"));

        const Box chosen = signs[static_cast<std::size_t>(m_inUse)].box;
        easel.live.write(words(Words::tr("In use"), palette::kGood),
                         {chosen.x, chosen.bottom(), chosen.width, 30}, 19, Align::Centre);
        paintLines(easel, 300, describe(selected < 3 ? static_cast<GunKind>(selected) : m_inUse));
        easel.line(486, m_news, 24, palette::kGood);
    }

private:
    static QString describe(GunKind kind)
    {
        if (kind == GunKind::None)
            return Words::tr(
                "Aim with the mouse, a pad or the keys.\nNo border is drawn, and the screen never flashes.");
        if (kind == GunKind::Pointer)
            return Words::tr("For guns that move the pointer: Sinden, AimTrak, GUN4IR.\n"
                             "A Sinden needs the white border. Play in full screen (F11).\n"
                             "The second button, or a shot off the screen, reloads.\n"
                             "Calibrate if the sight is not where you aim.");
        return Words::tr("For guns of the Zapper kind, wired as a joystick\n"
                         "with one button for the trigger and one for the light.\n"
                         "When the gun is empty, the trigger reloads.\n"
                         "THE WHOLE SCREEN FLASHES AT EVERY SHOT.");
    }

    void arrange();
    void choose(GunKind kind);
    void change(const GunSettings& gun)
    {
        m_fair.setGun(gun);
        m_news.clear();
        arrange();
    }

    QString m_news;
    GunKind m_inUse = GunKind::None;
};

class AimStall : public Stall {
public:
    using Stall::Stall;

    void paint(const Easel& easel) override
    {
        easel.still.fill(kWholeStage, faded(palette::kInk, 0.8F));
        easel.heading(Words::tr("Calibrate"));
        easel.line(
            310,
            Words::tr("Shoot the middle of the target: %1 of %2").arg(m_shots.size() + 1).arg(kMarks.size()),
            32, palette::kAmber);
        paintLines(easel, 366,
                   Words::tr("Stand where you will play, and aim along the barrel.\n"
                             "Esc or the second button gives up."));
        if (m_wild)
            easel.line(460, Words::tr("Those shots did not agree with each other. Once more!"), 24,
                       palette::kBad);
        for (std::size_t index = 0; index < m_shots.size(); ++index)
            easel.disc(kMarks[index], 60, palette::kSteel, {});
        const Point mark = kMarks[m_shots.size()];
        easel.disc(mark, 130, kRedPaint, {});
        easel.live.fill({mark.x - 80, mark.y - 1.5F, 160, 3}, palette::kPaper);
        easel.live.fill({mark.x - 1.5F, mark.y - 80, 3, 160}, palette::kPaper);
    }

    bool take(const UiInput& input) override
    {
        const Point reported = m_moment.stage.place(input.position);
        if (input.kind == UiInput::Kind::SecondClick)
            back();
        if (input.kind != UiInput::Kind::Click || isOffScreen(reported, m_moment.viewSize))
            return false;
        m_shots.push_back({m_moment.stage.place(kMarks[m_shots.size()]), reported});
        if (m_shots.size() == kMarks.size())
            finish(AimCorrection::fitting(std::exchange(m_shots, {}), m_moment.viewSize));
        return true;
    }

    void back() override { m_fair.show(lightGunStall(m_fair)); }
    bool calibrates() const override { return true; }
    void measure(const Moment& moment, Scene&) override { m_moment = moment; }

private:
    // Far enough in for a gun that is badly out to stay on the screen.
    static constexpr std::array<Point, 4> kMarks{{{220, 150}, {1060, 150}, {1060, 570}, {220, 570}}};

    void finish(const std::optional<AimCorrection>& correction)
    {
        m_wild = !correction;
        m_fair.sound(m_wild ? "target-wrong" : "streak-up");
        if (m_wild)
            return;
        GunSettings gun = m_fair.gun();
        gun.correction = *correction;
        m_fair.setGun(gun);
        m_fair.show(std::make_unique<GunStall>(
            m_fair, Words::tr("Calibrated. The sight should now be where you aim.")));
    }

    Moment m_moment;
    std::vector<Sighting> m_shots;
    bool m_wild = false;
};

// The gun is chosen only once it has been seen to work, so nobody gets the flashes by mistake.
class DelayStall : public Stall {
public:
    explicit DelayStall(Fair& fair) : Stall(fair)
    {
        signs = alongTheBottom({{Words::tr("Measure"), {}, [this] { m_asked = true; }, kGreenPaint},
                                {Words::tr("Controls"), {}, [&fair] { fair.host().showControls(); }},
                                backSign()});
    }

    void paint(const Easel& easel) override
    {
        easel.board(Words::tr("Display delay"));
        paintLines(easel, 146,
                   Words::tr("Hold the gun on the white box, and pull the trigger.\n"
                             "The screen will flash for about two seconds."));
        easel.still.fill(kBox.grown(4), palette::kInk);
        easel.still.fill(kBox, kWhite);
        easel.line(456, m_light ? Words::tr("The gun sees light") : Words::tr("The gun sees no light"), 22,
                   m_light ? palette::kGood : palette::kMist);
        easel.line(496, m_complaint, 20, palette::kBad);
    }

    void back() override { m_fair.show(lightGunStall(m_fair)); }
    bool calibrates() const override { return true; }

    void measure(const Moment& moment, Scene& scene) override
    {
        m_light = moment.light;
        const bool asked = std::exchange(m_asked, false) || moment.pulled;
        if (asked && moment.calm)
            m_complaint = flashingForbidden();
        else if (asked && !m_meter)
            m_meter.emplace(moment.stage.place(kBox));
        if (!m_meter)
            return;
        const std::optional<DelayMeter::Reading> reading = m_meter->advance(moment.light);
        m_meter->draw(scene, moment.viewSize);
        if (reading)
            finish(*reading);
    }

private:
    static constexpr Box kBox{490, 218, 300, 210};

    static QString explain(DelayMeter::Fault fault)
    {
        if (fault == DelayMeter::Fault::Lamp)
            return Words::tr("It saw light on a black screen. Turn it away from lamps and windows.");
        if (fault == DelayMeter::Fault::NoLight)
            return Words::tr("It never saw the box. Come closer, or check Light sensor under Controls.");
        return Words::tr("The delay kept changing. Try full screen, and the display's game mode.");
    }

    void finish(const DelayMeter::Reading& delay)
    {
        m_meter.reset();
        m_fair.sound(delay ? "streak-up" : "target-wrong");
        if (!delay) {
            m_complaint = explain(delay.error());
            return;
        }
        m_fair.setGun({GunKind::Photodiode, false, m_fair.gun().correction, *delay});
        m_fair.show(
            std::make_unique<GunStall>(m_fair, Words::tr("Calibrated. Frames of delay: %1").arg(*delay)));
    }

    bool m_asked = false;
    bool m_light = false;
    std::optional<DelayMeter> m_meter;
    QString m_complaint;
};

void GunStall::arrange()
{
    const GunSettings gun = m_fair.gun();
    m_inUse = gun.kind;
    signs.clear();
    for (const QString& label :
         {Words::tr("No gun"), Words::tr("Pointer gun"), Words::tr("Photodiode gun")}) {
        const auto kind = static_cast<GunKind>(signs.size());
        signs.push_back({label,
                         {266 + 254 * static_cast<float>(kind), 146, 240, 70},
                         [this, kind] { choose(kind); },
                         kind == gun.kind ? kGreenPaint : kPlainPaint});
    }
    std::vector<Sign> more{backSign()};
    if (gun.kind == GunKind::Pointer) {
        more.insert(more.begin(), {{Words::tr("Calibrate"),
                                    {},
                                    [this] { m_fair.show(std::make_unique<AimStall>(m_fair)); },
                                    kRedPaint},
                                   {Words::tr("Forget calibration"),
                                    {},
                                    [this, gun] {
                                        change({gun.kind, gun.border, {}, gun.displayDelay});
                                    },
                                    kBluePaint},
                                   {gun.border ? Words::tr("Border: on") : Words::tr("Border: off"),
                                    {},
                                    [this, gun] {
                                        change({gun.kind, !gun.border, gun.correction, gun.displayDelay});
                                    },
                                    kBluePaint}});
    }
    std::ranges::move(alongTheBottom(more), std::back_inserter(signs));
}

void GunStall::choose(GunKind kind)
{
    const GunSettings gun = m_fair.gun();
    if (kind == GunKind::Photodiode)
        m_fair.show(std::make_unique<DelayStall>(m_fair));
    else if (kind != gun.kind)
        change({kind, kind == GunKind::Pointer, gun.correction, gun.displayDelay});
}

} // namespace

std::unique_ptr<Stall> lightGunStall(Fair& fair)
{
    return std::make_unique<GunStall>(fair);
}

QString flashingForbidden()
{
    return Words::tr("This gun needs flashes, which are turned off in Settings.");
}

} // namespace fracas::gallery
