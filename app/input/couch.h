// The people who play at this machine, and what each of them holds.
#pragma once

#include "app/input/bindings.h"

#include <QObject>
#include <optional>

namespace fracas {

constexpr int kMaxLocalPlayers = 4;

// The keyboard or a half of it, or with Device::Pad the pad of that number.
struct Grip {
    Device device = Device::Keys;
    int pad = 0;

    bool operator==(const Grip&) const = default;
    bool overlaps(const Grip& other) const;
};

struct LocalPlayer {
    QString name; // empty for the first, who goes by the name in the settings
    Grip grip;
};

// It lasts for one run: whoever starts Fracas tomorrow is alone again.
class Couch : public QObject {
    Q_OBJECT
public:
    const QList<LocalPlayer>& players() const { return m_players; }
    int size() const { return static_cast<int>(m_players.size()); }

    // With the first of `pads` that is free, or else half of the keyboard, or else a pad that is yet to come.
    void add(const QList<int>& pads);
    void removeLast();
    void rename(int player, const QString& name);
    // Whoever holds a part of that gets something else.
    void hand(int player, Grip grip);

    // The first player has every pad that nobody else holds, and the mouse.
    int holderOfPad(int pad) const;

signals:
    void changed();

private:
    bool isFree(Grip grip) const;
    Grip freeGrip(const QList<int>& pads) const;

    QList<LocalPlayer> m_players{{}};
};

} // namespace fracas
