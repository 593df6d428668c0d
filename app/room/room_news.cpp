#include "app/room/room_news.h"

#include "game/engine/core/phrase.h"

namespace fracas {

QList<ChatEntry> RoomNews::between(const RoomInfo& before, const RoomInfo& after, bool atParty)
{
    QList<ChatEntry> news;
    if (before.chatOff != after.chatOff)
        news.push_back({after.chatOff ? tr("The host has turned the chat off") : tr("The chat is on again")});
    if (atParty || before.number != after.number)
        return news;
    const auto tell = [&](const QString& sentence, const Member& member, const char* sound) {
        if (!isBot(member.kind))
            news.push_back({sentence.arg(Phrase::isolated(member.name)), sound});
    };
    for (const Member& member : before.members) {
        if (!after.member(member.id))
            tell(tr("%1 left"), member, "ui-leave");
    }
    for (const Member& member : after.members) {
        const Member* former = before.member(member.id);
        if (!former)
            tell(member.seat == kNoSeat ? tr("%1 is watching") : tr("%1 joined"), member, "ui-join");
        else if (member.away && !former->away)
            tell(tr("%1 dropped out; a bot holds the seat"), member, "ui-leave");
        else if (former->away && !member.away)
            tell(tr("%1 is back"), member, "ui-join");
        else if (member.votedToEnd && !former->votedToEnd)
            tell(tr("%1 votes to end the match"), member, "ui-chat");
    }
    return news;
}

QList<ChatEntry> RoomNews::between(const PartyInfo& before, const PartyInfo& after)
{
    QList<ChatEntry> news;
    const auto tell = [&](const PartyInfo& in, const PartyInfo& notIn, const QString& sentence,
                          const char* sound) {
        for (const Entrant& entrant : in.entrants) {
            const Entrant* other = notIn.entrant(entrant.member.id);
            if (entrant.present && !(other && other->present))
                news.push_back({sentence.arg(Phrase::isolated(entrant.member.name)), sound});
        }
    };
    tell(before, after, tr("%1 left"), "ui-leave");
    tell(after, before, tr("%1 joined"), "ui-join");
    return news;
}

} // namespace fracas
