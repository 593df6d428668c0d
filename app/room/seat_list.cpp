#include "app/room/seat_list.h"

#include "game/titles/common/ui/front.h"
#include "server/panel/badges.h"
#include "server/panel/terms.h"
#include "server/panel/widget_kit.h"

namespace fracas {
namespace {

constexpr QSize kBadgeSize(24, 24);

struct Line {
    int team = kNoTeam;
    Seat seat = kNoSeat;
    const Member* member = nullptr; // none in a free seat
};

std::vector<Line> linesOf(const RoomInfo& room, const std::vector<int>& teams)
{
    std::vector<Line> lines;
    for (Seat seat = 0; seat < room.settings.seats; ++seat) {
        const auto member = std::ranges::find(room.members, seat, &Member::seat);
        lines.push_back({seat < std::ssize(teams) ? teams[seat] : kNoTeam, seat,
                         member == room.members.end() ? nullptr : &*member});
    }
    // Within a team people come first, and free seats last.
    std::ranges::stable_sort(lines, {}, [](const Line& line) {
        return std::pair(line.team, !line.member ? 2 : isBot(line.member->kind) ? 1 : 0);
    });
    for (const Member& member : room.members) {
        if (member.seat == kNoSeat)
            lines.push_back({.member = &member});
    }
    return lines;
}

} // namespace

class SeatRow : public QWidget {
public:
    explicit SeatRow(SeatList& list)
    {
        m_frame->setLayout(makeRow({m_badge, {m_name, 1}, m_part, m_move, m_kick}, 8));
        m_frame->layout()->setContentsMargins(10, 0, 6, 0);
        m_frame->setFixedHeight(42);
        setLayout(makeColumn({m_heading, m_frame}, 4));
        connect(m_move, &QPushButton::clicked, &list, [this, &list] { emit list.seatAsked(m_offeredSeat); });
        connect(m_kick, &QPushButton::clicked, &list, [this, &list] { emit list.kickAsked(m_id); });
    }

    // Shown above the first row of a team, and of the spectators.
    void setHeading(const Line& line, const Line* previous, std::span<const TeamLook> looks)
    {
        const bool watches = line.seat == kNoSeat;
        const bool first = watches ? previous && previous->seat != kNoSeat
                                   : line.team != kNoTeam && (!previous || previous->team != line.team);
        m_heading->setVisible(first);
        if (!first)
            return;
        m_heading->setText(watches ? SeatList::tr("Spectators") : looks[line.team].name);
        setTextColour(m_heading, watches ? QColor() : QColor(looks[line.team].colour));
    }

    void setLine(const Line& line, MemberId self, bool forHost, bool offersSeat)
    {
        const Member* member = line.member;
        const bool own = member && member->id == self;
        m_id = member ? member->id : 0;
        m_offeredSeat = own ? kNoSeat : line.seat;
        setRole(m_frame, own ? "ownRow" : member ? "row" : "emptyRow");
        const QIcon badge = !member                ? namedIcon("seat")
                            : line.seat == kNoSeat ? namedIcon("watch")
                                                   : badgeIcon(member->badge);
        m_badge->setPixmap(badge.pixmap(kBadgeSize));
        m_name->setText(member ? QString::fromStdString(member->name) : SeatList::tr("Free seat"));
        setRole(m_name, member ? "strong" : "quiet");
        m_part->setText(member && line.seat != kNoSeat ? Terms::part(*member) : QString());
        m_move->setText(own ? SeatList::tr("Watch") : SeatList::tr("Sit here"));
        m_move->setAccessibleName(m_move->text());
        m_move->setVisible(line.seat != kNoSeat && (own || (offersSeat && (!member || isBot(member->kind)))));
        m_kick->setVisible(forHost && member && !own);
        m_kick->setAccessibleName(SeatList::tr("Remove %1").arg(m_name->text()));
    }

private:
    MemberId m_id = 0;
    Seat m_offeredSeat = kNoSeat;
    QLabel* m_heading = makeLabel({}, "strong");
    QFrame* m_frame = new QFrame;
    QLabel* m_badge = makePicture({}, kBadgeSize);
    QLabel* m_name = makeElidedLabel({});
    QLabel* m_part = makeLabel({}, "quiet");
    QPushButton* m_move = makeButton({}, "small");
    QPushButton* m_kick = makeIconButton("close", SeatList::tr("Remove"));
};

SeatList::SeatList(bool forHost) : m_forHost(forHost), m_column(makeColumn({}, 6))
{
    setLayout(makeColumn({m_column, kStretch}, 0));
}

void SeatList::setRoom(const RoomInfo& room, MemberId self, const std::vector<int>& teams,
                       std::span<const TeamLook> looks)
{
    const std::vector<Line> lines = linesOf(room, teams);
    const auto own =
        std::ranges::find_if(lines, [&](const Line& line) { return line.member && line.member->id == self; });
    const bool seated = own != lines.end() && own->seat != kNoSeat;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const Line& line = lines[index];
        // A move within one's own team would change nothing.
        const bool offersSeat = !seated || line.team != own->team;
        SeatRow& row = rowAt(index);
        row.setHeading(line, index > 0 ? &lines[index - 1] : nullptr, looks);
        row.setLine(line, self, m_forHost, offersSeat);
    }
    for (; m_rows.size() > lines.size(); m_rows.pop_back())
        delete m_rows.back();
}

SeatRow& SeatList::rowAt(std::size_t index)
{
    if (index == m_rows.size()) {
        m_rows.push_back(new SeatRow(*this));
        m_column->addWidget(m_rows.back());
    }
    return *m_rows[index];
}

} // namespace fracas
