#include "app/play/screen.h"

#include "app/input/meanings.h"
#include "app/input/pads.h"
#include "game/engine/scene/scene.h"

#include <QKeyEvent>

namespace fracas {
namespace {

using enum UiInput::Kind;

// After a stall the decoration carries on from where it was.
constexpr float kLongestFrameSeconds = 0.1F;
constexpr float kNoteSeconds = 6;

std::optional<UiInput> meaningOfKey(const QKeyEvent& key)
{
    const UiInput::Kind kind = kindOfKey(key.key());
    if (key.isAutoRepeat() && (kind == Accept || kind == Back))
        return std::nullopt;
    const bool types = !key.text().isEmpty() && key.text().front().isPrint();
    return UiInput{kind, {}, types ? key.text() : QString()};
}

std::optional<UiInput> meaningOf(const QEvent& event)
{
    const auto pointed = [&](UiInput::Kind kind) {
        const QPointF position = static_cast<const QMouseEvent&>(event).position();
        return UiInput{kind, {static_cast<float>(position.x()), static_cast<float>(position.y())}};
    };
    switch (event.type()) {
    case QEvent::KeyPress:
        return meaningOfKey(static_cast<const QKeyEvent&>(event));
    case QEvent::MouseMove:
        return pointed(Move);
    case QEvent::MouseButtonPress:
        return pointed(static_cast<const QMouseEvent&>(event).button() == Qt::LeftButton ? Click
                                                                                         : SecondClick);
    case QEvent::MouseButtonRelease:
        return pointed(Release);
    default:
        return std::nullopt;
    }
}

} // namespace

Screen::Screen(QString name, Pads& pads) : m_name(std::move(name)), m_pads(pads)
{
    connect(&pads, &Pads::controlChanged, this, &Screen::receivePad);
}

bool Screen::nextFrame(Scene& scene, QSizeF size)
{
    float seconds = 0;
    // Not before the first frame, which would have to wait for SDL to start.
    if (m_sinceFrame.isValid()) {
        m_polling = true;
        m_pads.poll();
        m_polling = false;
        seconds = std::min(static_cast<float>(m_sinceFrame.nsecsElapsed()) / 1e9F, kLongestFrameSeconds);
    }
    m_sinceFrame.start();
    const bool shown = compose(scene, size, seconds);
    m_noteSeconds -= seconds;
    if (m_noteSeconds > 0)
        scene.addNote(NotePlace::BottomLeft, m_note.toStdString(), palette::kAmber);
    return shown;
}

void Screen::announce(const QString& text)
{
    m_note = text;
    m_noteSeconds = kNoteSeconds;
}

bool Screen::receive(QEvent& event)
{
    if (event.type() == QEvent::FocusIn || event.type() == QEvent::FocusOut) {
        m_focused = event.type() == QEvent::FocusIn;
        m_padControlsDown.clear();
    }
    return handle(event, meaningOf(event));
}

void Screen::receivePad(int pad, const QString& control, float value)
{
    const bool wasDown = m_padControlsDown.remove({pad, control});
    const bool down = value >= 0.5F;
    if (down)
        m_padControlsDown.insert({pad, control});
    if (m_polling && m_focused)
        handlePad(pad, control, value,
                  down && !wasDown
                      ? std::optional(UiInput{.kind = kindOfPadControl(control), .fromPad = true})
                      : std::nullopt);
}

} // namespace fracas
