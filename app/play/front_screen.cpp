#include "app/play/front_screen.h"

#include "app/input/control_names.h"
#include "app/play/control_hints.h"
#include "app/shell/services.h"
#include "game/engine/scene/scene.h"
#include "game/titles/view_table.h"
#include "server/panel/terms.h"

#include <QKeyEvent>

namespace fracas {

FrontScreen::FrontScreen(const Rules& game, std::unique_ptr<Front> front, Services& services)
    : Screen(Terms::ofGame(game.info().title), services.pads), m_game(game), m_front(std::move(front)),
      m_services(services), m_bindings(*findView(game.info().id), services.preferences), m_input(m_bindings)
{
    connect(&services.preferences, &Preferences::changed, this, &FrontScreen::followBindings);
    followBindings();
}

Qt::CursorShape FrontScreen::cursor() const
{
    return m_front->drawsPointer() ? Qt::BlankCursor : Qt::ArrowCursor;
}

bool FrontScreen::compose(Scene& scene, QSizeF size, float seconds)
{
    // Copies, because a setting that the screens change rebinds.
    const Controls controls = m_input.sampleForFrame();
    const std::vector<ControlHint> hints = m_hints;
    m_front->present({.hints = hints,
                      .controls = &controls,
                      .width = static_cast<float>(size.width()),
                      .height = static_cast<float>(size.height()),
                      .elapsedSeconds = seconds,
                      .reduceFlashing = m_services.preferences.get(preference::kReduceFlashing) != 0},
                     scene);
    m_services.sounds.play(scene.sound);
    return true;
}

bool FrontScreen::handle(QEvent& event, const std::optional<UiInput>& meaning)
{
    if (event.type() == QEvent::Hide || event.type() == QEvent::FocusOut)
        m_input.releaseAll();
    if (event.type() == QEvent::Hide && event.spontaneous()) // minimised
        m_services.sounds.playMusic({});
    if (const auto* key = dynamic_cast<const QKeyEvent*>(&event);
        key && !key->isAutoRepeat() && event.type() != QEvent::ShortcutOverride)
        m_input.setKey(keyName(key->nativeScanCode()), event.type() == QEvent::KeyPress);
    if (const auto* mouse = dynamic_cast<const QMouseEvent*>(&event)) {
        m_input.movePointer(mouse->position());
        if (event.type() != QEvent::MouseMove)
            m_input.setKey(mouseButtonName(mouse->button()), event.type() == QEvent::MouseButtonPress);
    }
    pass(meaning);
    return meaning.has_value();
}

void FrontScreen::handlePad(int pad, const QString& control, float value,
                            const std::optional<UiInput>& meaning)
{
    m_input.setPadControl(pad, control, value);
    if (!m_input.isSensor(control))
        pass(meaning);
}

void FrontScreen::pass(const std::optional<UiInput>& meaning)
{
    if (meaning)
        m_front->handle(*meaning);
}

void FrontScreen::followBindings()
{
    m_input = PlayerInput(m_bindings);
    m_hints = controlHints(m_bindings, Device::Keys);
}

} // namespace fracas
