#include "app/room/tale.h"

#include "game/engine/net/session.h"
#include "game/titles/front_table.h"

namespace fracas {

std::optional<Tale> taleOf(const Session& session, const Standings* results)
{
    const FrontInfo* front = findFront(session.room().game);
    if (!front || !front->tell || !session.level())
        return std::nullopt;
    return front->tell(*session.pack(), session.room().settings, results);
}

QString paragraphsOf(const Tale& tale)
{
    return tale.text.split(u'\n').join(u"\n\n");
}

} // namespace fracas
