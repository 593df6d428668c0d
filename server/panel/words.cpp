#include "server/panel/words.h"

#include "game/engine/net/address.h"

namespace fracas {

QString Words::ofGame(const std::string& english)
{
    return QCoreApplication::translate("Games", english.c_str());
}

QString Words::skill(Occupant bot)
{
    return bot == Occupant::EasyBot ? tr("Easy") : bot == Occupant::NormalBot ? tr("Normal") : tr("Hard");
}

QString Words::team(int team)
{
    return team == 0 ? tr("Red team") : team == 1 ? tr("Blue team") : tr("Team %1").arg(team + 1);
}

QString Words::phase(Phase phase)
{
    if (phase == Phase::Playing)
        return tr("Playing");
    return phase == Phase::Lobby ? tr("In the lobby") : tr("Match over");
}

QString Words::part(const Member& member)
{
    if (isBot(member.kind))
        return tr("%1 bot").arg(skill(member.kind));
    if (member.away)
        return tr("Away");
    return member.seat == kNoSeat ? tr("Watching") : QString();
}

QString Words::clock(int seconds)
{
    return QStringLiteral("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QLatin1Char('0'));
}

QString Words::addresses(quint16 port)
{
    QStringList texts;
    for (const Address& address : ownAddresses(port))
        texts << address.text();
    return texts.join(QLatin1String(", "));
}

} // namespace fracas
