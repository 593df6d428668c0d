#include "server/console/commands.h"

#include "game/engine/net/text.h"
#include "server/command_line.h"
#include "server/status_table.h"

#include <QCoreApplication>

namespace fracas {
namespace {

QStringList help()
{
    return {
        "start, end          start or end the match",
        "bot [SKILL]         add a bot: easy, normal or hard",
        "kick ID-OR-NAME     remove a person or a bot",
        "level LEVEL         choose a built-in level or a file",
        "seats N             change the number of seats",
        "set KEY=VALUE       change a setting of the game",
        "say TEXT            write in the chat",
        "room N              choose the room for these commands",
        "status, help, quit",
    };
}

} // namespace

QStringList Commands::run(const QString& line)
{
    const QString verb = line.simplified().section(' ', 0, 0).toLower();
    if (verb.isEmpty())
        return {};
    if (verb == "help")
        return help();
    if (verb == "status")
        return serverTable(m_server.status());
    const Result<> done = act(verb, line.trimmed().mid(verb.size()).trimmed());
    return done ? QStringList() : QStringList(cleanText(QString::fromStdString(done.error().text()), 1000));
}

Result<> Commands::act(const QString& verb, const QString& rest)
{
    if (verb == "start")
        return room().start();
    if (verb == "end")
        return room().end();
    if (verb == "kick")
        return kick(rest);
    if (verb == "set")
        return set(rest);
    if (verb == "room")
        return chooseRoom(rest);
    if (verb == "bot") {
        const std::optional<Occupant> skill = rest.isEmpty() ? Occupant::NormalBot : skillNamed(rest);
        return skill ? room().addBot(*skill) : failure("A bot is easy, normal or hard.");
    }
    if (verb == "level")
        return hostLevel(room().game(), rest).and_then([this](const auto& level) {
            return room().setLevel(level);
        });
    if (verb == "seats") {
        const int seats = rest.toInt();
        if (seats < 1 || seats > kMaxSeats)
            return failure("There can be 1 to " + std::to_string(kMaxSeats) + " seats.");
        return room().setSettings({seats, room().info().settings.values});
    }
    if (verb == "say")
        room().say(0, rest.toStdString());
    else if (verb == "quit")
        QCoreApplication::quit();
    else
        return failure("There is no command \"" + verb.toStdString() + "\". Type help for a list.");
    return {};
}

// The id comes first, because a player may have taken another's id as a name.
Result<> Commands::kick(const QString& who)
{
    if (room().info().member(who.toInt()))
        return room().kick(who.toInt());
    for (const Member& member : room().info().members) {
        if (who.compare(QString::fromStdString(member.name), Qt::CaseInsensitive) == 0)
            return room().kick(member.id);
    }
    return failure("Nobody in this room has the id or name \"" + who.toStdString() + "\".");
}

Result<> Commands::set(const QString& assignment)
{
    MatchSettings settings = room().info().settings;
    const Result<> applied = applySetting(room().game().info(), settings, assignment.toStdString());
    return applied ? room().setSettings(settings) : applied;
}

Result<> Commands::chooseRoom(const QString& number)
{
    if (number.toInt() < 1 || number.toInt() > std::ssize(m_server.rooms()))
        return failure("The rooms are 1 to " + std::to_string(m_server.rooms().size()) + '.');
    m_room = number.toInt() - 1;
    return {};
}

} // namespace fracas
