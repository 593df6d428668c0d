#include "game/engine/net/text.h"

#include "game/engine/netcode/messages.h"

#include <QTextBoundaryFinder>

namespace fracas {
namespace {

bool isShown(char32_t character)
{
    constexpr char32_t nonJoiner = 0x200c; // Persian needs it, and emoji need the joiner after it
    const QChar::Category category = QChar::category(character);
    if (category == QChar::Other_Format)
        return character == nonJoiner || character == nonJoiner + 1;
    return category != QChar::Other_Control && category != QChar::Other_Surrogate;
}

} // namespace

QString cleanText(const QString& text, int length)
{
    std::u32string kept = text.simplified().toStdU32String();
    std::erase_if(kept, [](char32_t character) { return !isShown(character); });
    // One character more shows whether the cut would fall inside a letter.
    const QString longer = QString::fromStdU32String(kept.substr(0, length + 1));
    const qsizetype cut = QString::fromStdU32String(kept.substr(0, length)).size();
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, longer);
    letters.setPosition(cut);
    const qsizetype whole = letters.isAtBoundary() ? cut : letters.toPreviousBoundary();
    return longer.left(whole > 0 ? whole : cut).trimmed();
}

std::string cleanText(const std::string& utf8, int length)
{
    return cleanText(QString::fromStdString(utf8), length).toStdString();
}

void clean(Member& member)
{
    member.name = cleanText(member.name, kMaxNameLength);
}

void clean(PartyInfo& party)
{
    party.next = cleanText(party.next, kMaxNameLength);
    for (std::vector<std::string>* games : {&party.setup.games, &party.played}) {
        for (std::string& game : *games)
            game = cleanText(game, kMaxNameLength);
    }
    for (std::string& setting : party.setup.settings)
        setting = cleanText(setting, kMaxTitleLength);
    for (Entrant& entrant : party.entrants)
        clean(entrant.member);
}

void clean(RoomInfo& room)
{
    room.game = cleanText(room.game, kMaxNameLength);
    for (std::string* title : {&room.serverName, &room.level.id, &room.level.title})
        *title = cleanText(*title, kMaxTitleLength);
    for (std::vector<Member>* members : {&room.members, &room.finishers}) {
        for (Member& member : *members)
            clean(member);
    }
}

void clean(ServerStatus& status)
{
    status.name = cleanText(status.name, kMaxTitleLength);
    if (status.party)
        clean(*status.party);
    for (RoomStatus& room : status.rooms) {
        room.game = cleanText(room.game, kMaxNameLength);
        room.level = cleanText(room.level, kMaxTitleLength);
        for (PlayerStatus& player : room.players)
            clean(player.member);
    }
}

} // namespace fracas
