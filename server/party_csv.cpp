#include "server/party_csv.h"

#include <QDateTime>

namespace fracas {
namespace {

QString textCell(const std::string& utf8)
{
    QString text = QString::fromStdString(utf8);
    // Some spreadsheets take the full-width signs too.
    if (!text.isEmpty() && QStringView(u"=+-@＝＋－＠").contains(text.front()))
        text.prepend(u'\'');
    return u'"' + text.replace(u'"', QLatin1String("\"\"")) + u'"';
}

} // namespace

QByteArray partyCsv(const PartyInfo& party)
{
    QStringList heads{"Place", "Name", "Points", "Wins"};
    for (int round = 1; const std::string& game : party.played) {
        for (const char* figure : {"place", "score", "points"})
            heads << textCell("Round " + std::to_string(round) + ' ' + game + ' ' + figure);
        ++round;
    }
    QStringList lines{heads.join(u',')};
    for (const auto& [entrant, place] : scoreboard(party)) {
        QStringList cells{QString::number(place), textCell(entrant->member.name),
                          QString::number(entrant->points()), QString::number(entrant->wins())};
        for (std::size_t round = 0; round < party.played.size(); ++round) {
            const RoundScore result = entrant->in(round);
            for (const int figure : {result.place, result.score, result.points()})
                cells << (result.place > 0 ? QString::number(figure) : QString());
        }
        lines << cells.join(u',');
    }
    return (QChar(QChar::ByteOrderMark) + lines.join("\r\n") + "\r\n").toUtf8();
}

QString partyCsvName()
{
    return "fracas-party-" + QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss") + ".csv";
}

} // namespace fracas
