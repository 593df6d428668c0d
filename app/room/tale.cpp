#include "app/room/tale.h"

#include "game/engine/net/session.h"
#include "game/titles/front_table.h"
#include "server/panel/badges.h"
#include "server/panel/terms.h"

namespace fracas {

std::optional<Tale> taleOf(const Session& session, const Standings* results)
{
    const FrontInfo* front = findFront(session.room().game);
    if (!front || !front->tell || !session.level())
        return std::nullopt;
    return front->tell(*session.pack(), session.room().settings, results);
}

std::vector<TeamLook> teamLooksOf(const Session& session)
{
    const FrontInfo* front = findFront(session.room().game);
    std::vector<TeamLook> looks =
        front && front->teams && session.level() ? front->teams(*session.pack()) : std::vector<TeamLook>();
    for (int team = static_cast<int>(looks.size()); team < kMaxTeams; ++team)
        looks.push_back({Terms::team(team), teamColour(team).rgb()});
    return looks;
}

QString paragraphsOf(const Tale& tale)
{
    return tale.text.split(u'\n').join(u"\n\n");
}

} // namespace fracas
