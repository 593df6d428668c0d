#include "game/titles/dogfight/ui/dispatches.h"

#include "game/engine/content/levels.h"
#include "game/engine/core/phrase.h"
#include "game/titles/dogfight/rules/dogfight.h"
#include "game/titles/dogfight/view/fleet.h"
#include "game/titles/dogfight/view/hud.h"

namespace fracas::dogfight {
namespace {

QString forcesOf(int race, const Mission& mission)
{
    std::array<int, 2> counts{};
    for (ShipId ship = 0; ship < mission.shipCount(); ++ship) {
        if (mission.ships[ship].race == race)
            ++counts[mission.classOf(ship).large ? 1 : 0];
    }
    QStringList parts;
    if (counts[0] > 0)
        parts << Words::tr("%n fighter(s)", nullptr, counts[0]);
    if (counts[1] > 0)
        parts << Words::tr("%n warship(s)", nullptr, counts[1]);
    return parts.join(", ");
}

const ShipClass& largestEnemy(const Mission& mission)
{
    ShipId largest = 0;
    const auto rank = [&](ShipId ship) {
        return std::pair(mission.ships[ship].team != 0, mission.classOf(ship).length);
    };
    for (ShipId ship = 1; ship < mission.shipCount(); ++ship)
        largest = rank(ship) > rank(largest) ? ship : largest;
    return mission.classOf(largest);
}

QString briefingOf(const MissionFile& file)
{
    return file.briefing.empty() ? Words::tr("Destroy every enemy ship.")
                                 : QString(Phrase::ofLevel(file.briefing));
}

QString verdictOf(bool won)
{
    return won ? Words::tr("Mission complete") : Words::tr("Mission failed");
}

} // namespace

Dispatch outline(const Campaign& campaign, std::size_t chapter)
{
    const Chapter& mission = campaign.chapters[chapter];
    return {.above = campaign.name.isEmpty() ? Words::tr("Mission")
                                             : Words::tr("%1 · Mission %2 of %3")
                                                   .arg(campaign.name, QString::number(chapter + 1),
                                                        QString::number(campaign.chapters.size())),
            .heading = mission.title(),
            .text = briefingOf(mission.file),
            .backdrop = mission.file.backdrop};
}

Result<Dispatch> briefing(const Campaign& campaign, std::size_t chapter)
{
    return packLevel(Dogfight::info(), campaign.chapters[chapter].level)
        .and_then([&](const PackedLevel& level) {
            return Dogfight::load(level.pack).map([&](const Mission& mission) {
                Dispatch dispatch = outline(campaign, chapter);
                for (int race = 0; race < std::ssize(mission.races); ++race) {
                    if (const QString forces = forcesOf(race, mission); !forces.isEmpty())
                        dispatch.facts.emplace_back(QString(Phrase::ofLevel(mission.races[race].name)),
                                                    forces);
                }
                if (!level.warnings.empty())
                    dispatch.text +=
                        u'\n' +
                        Words::tr("Warning: %1").arg(QString::fromStdString(level.warnings.front().text()));
                dispatch.exhibit = {largestEnemy(mission), shapeOfClass(largestEnemy(mission), level.pack)};
                return dispatch;
            });
        });
}

std::optional<Tale> taleOf(const ContentPack& pack, const MatchSettings& settings, const Standings* results)
{
    const Result<Mission> mission = Dogfight::load(pack);
    if (!mission || !settingsFit(Dogfight::info(), settings) ||
        Dogfight::start(*mission, settings, 0).mode != Mode::Mission)
        return std::nullopt;
    const MissionFile& file = mission->file;
    if (!results)
        return Tale{.text = briefingOf(file)};
    // The players are the first team, which scores by winning.
    const bool won = !results->teamScores.empty() && results->teamScores.front() > 0;
    if (!won)
        return Tale{verdictOf(won)};
    return Tale{verdictOf(won), Phrase::ofLevel(file.debriefing), readCatalogue().levelAfter(file)};
}

Dispatch debriefing(Dispatch briefed, const Outcome& outcome, std::span<const Exhibit> exhibits)
{
    const Battle& battle = battleOf(outcome.world);
    const Mission& mission = missionOf(outcome.world);
    const bool won = battle.missionWon();
    briefed.heading = verdictOf(won);
    briefed.colour = won ? palette::kGood : palette::kBad;
    briefed.text = won && !mission.file.debriefing.empty() ? QString(Phrase::ofLevel(mission.file.debriefing))
                                                           : endingText(battle.ending);
    const int seconds = (battle.finished() ? battle.endedAt : battle.tick) / kTicksPerSecond;
    briefed.facts = {{Words::tr("Time"), QString::asprintf("%d:%02d", seconds / 60, seconds % 60)}};
    if (outcome.seat == kNoSeat)
        return briefed;
    const Player& player = battle.players[outcome.seat];
    briefed.facts.emplace_back(Words::tr("Your score"), QString::number(player.score));
    briefed.facts.emplace_back(Words::tr("Your losses"), QString::number(player.deaths));
    if (won && player.ship != kNoShip) {
        const auto flown = std::ranges::find(exhibits, mission.classOf(player.ship).name,
                                             [](const Exhibit& each) { return each.shipClass.name; });
        if (flown != exhibits.end())
            briefed.exhibit = *flown;
    }
    return briefed;
}

} // namespace fracas::dogfight
