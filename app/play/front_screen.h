// A game's own screens, such as a campaign's menus, in the play view.
#pragma once

#include "app/input/player_input.h"
#include "app/play/screen.h"
#include "game/titles/common/ui/front.h"

namespace fracas {

struct Services;

class FrontScreen : public Screen {
public:
    FrontScreen(const Rules& game, std::unique_ptr<Front> front, Services& services);

    const Rules& game() const { return m_game; }
    Front& front() { return *m_front; }
    Qt::CursorShape cursor() const override;

private:
    bool compose(Scene& scene, QSizeF size, float seconds) override;
    bool handle(QEvent& event, const std::optional<UiInput>& meaning) override;
    void handlePad(int pad, const QString& control, float value,
                   const std::optional<UiInput>& meaning) override;
    void followBindings();
    void pass(const std::optional<UiInput>& meaning);

    const Rules& m_game;
    std::unique_ptr<Front> m_front;
    Services& m_services;
    Bindings m_bindings;
    PlayerInput m_input;
    std::vector<ControlHint> m_hints;
};

} // namespace fracas
