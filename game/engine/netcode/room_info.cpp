#include "game/engine/netcode/room_info.h"

namespace fracas {
namespace {

bool seatsFit(const std::vector<Member>& members, std::ptrdiff_t seats)
{
    return std::ranges::all_of(members, [&](const Member& member) { return member.seat < seats; });
}

} // namespace

bool roomFits(const RoomInfo& room, const GameInfo& game)
{
    const auto hasScore = [&](const Standing& seat) {
        return seat.team < std::ssize(room.results.teamScores);
    };
    return settingsFit(game, room.settings) && seatsFit(room.members, room.settings.seats) &&
           seatsFit(room.finishers, std::ssize(room.results.seats)) &&
           std::ranges::all_of(room.results.seats, hasScore) &&
           std::ranges::count(room.finishers, kNoSeat, &Member::seat) == 0;
}

} // namespace fracas
