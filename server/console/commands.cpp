#include "server/console/commands.h"

#include "game/engine/content/files.h"
#include "game/engine/net/text.h"
#include "server/options.h"
#include "server/party_csv.h"
#include "server/status_table.h"

#include <QCoreApplication>

namespace fracas {
namespace {

constexpr int kUsageWidth = 20;
constexpr int kLongestAnswer = 1000;

Result<> quit(const QString& = {})
{
    QCoreApplication::quit();
    return {};
}

} // namespace

QStringList Commands::run(const QString& line)
{
    const QString verb = line.simplified().section(' ', 0, 0).toLower();
    if (verb.isEmpty())
        return {};
    m_venue.settle(); // the line before this one may have come in the same breath
    if (verb == "status") {
        const ServerStatus status = m_server.status();
        return serverTable(status) << QString("Late ticks: %1").arg(status.lateTicks);
    }
    QStringList help;
    Result<> done = failure("There is no command " + excerpt(verb.toStdString()) + ". Type help for a list.");
    for (const std::vector<Command>& commands : {flowCommands(), roomCommands(), peopleCommands()}) {
        for (const Command& command : commands) {
            help << command.usage.leftJustified(kUsageWidth) + command.summary;
            if (command.usage.section(' ', 0, 0) == verb)
                done = command.act(line.trimmed().mid(verb.size()).trimmed());
        }
    }
    if (verb == "help")
        return help << "status, help";
    return done ? QStringList()
                : QStringList(cleanText(QString::fromStdString(done.error().text()), kLongestAnswer));
}

std::vector<Commands::Command> Commands::flowCommands()
{
    return {
        {"start", "start the match or the party; cut a vote or a break short",
         [this](const QString&) { return m_venue.start(room()); }},
        {"end", "end the match or the round", [this](const QString&) { return m_venue.end(room()); }},
        {"finish", "go to the lobby, or to a party's podium",
         [this](const QString&) { return m_venue.returnToLobby(room()); }},
        {"pause", "pause every room", [this](const QString&) { return m_venue.setPaused(true); }},
        {"resume", "let them go on", [this](const QString&) { return m_venue.setPaused(false); }},
        {"export [FILE]", "save a party's scoreboard as CSV",
         [this](const QString& file) { return exportResults(file); }},
        {"quit", "stop; a player takes over", quit},
        {"close", "stop, and end the game for everybody",
         [this](const QString&) {
             m_server.close();
             return quit();
         }},
    };
}

std::vector<Commands::Command> Commands::roomCommands()
{
    std::vector<Command> commands{
        {"room N", "choose the room for the commands",
         [this](const QString& number) { return chooseRoom(number); }},
        {"game GAME", "change the game",
         [this](const QString& id) {
             return gameNamed(m_games, id).and_then([this](const Rules* game) {
                 return useLevel(*game, {});
             });
         }},
        {"level LEVEL", "choose a built-in level or a file",
         [this](const QString& level) { return useLevel(room().game(), level); }},
        {"seats N", "change the number of seats",
         [this](const QString& number) -> Result<> {
             if (number.toInt() < 1 || number.toInt() > kMaxSeats)
                 return failure("There can be 1 to " + std::to_string(kMaxSeats) + " seats.");
             return room().setSettings({number.toInt(), room().info().settings.values});
         }},
        {"set KEY=VALUE", "change a setting of the game",
         [this](const QString& assignment) { return set(assignment); }},
        {"bot [SKILL]", "add a bot: easy, normal or hard",
         [this](const QString& word) {
             const std::optional<Occupant> skill = word.isEmpty() ? Occupant::NormalBot : skillNamed(word);
             return skill ? room().addBot(*skill) : failure("A bot is easy, normal or hard.");
         }},
    };
    for (Command& command : commands) {
        if (m_venue.party())
            command.act = [this](const QString&) { return m_venue.checkNoParty(); };
    }
    return commands;
}

std::vector<Commands::Command> Commands::peopleCommands()
{
    return {
        {"kick ID-OR-NAME", "remove a person or a bot",
         [this](const QString& who) {
             return memberNamed(who).and_then([this](MemberId id) { return m_venue.kick(id); });
         }},
        {"ban ID-OR-NAME", "remove a person, and keep them out",
         [this](const QString& who) {
             return memberNamed(who).and_then([this](MemberId id) { return m_venue.ban(id); });
         }},
        {"unban", "lift all bans", [this](const QString&) { return m_venue.liftBans(); }},
        {"password [WORD]", "change or drop the password",
         [this](const QString& word) { return m_venue.setPassword(word); }},
        {"chat on|off", "let the players chat, or not",
         [this](const QString& word) {
             const qsizetype off = QStringList{"on", "off"}.indexOf(word.toLower());
             return off < 0 ? failure("Type chat on or chat off.") : m_venue.setChatOff(off == 1);
         }},
        {"say TEXT", "write to everybody",
         [this](const QString& text) {
             m_venue.say(text.toStdString());
             return Result<>();
         }},
    };
}

// The id comes first, because a player may have taken another's id as a name. Then comes the chosen room.
Result<MemberId> Commands::memberNamed(const QString& who) const
{
    if (m_venue.roomOf(who.toInt()))
        return who.toInt();
    std::vector<MemberId> found;
    for (const auto& each : m_venue.rooms()) {
        for (const Member& member : each->info().members) {
            if (who.compare(QString::fromStdString(member.name), Qt::CaseInsensitive) != 0)
                continue;
            if (each.get() == &room() && !m_venue.party())
                return member.id;
            found.push_back(member.id);
        }
    }
    if (found.size() == 1)
        return found.front();
    return failure((found.empty() ? "Nobody has the id or name " : "Use the id: several have the name ") +
                   excerpt(who.toStdString()) + '.');
}

Result<> Commands::useLevel(const Rules& game, const QString& idOrFile)
{
    return hostLevel(game, idOrFile).and_then([this](const auto& level) { return room().setLevel(level); });
}

Result<> Commands::set(const QString& assignment)
{
    MatchSettings settings = room().info().settings;
    const Result<> applied = applySetting(room().game().info(), settings, assignment.toStdString());
    return applied ? room().setSettings(settings) : applied;
}

Result<> Commands::chooseRoom(const QString& number)
{
    if (number.toInt() < 1 || number.toInt() > std::ssize(m_venue.rooms()))
        return failure("The rooms are 1 to " + std::to_string(m_venue.rooms().size()) + '.');
    m_room = number.toInt() - 1;
    return {};
}

Result<> Commands::exportResults(const QString& file)
{
    if (!m_venue.party())
        return failure("Only a party has a scoreboard.");
    const QString path = file.isEmpty() ? partyCsvName() : file;
    return writeFile(path, partyCsv(*m_venue.party())).map([&] {
        emit m_server.logged("The results are in " + printable(path));
    });
}

} // namespace fracas
