#include "tests/titles/gallery_ui/fixtures.h"

#include "game/titles/gallery/ui/gallery_front.h"
#include "game/titles/view_table.h"
#include "tests/titles/view/rehearsal.h"

#include <SDL.h>

namespace fracas::test {
namespace {

constexpr int kTriggerButton = 0;
constexpr int kLightButton = 3;
// Much of the scenery is brighter than this, as it is to a real gun.
constexpr int kThreshold = 128;

} // namespace

Result<std::uint16_t> FakeHost::host(const Bout& bout)
{
    if (refusal)
        return failure(*refusal);
    bouts.push_back(bout);
    return 47420;
}

Photodiode::Photodiode(Offscreen& screen, int displayDelay)
    : m_screen(screen), m_input(Bindings(*findView("gallery"), m_preferences)),
      m_underWay(displayDelay, false)
{
    QObject::connect(&m_pads, &Pads::controlChanged, [this](int pad, const QString& control, float value) {
        m_input.setPadControl(pad, control, value);
    });
    m_pads.poll();
    m_joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 0, 4, 0));
    m_pads.poll();
}

Photodiode::~Photodiode()
{
    SDL_JoystickClose(m_joystick);
}

void Photodiode::pull()
{
    press(kTriggerButton, true);
    press(kTriggerButton, false);
}

const Controls& Photodiode::controls()
{
    return m_input.sampleForFrame();
}

void Photodiode::watch(const Scene& scene, Point viewSize)
{
    lastFrame = m_screen.picture(scene, QSizeF(viewSize.x, viewSize.y).toSize());
    m_underWay.push_back(qGray(lastFrame.pixel(QPointF(aim.x, aim.y).toPoint())) > kThreshold);
    press(kLightButton, m_underWay.front() || lamp != Lamp::None);
    if (lamp == Lamp::Flickering)
        press(kLightButton, false);
    m_underWay.pop_front();
}

void Photodiode::press(int button, bool down)
{
    SDL_JoystickSetVirtualButton(m_joystick, button, down);
    m_pads.poll();
}

Visitor::Visitor(Point size, const QVariantMap& settings) : viewSize(size)
{
    host.settings = settings;
    front = galleryFront().create(host);
    wait();
}

void Visitor::wait(int frames)
{
    const Controls idle;
    for (int frame = 0; frame < frames; ++frame) {
        scene.clear();
        front->present({.controls = gun ? &gun->controls() : &idle,
                        .width = viewSize.x,
                        .height = viewSize.y,
                        .elapsedSeconds = 1.0F / kTicksPerSecond},
                       scene);
        if (gun)
            gun->watch(scene, viewSize);
    }
}

void Visitor::press(UiInput::Kind kind, const QString& text)
{
    front->handle({kind, {}, text});
    wait();
}

void Visitor::click(Point place)
{
    front->handle({UiInput::Kind::Click, place});
    wait();
}

void Visitor::pullTrigger()
{
    gun->pull();
    front->handle({.kind = UiInput::Kind::Accept, .fromPad = true});
}

std::optional<Point> Visitor::find(const QString& text) const
{
    std::optional<Point> found;
    for (const Canvas* canvas : {&scene.panel.canvas, &scene.hud}) {
        for (const Drawable& drawable : *canvas) {
            const auto* label = std::get_if<Label>(&drawable);
            if (label && label->spans.front().text.starts_with(text.toStdString()))
                found = label->box.centre();
        }
    }
    return found;
}

bool Visitor::shoot(const QString& label)
{
    const std::optional<Point> place = find(label);
    if (place)
        click(*place);
    return place.has_value();
}

int Visitor::playOut(bool well)
{
    const Bout& bout = host.bouts.back();
    std::optional<Rehearsal> match;
    // Even a hard bot sometimes misses a late level's quota.
    for (Seed seed = 1; seed < 10 && (!match || (well && match->world().standings().seats[0].health == 0));
         ++seed) {
        match.emplace(RehearsalPlan{.game = "gallery",
                                    .level = bout.level,
                                    .seats = 1 + *bout.bots,
                                    .settings = {QString::fromStdString(bout.settings.front())},
                                    .seed = seed,
                                    .byHand = !well});
        match->view = galleryFront().wrapView(std::move(match->view), host);
        front->matchBegan(*match->view);
        while (!match->world().standings().finished)
            match->advance();
    }
    const Outcome outcome{match->world().standings(), 0, match->looks, match->world()};
    front->matchOver(&outcome, {});
    wait(2 * kTicksPerSecond);
    return outcome.standings.seats[0].score;
}

} // namespace fracas::test
