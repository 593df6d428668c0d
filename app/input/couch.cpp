#include "app/input/couch.h"

namespace fracas {

bool Grip::overlaps(const Grip& other) const
{
    if (device == Device::Pad || other.device == Device::Pad)
        return *this == other;
    return device == other.device || device == Device::Keys || other.device == Device::Keys;
}

void Couch::add(const QList<int>& pads)
{
    if (size() == kMaxLocalPlayers)
        return;
    const bool padIsFree = std::ranges::any_of(pads, [this](int pad) { return isFree({Device::Pad, pad}); });
    for (LocalPlayer& player : m_players) {
        if (!padIsFree && player.grip.device == Device::Keys)
            player.grip.device = Device::LeftKeys;
    }
    m_players.push_back({tr("Player %1").arg(size() + 1), freeGrip(pads)});
    emit changed();
}

void Couch::removeLast()
{
    if (size() == 1)
        return;
    m_players.pop_back();
    if (size() == 1)
        m_players.front().grip = {};
    emit changed();
}

void Couch::rename(int player, const QString& name)
{
    m_players[player].name = name;
    emit changed();
}

void Couch::hand(int player, Grip grip)
{
    const Grip former = std::exchange(m_players[player].grip, grip);
    for (int other = 0; other < size(); ++other) {
        if (other != player && m_players[other].grip.overlaps(grip))
            m_players[other].grip = {Device::Pad, -1};
    }
    for (LocalPlayer& other : m_players) {
        if (other.grip.pad == -1)
            other.grip = isFree(former) ? former : freeGrip({});
    }
    emit changed();
}

int Couch::holderOfPad(int pad) const
{
    const auto holder = std::ranges::find(m_players, Grip{Device::Pad, pad}, &LocalPlayer::grip);
    return holder == m_players.end() ? 0 : static_cast<int>(holder - m_players.begin());
}

bool Couch::isFree(Grip grip) const
{
    return std::ranges::none_of(m_players,
                                [&](const LocalPlayer& player) { return player.grip.overlaps(grip); });
}

Grip Couch::freeGrip(const QList<int>& pads) const
{
    QList<Grip> grips;
    for (const int pad : pads)
        grips.push_back({Device::Pad, pad});
    grips << Grip{Device::LeftKeys} << Grip{Device::RightKeys};
    for (int pad = 0; pad < kMaxLocalPlayers; ++pad)
        grips.push_back({Device::Pad, pad});
    return *std::ranges::find_if(grips, [this](Grip grip) { return isFree(grip); });
}

} // namespace fracas
