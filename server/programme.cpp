#include "server/programme.h"

#include "game/engine/content/levels.h"
#include "game/engine/content/pack_store.h"
#include "game/engine/core/phrase.h"
#include "game/engine/net/level_fetcher.h"
#include "game/engine/net/text.h"

#include <map>
#include <set>

namespace fracas {
namespace {

using LevelResult = Result<std::shared_ptr<const HostedLevel>>;

// Each takes a while to load.
constexpr std::size_t kMaxInheritedLevels = 16;

tl::unexpected<Error> damaged()
{
    return failure(Phrase::tr("the former host's record does not hold together"));
}

// Ids and seats are unique, and there is one ticket for each person and for nobody else.
bool peopleFit(const RoomRecord& room, MemberId lastId, std::set<MemberId>& ids)
{
    std::set<Seat> seats;
    std::size_t people = 0;
    for (const Member& member : room.info.members) {
        const int tickets = isBot(member.kind) ? 0 : 1;
        people += tickets;
        if (member.id < 1 || member.id > lastId || !ids.insert(member.id).second ||
            (member.seat != kNoSeat && !seats.insert(member.seat).second) ||
            std::ranges::count(room.tickets, member.id, &Ticket::id) != tickets)
            return false;
    }
    return people == room.tickets.size();
}

bool partyFits(GameTable games, const PartyInfo& party, const RoomInfo& hall)
{
    return checkParty(games, party.setup) && hall.phase != Phase::Playing &&
           std::ssize(party.played) <= party.setup.rounds &&
           (party.stage != PartyStage::Playing || !party.played.empty()) &&
           ((party.stage != PartyStage::Break && party.stage != PartyStage::Voting) ||
            std::ssize(party.played) < party.setup.rounds) &&
           (party.stage != PartyStage::Break || findGame(games, party.next));
}

// A party alone starts and ends its rooms, and its hall can take in everybody.
bool roomsFitParty(const HostRecord& record)
{
    std::size_t people = 0;
    for (const RoomRecord& room : record.rooms)
        people += room.tickets.size();
    return people <= kMaxPeopleInRecord && record.rooms.back().info.settings.seats == kMaxSeats &&
           (record.party->stage == PartyStage::Playing || record.rooms.size() == 1) &&
           std::ranges::all_of(record.rooms,
                               [](const RoomRecord& room) { return room.info.minPlayers == 0; });
}

// Somebody who comes back to a party gets their former id, which must be nobody else's.
bool entrantsFit(const HostRecord& record)
{
    std::map<MemberId, Fingerprint> tokens;
    for (const Entrant& entrant : record.party->entrants) {
        if (entrant.member.id < 1 || entrant.member.id > record.charter.lastId ||
            !tokens.emplace(entrant.member.id, entrant.token).second)
            return false;
    }
    for (const RoomRecord& room : record.rooms) {
        for (const Member& member : room.info.members) {
            const auto ticket = std::ranges::find(room.tickets, member.id, &Ticket::id);
            if (tokens.contains(member.id) &&
                (ticket == room.tickets.end() || ticket->token != tokens[member.id]))
                return false;
        }
    }
    return true;
}

LevelResult findLevel(const Rules& game, const LevelName& name, const ContentPack* ownLevel)
{
    LevelShelf shelf;
    LevelFetcher fetcher(shelf);
    const ContentPack* pack = fetcher.begin(game, name) ? fetcher.pack() : nullptr;
    if (!pack && ownLevel && hashPack(*ownLevel) == name.hash)
        pack = ownLevel;
    return pack ? hostLevel(game, PackedLevel{name.id, name.title, *pack, name.hash}) : failure("not here");
}

LevelResult standIn(const Rules& game, int seats)
{
    for (const LevelInfo& builtIn : game.info().levels) {
        LevelResult level = hostLevel(game, QString::fromStdString(builtIn.id));
        if (level && (*level)->name.capacity >= seats)
            return level;
    }
    return failure(Phrase::tr("it lacks a level of the former host's"));
}

using Levels = std::map<std::pair<const Rules*, PackHash>, LevelResult>;

// Rooms that have the same level share it, or its stand-in.
Result<MatchPlan> planOf(const Rules& game, RoomRecord& room, Levels& levels, const ContentPack* ownLevel)
{
    RoomInfo& info = room.info;
    const auto [entry, isNew] = levels.try_emplace({&game, info.level.hash}, failure("not here"));
    if (levels.size() > kMaxInheritedLevels)
        return failure(Phrase::tr("its rooms have more than %1 different levels", kMaxInheritedLevels));
    LevelResult& level = entry->second;
    if (isNew)
        level = findLevel(game, info.level, ownLevel);
    if (!level || (*level)->name.hash != info.level.hash) {
        if (!level || (*level)->name.capacity < info.settings.seats)
            level = standIn(game, info.settings.seats);
        info.phase = Phase::Lobby;
    }
    return level.map([&](const auto& found) {
        return MatchPlan{&game, found, info.settings, {}, room.seed};
    });
}

} // namespace

Result<Inheritance> inherit(GameTable games, HostRecord record, const ContentPack* ownLevel)
{
    if (record.rooms.empty() || (record.party && !partyFits(games, *record.party, record.rooms.back().info)))
        return damaged();
    if (record.party && !(roomsFitParty(record) && entrantsFit(record)))
        return damaged();
    if (record.party)
        clean(*record.party);
    std::vector<MatchPlan> plans;
    Levels levels;
    std::set<MemberId> ids;
    for (RoomRecord& room : record.rooms) {
        clean(room.info);
        const Rules* game = findGame(games, room.info.game);
        if (!game || game->info().rulesVersion != room.info.rulesVersion)
            return failure(Phrase::tr("it has another version of one of the games"));
        if (!roomFits(room.info, game->info()) || !peopleFit(room, record.charter.lastId, ids))
            return damaged();
        Result<MatchPlan> plan = planOf(*game, room, levels, ownLevel);
        if (!plan)
            return failure(plan.error());
        const bool isHall = record.party && &room == &record.rooms.back();
        if (!isHall && room.info.settings.seats > plan->level->name.capacity)
            return damaged();
        // A party takes its people back only from the results.
        if (record.party && !isHall && room.info.phase == Phase::Lobby && !room.tickets.empty())
            room.info.phase = Phase::Results;
        plans.push_back(std::move(*plan));
    }
    ++record.charter.epoch;
    return Inheritance{games, std::move(record), std::move(plans)};
}

} // namespace fracas
