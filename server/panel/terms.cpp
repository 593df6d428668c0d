#include "server/panel/terms.h"

#include "game/engine/core/phrase.h"
#include "game/engine/net/address.h"

#include <QTextDocument>

namespace fracas {

QString Terms::ofGame(const std::string& english)
{
    return Phrase::ofGame(english);
}

QString Terms::skill(Occupant bot)
{
    return bot == Occupant::EasyBot ? tr("Easy") : bot == Occupant::NormalBot ? tr("Normal") : tr("Hard");
}

QString Terms::team(int team)
{
    return team == 0 ? tr("Red team") : team == 1 ? tr("Blue team") : tr("Team %1").arg(team + 1);
}

QString Terms::phase(Phase phase)
{
    if (phase == Phase::Playing)
        return tr("Playing");
    return phase == Phase::Lobby ? tr("In the lobby") : tr("Match over");
}

QString Terms::part(const Member& member)
{
    if (isBot(member.kind))
        return member.kind == Occupant::EasyBot     ? tr("Easy bot")
               : member.kind == Occupant::NormalBot ? tr("Normal bot")
                                                    : tr("Hard bot");
    if (member.away)
        return tr("Away");
    return member.seat == kNoSeat ? tr("Watching") : QString();
}

QString Terms::clock(int seconds)
{
    return QStringLiteral("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QLatin1Char('0'));
}

QString Terms::addresses(quint16 port)
{
    QStringList texts;
    for (const Address& address : ownAddresses(port))
        texts << address.text();
    return texts.join(QLatin1String(", "));
}

void keepLeftToRight(QTextDocument& document)
{
    QTextOption option = document.defaultTextOption();
    option.setTextDirection(Qt::LeftToRight);
    document.setDefaultTextOption(option);
}

} // namespace fracas
