// Pads and joysticks, through SDL. Each has a number, which it gets back when it is plugged in again.
#pragma once

#include <QHash>
#include <QMap>
#include <QObject>

union SDL_Event;

namespace fracas {

// Controls go by SDL's names, as in ActionInfo. A joystick that SDL has no layout for takes those names for
// its first stick, hat and four buttons, and has "+axis2" or "button7" for the rest.
class Pads : public QObject {
    Q_OBJECT
public:
    ~Pads() override;

    // Emits what has happened since the previous call. The first call starts SDL, which can take a while.
    void poll();
    // A short jolt, with a strength from 0 to 1.
    void rumble(int pad, float strength);
    // The names of those that are plugged in, by their numbers.
    QMap<int, QString> connected() const;

signals:
    // From 0 to 1. A pad that is pulled out first releases all that it holds.
    void controlChanged(int pad, const QString& control, float value);
    void plugged(const QString& name, bool connected);

private:
    struct Pad {
        QString identity; // the model, and the serial number if there is one
        QString name;
        int instance = -1; // SDL's number for this connection; -1 while it is unplugged
        bool hasLayout = false;
        QHash<QString, float> values;
    };

    void handle(const SDL_Event& event);
    void handleJoystick(const SDL_Event& event);
    void add(int deviceIndex);
    void remove(int instance);
    // -1 if none has that instance.
    int padOf(int instance) const;
    void set(int pad, const QString& control, float value);
    void setAxis(int pad, const QString& axis, int position);

    std::vector<Pad> m_pads;
    bool m_tried = false;
    bool m_started = false;
};

} // namespace fracas
