// fracas-tool: Fracas for scripts, without a display.
#include "app/tool/content_commands.h"
#include "app/tool/lan_commands.h"
#include "app/tool/pair_command.h"
#include "app/tool/simulate_command.h"
#include "app/tool/swarm_command.h"
#include "game/titles/rules_table.h"
#include "server/command_line.h"

#include <QCoreApplication>

using namespace fracas;

namespace {

using Parser = QCommandLineParser;
constexpr double kDaySeconds = 86400;

struct Command {
    QString name;
    QStringList operands;
    QString summary;
    void (*addOptions)(Parser&);
    int (*run)(const Parser&, const QStringList& operands);
};

Address addressOrExit(const QString& text)
{
    const Result<Address> address = parseAddress(text);
    if (!address)
        exitWithUsage(QString::fromStdString(address.error().text()));
    return *address;
}

void noOptions(Parser&) {}

void addPassword(Parser& parser)
{
    parser.addOption({"password", "The server's password.", "WORD"});
}

void addDiscoverOptions(Parser& parser)
{
    parser.addOption({"seconds", "How long to listen; by default 0.25.", "N"});
}

void addSimulateOptions(Parser& parser)
{
    parser.addOption({"seconds", "Stop after this many seconds of the game; by default an hour.", "N"});
    parser.addOption({"record", "Write a replay of the match.", "FILE"});
    parser.addOptions(matchOptions());
}

void addSwarmOptions(Parser& parser)
{
    parser.addOptions({{"clients", "How many; by default 1.", "N"},
                       {"seconds", "How long they stay; by default 10.", "N"},
                       {"rtt", "Add this round trip.", "MS"},
                       {"jitter", "Vary the round trip by up to this much either way.", "MS"},
                       {"loss", "Lose this share of the packets in each direction.", "PERCENT"},
                       {"light", "Skip the clients' own simulation, and with it the check for desyncs."},
                       {"can-host", "Take over when the host quits or fails, as a player's program does."},
                       {"name", "What their names begin with; by default Swarm.", "NAME", "Swarm"}});
    addPassword(parser);
}

void addPairOptions(Parser& parser)
{
    parser.addOptions({{"seconds", "How long to search, and then to play; by default 10.", "N"},
                       {"name", "Play under this name.", "NAME", "Autopilot"}});
}

int discover(const Parser& parser, const QStringList&)
{
    return discoverCommand(realOption(parser, "seconds", 0, kDaySeconds).value_or(0.25),
                           parser.isSet("json"));
}

int status(const Parser& parser, const QStringList& operands)
{
    return statusCommand(addressOrExit(operands[0]), parser.value("password"), parser.isSet("json"));
}

int simulate(const Parser& parser, const QStringList& operands)
{
    const Rules& game = gameOrExit(allGames(), operands[0]);
    return simulateCommand(game, matchOptionsOrExit(parser, game),
                           realOption(parser, "seconds", 0, kDaySeconds).value_or(3600),
                           parser.value("record"), parser.isSet("json"));
}

int verify(const Parser& parser, const QStringList& operands)
{
    return verifyCommand(allGames(), operands[0], parser.isSet("json"));
}

int swarm(const Parser& parser, const QStringList& operands)
{
    return swarmCommand(allGames(),
                        {addressOrExit(operands[0]), parser.value("password"),
                         wholeOption(parser, "clients", 1, 2000).value_or(1),
                         realOption(parser, "seconds", 0, kDaySeconds).value_or(10),
                         LinkConditions{realOption(parser, "rtt", 0, 5000).value_or(0),
                                        realOption(parser, "jitter", 0, 5000).value_or(0),
                                        realOption(parser, "loss", 0, 100).value_or(0)},
                         parser.isSet("light"), parser.isSet("can-host"), parser.value("name")},
                        parser.isSet("json"));
}

int pair(const Parser& parser, const QStringList&)
{
    return pairCommand(gameOrExit(allGames(), "gallery"), parser.value("name"),
                       realOption(parser, "seconds", 0, kDaySeconds).value_or(10), parser.isSet("json"));
}

int check(const Parser& parser, const QStringList& operands)
{
    return checkCommand(operands[0], parser.isSet("json"), allGames());
}

int render(const Parser&, const QStringList& operands)
{
    return renderCommand(operands[0], operands[1]);
}

int convert(const Parser&, const QStringList& operands)
{
    return convertCommand(operands[0], operands[1]);
}

std::vector<Command> commands()
{
    return {
        {"discover", {}, "List the LAN's servers.", addDiscoverOptions, discover},
        {"status", {"ADDRESS"}, "Show a server's rooms and players.", addPassword, status},
        {"simulate", {"GAME"}, "Let bots play a match as fast as possible.", addSimulateOptions, simulate},
        {"verify", {"REPLAY"}, "Read a replay, and check it against its inputs.", noOptions, verify},
        {"swarm", {"ADDRESS"}, "Join with clients that press keys, and measure.", addSwarmOptions, swarm},
        {"pair", {}, "Find a Quickdraw opponent, and let a bot play.", addPairOptions, pair},
        {"check", {"FILE"}, "Read a content file and report its problems.", noOptions, check},
        {"render", {"FILE", "OUT.png"}, "Draw a map's tile layers, or an image.", noOptions, render},
        {"convert", {"IN", "OUT"}, "Load and save; the ending picks the format.", noOptions, convert},
    };
}

QString usage(const Command& command)
{
    return (QStringList(command.name) + command.operands).join(' ');
}

[[noreturn]] void exitWithoutCommand(Parser& parser, const QStringList& arguments, const QString& word)
{
    QString description = "Commands, each with a --help of its own:";
    for (const Command& command : commands())
        description += "\n  " + usage(command).leftJustified(22) + command.summary;
    if (!word.isEmpty())
        exitWithUsage("there is no command \"" + word + '"');
    parser.setApplicationDescription(description);
    parser.addPositionalArgument("COMMAND", "What to do.", "COMMAND ...");
    parseOrExit(parser, arguments);
    exitWithUsage("a command is missing");
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    nameProgram("fracas-tool");
    const QStringList arguments = QCoreApplication::arguments();
    const auto found = std::find_if(arguments.begin() + 1, arguments.end(),
                                    [](const QString& each) { return !each.startsWith('-'); });
    const QString word = found == arguments.end() ? QString() : *found;

    Parser parser;
    parser.addOption({"json", "Print one JSON value."});
    for (const Command& command : commands()) {
        if (command.name != word)
            continue;
        parser.setApplicationDescription(command.summary);
        parser.addPositionalArgument(usage(command), "");
        command.addOptions(parser);
        parseOrExit(parser, arguments);
        const QStringList operands = parser.positionalArguments().mid(1);
        if (operands.size() != command.operands.size())
            exitWithUsage("the command is: " + usage(command));
        return command.run(parser, operands);
    }
    exitWithoutCommand(parser, arguments, word);
}
