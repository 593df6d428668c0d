// The gallery's own screens without the app round them, and a photodiode gun made of software.
#pragma once

#include "app/input/pads.h"
#include "app/input/player_input.h"
#include "app/settings/preferences.h"
#include "game/engine/scene/scene.h"
#include "game/titles/common/ui/front.h"
#include "tests/engine/render/offscreen.h"

#include <deque>

using SDL_Joystick = struct _SDL_Joystick;

namespace fracas::test {

struct FakeHost : FrontHost {
    Result<std::uint16_t> host(const Bout& bout) override;
    void join(const QString&, std::uint16_t, const QString&) override { ++joins; }
    void cancel() override { ++cancels; }
    void showControls() override {}
    void showSettings() override {}
    void returnToLauncher() override { left = true; }
    QString playerName() const override { return "Ada"; }
    QVariant setting(const QString& key) const override { return settings.value(key); }
    void setSetting(const QString& key, const QVariant& value) override { settings[key] = value; }

    std::vector<Bout> bouts;
    std::optional<Error> refusal;
    int joins = 0;
    int cancels = 0;
    bool left = false;
    QVariantMap settings;
};

// A joystick with a trigger and a light button, read as the app reads one. The light button follows the
// rendered pixel that the gun points at, as a display shows it some frames late.
class Photodiode {
public:
    enum class Lamp : std::uint8_t { None, Steady, Flickering };

    Photodiode(Offscreen& screen, int displayDelay);
    ~Photodiode();

    void pull();
    // For the next frame.
    const Controls& controls();
    void watch(const Scene& scene, Point viewSize);

    Point aim;
    Lamp lamp = Lamp::None;
    QImage lastFrame;

private:
    void press(int button, bool down);

    Offscreen& m_screen;
    Preferences m_preferences;
    PlayerInput m_input;
    Pads m_pads;
    SDL_Joystick* m_joystick = nullptr;
    std::deque<bool> m_underWay;
};

// Somebody in front of the screens.
class Visitor {
public:
    explicit Visitor(Point size = {1280, 720}, const QVariantMap& settings = {});

    void wait(int frames = 1);
    void press(UiInput::Kind kind, const QString& text = {});
    void click(Point place);
    void pullTrigger();
    // The middle of the label that starts with this.
    std::optional<Point> find(const QString& text) const;
    bool sees(const QString& text) const { return find(text).has_value(); }
    [[nodiscard]] bool shoot(const QString& label);
    // Plays the match that was last asked for, with a hard bot's hand or with none, and gives the score.
    int playOut(bool well);

    FakeHost host;
    std::unique_ptr<Front> front;
    Point viewSize;
    Scene scene;
    Photodiode* gun = nullptr;
};

} // namespace fracas::test
