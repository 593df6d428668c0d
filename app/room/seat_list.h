// The lobby's list of seats, by team, and of spectators.
#pragma once

#include "game/engine/netcode/room_info.h"

#include <QWidget>

class QBoxLayout;

namespace fracas {

class SeatRow;
struct TeamLook;

class SeatList : public QWidget {
    Q_OBJECT
public:
    explicit SeatList(bool forHost);

    // `teams` has the team of each seat, and may be empty.
    void setRoom(const RoomInfo& room, MemberId self, const std::vector<int>& teams,
                 std::span<const TeamLook> looks);

signals:
    void seatAsked(fracas::Seat seat); // none to watch
    void kickAsked(fracas::MemberId id);

private:
    SeatRow& rowAt(std::size_t index);

    bool m_forHost;
    QBoxLayout* m_column;
    // They are reused, so that the focus and the scroll position outlast a change.
    std::vector<SeatRow*> m_rows;
};

} // namespace fracas
