// The pads' presses while a page is shown, which has no frames to poll in. A direction that is held repeats.
#pragma once

#include <QSet>
#include <QTimer>

namespace fracas {

class Pads;

// Without a pad it looks for one once a second, and while it does not listen it does nothing at all.
class PadPresses : public QObject {
    Q_OBJECT
public:
    explicit PadPresses(Pads& pads);

    // What was pressed before it began to listen was meant for something else, and is dropped.
    void setListening(bool listening);

signals:
    void pressed(int pad, const QString& control, bool repeated);
    // There is a pad, newly or when listening began.
    void found();

private:
    using Control = std::pair<int, QString>;

    void poll();
    void receive(int pad, const QString& control, float value);
    void repeat();

    Pads& m_pads;
    QTimer m_nextPoll;
    QTimer m_nextRepeat;
    QSet<Control> m_down;
    Control m_repeating;
    bool m_listening = false;
    bool m_polling = false;
    bool m_caughtUp = false;
    bool m_hadPad = false;
};

} // namespace fracas
