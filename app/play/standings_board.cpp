#include "app/play/standings_board.h"

#include "game/engine/net/address.h"
#include "game/engine/netcode/party_info.h"
#include "game/titles/common/view/sentence.h"

#include <QCoreApplication>

namespace fracas {
namespace {

struct Board {
    Q_DECLARE_TR_FUNCTIONS(Board)
};

void write(Canvas& canvas, Span span, Box box, float size, Align align = Align::Left)
{
    canvas.emplace_back(Label{.spans = {std::move(span)}, .box = box, .size = size, .align = align});
}

void drawNamePlate(Canvas& canvas, Box box, const SeatLook& look)
{
    canvas.emplace_back(Badge{look.badge,
                              {box.x + box.height * 0.4F, box.centre().y},
                              box.height * 0.62F,
                              badgeColour(look.badge)});
    write(canvas, {look.name}, {box.x + box.height, box.y, box.width - box.height, box.height},
          box.height * 0.52F);
}

} // namespace

std::vector<BoardRow> boardRows(const Standings& standings, std::span<const SeatLook> looks)
{
    std::vector<BoardRow> rows;
    for (std::size_t seat = 0; seat < std::min(standings.seats.size(), looks.size()); ++seat) {
        if (standings.seats[seat].occupant != Occupant::Empty)
            rows.push_back({looks[seat], standings.seats[seat].score});
    }
    std::ranges::stable_sort(rows, std::greater(), &BoardRow::score);
    for (int index = 0; index < std::ssize(rows); ++index)
        rows[index].place =
            index > 0 && rows[index].score == rows[index - 1].score ? rows[index - 1].place : index + 1;
    return rows;
}

std::vector<BoardRow> boardRows(const PartyInfo& party)
{
    std::vector<BoardRow> rows;
    for (const auto& [entrant, place] : scoreboard(party))
        rows.push_back({{entrant->member.name, entrant->member.badge}, entrant->points(), place});
    return rows;
}

void drawBoard(Canvas& canvas, Box box, const QString& title, std::span<const BoardRow> rows)
{
    const float pitch = std::max(14.0F, std::min(box.width / 7.5F, box.height / 7));
    const Box inside = box.grown(-pitch / 3);
    write(canvas, {title.toStdString(), palette::kMist}, {inside.x, inside.y, inside.width, pitch},
          pitch * 0.4F);
    Box line{inside.x, inside.y + pitch, inside.width, pitch * 0.9F};
    for (const BoardRow& row : rows) {
        if (line.bottom() > inside.bottom())
            return;
        canvas.emplace_back(Rectangle{line, palette::kSlate, pitch / 6});
        write(canvas, {std::to_string(row.place), row.place == 1 ? palette::kAmber : palette::kMist},
              {line.x, line.y, pitch, line.height}, pitch * 0.5F, Align::Centre);
        drawNamePlate(canvas, {line.x + pitch, line.y, line.width - 2.9F * pitch, line.height}, row.look);
        write(canvas, {std::to_string(row.score)},
              {line.right() - 1.9F * pitch, line.y, 1.6F * pitch, line.height}, pitch * 0.55F, Align::Right);
        line.y += pitch;
    }
}

QString addressForOthers(const Address& joined)
{
    const bool isOwn = QHostAddress(joined.host).isLoopback() || joined.host == u"localhost";
    return (isOwn ? ownAddresses(joined.port).value(0, joined) : joined).text();
}

QString howToJoin(bool locked)
{
    return locked ? Board::tr("Start Fracas and pick %1 or type %2 (ask for the password)")
                  : Board::tr("Start Fracas and pick %1 or type %2");
}

void drawInvitation(Canvas& canvas, Box box, const QString& server, const QString& address, bool locked)
{
    std::vector<Span> spans = sentence(
        howToJoin(locked), {words(server, palette::kAmber), words(address, palette::kAmber)}, palette::kMist);
    spans.insert(spans.begin(), words(Board::tr("Join in!") + "  "));
    canvas.emplace_back(Label{std::move(spans), box, box.height * 0.4F, Align::Centre});
}

} // namespace fracas
