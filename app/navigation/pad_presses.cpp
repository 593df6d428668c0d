#include "app/navigation/pad_presses.h"

#include "app/input/meanings.h"
#include "app/input/pads.h"

#include <QScopedValueRollback>

namespace fracas {
namespace {

// Starting SDL must not hold up the first picture.
constexpr int kFirstPollMs = 300;
constexpr int kSearchMs = 1000;
constexpr int kPollMs = 25;
constexpr int kFirstRepeatMs = 380;
constexpr int kRepeatMs = 110;
// Apart, so that a stick that trembles on the line presses once.
constexpr float kPressedAt = 0.5F;
constexpr float kReleasedAt = 0.3F;

} // namespace

PadPresses::PadPresses(Pads& pads) : m_pads(pads)
{
    m_nextPoll.setSingleShot(true);
    connect(&m_nextPoll, &QTimer::timeout, this, &PadPresses::poll);
    connect(&m_nextRepeat, &QTimer::timeout, this, &PadPresses::repeat);
    connect(&pads, &Pads::controlChanged, this, &PadPresses::receive);
}

void PadPresses::setListening(bool listening)
{
    if (std::exchange(m_listening, listening) == listening)
        return;
    m_caughtUp = m_hadPad = false;
    m_nextRepeat.stop();
    m_nextPoll.stop();
    if (listening)
        m_nextPoll.start(m_pads.connected().isEmpty() ? kFirstPollMs : 0);
}

void PadPresses::poll()
{
    {
        const QScopedValueRollback polling(m_polling, std::exchange(m_caughtUp, true));
        m_pads.poll();
    }
    // A press may have led away from the page.
    if (!m_listening)
        return;
    const bool hasPad = !m_pads.connected().isEmpty();
    if (!std::exchange(m_hadPad, hasPad) && hasPad)
        emit found();
    m_nextPoll.start(hasPad ? kPollMs : kSearchMs);
}

void PadPresses::receive(int pad, const QString& control, float value)
{
    const Control changed{pad, control};
    if (value < kReleasedAt && m_down.remove(changed) && changed == m_repeating)
        m_nextRepeat.stop();
    if (value < kPressedAt || m_down.contains(changed))
        return;
    m_down.insert(changed);
    if (!m_polling || !m_listening)
        return;
    if (isDirection(kindOfPadControl(control))) {
        // A stick that is pushed a little askew means the way in which it went first.
        if (m_nextRepeat.isActive() && !control.startsWith(u"dp"))
            return;
        m_repeating = changed;
        m_nextRepeat.start(kFirstRepeatMs);
    }
    emit pressed(pad, control, false);
}

void PadPresses::repeat()
{
    m_nextRepeat.start(kRepeatMs);
    emit pressed(m_repeating.first, m_repeating.second, true);
}

} // namespace fracas
