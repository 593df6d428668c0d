#include "app/shell/app_options.h"

#include "app/input/couch.h"
#include "game/titles/rules_table.h"
#include "server/command_line.h"

#include <QRegularExpression>

namespace fracas {
namespace {

constexpr QSize kSmallestWindow(320, 240);
constexpr int kLargestSide = 8192;

void addOptions(QCommandLineParser& parser)
{
    parser.setApplicationDescription("An arcade for LAN parties. Without arguments it opens the launcher.");
    parser.addPositionalArgument("FILE", "A level, ship or weapon to edit, or a replay to watch.", "[FILE]");
    parser.addOptions({
        {"play", "Go straight into a private match against bots.", "GAME"},
        {"host", "Host a match on the LAN.", "GAME"},
        {"port", "With --host or --party: listen on this port.", "N"},
        {"min-players", "With --host or --party: start once this many people are in.", "N"},
        {"join", "Join the game at HOST[:PORT].", "ADDRESS"},
        {"spectate", "With --join: watch instead of playing."},
        {"players", "Split the screen between this many people, up to 4.", "N"},
        {"name", "Play under this name.", "NAME"},
        {"password", "The password to host or to join with.", "WORD"},
        {"language", "Use this language, if Fracas has it.", "CODE"},
        {"size", "The size of the window.", "WxH"},
        {"fullscreen", "Fill the screen."},
        {"autopilot", "Let a bot work your controls."},
        {"quit-after", "Quit after this long.", "SECONDS"},
        {"screenshot", "With --quit-after: save a picture of the window.", "FILE"},
        {"stats", "With --quit-after: do not cap the frames, and save their timing as JSON.", "FILE"},
    });
    parser.addOptions(partyOptions() + matchOptions());
}

void requireWith(const QCommandLineParser& parser, const QStringList& options, bool met, const char* what)
{
    for (const QString& option : options) {
        if (parser.isSet(option) && !met)
            exitWithUsage(QStringLiteral("--%1 needs %2").arg(option, what));
    }
}

void checkCombinations(const QCommandLineParser& parser)
{
    const bool plays = parser.isSet("play");
    const bool hosts = parser.isSet("host");
    const bool parties = parser.isSet("party");
    const bool joins = parser.isSet("join");
    const qsizetype files = parser.positionalArguments().size();
    if (int{plays} + int{hosts} + int{parties} + int{joins} + files > 1)
        exitWithUsage("give only one of --play, --host, --party, --join and a file");
    requireWith(parser, {"port", "min-players"}, hosts || parties, "--host or --party");
    requireWith(parser, {"vote", "rounds", "break"}, parties, "--party");
    requireWith(parser, {"spectate"}, joins, "--join");
    requireWith(parser, {"screenshot", "stats"}, parser.isSet("quit-after"), "--quit-after");
    requireWith(parser, {"level", "seats", "bots", "skill", "seed", "set"}, plays || hosts || parties,
                "--play, --host or --party");
}

QSize sizeOrExit(const QString& text)
{
    const QRegularExpressionMatch parts = QRegularExpression(R"(^(\d+)[xX](\d+)$)").match(text);
    const QSize size(parts.captured(1).toInt(), parts.captured(2).toInt());
    if (size != size.expandedTo(kSmallestWindow).boundedTo({kLargestSide, kLargestSide}))
        exitWithUsage(QStringLiteral("--size must be WIDTHxHEIGHT, from %1x%2 to %3x%3")
                          .arg(kSmallestWindow.width())
                          .arg(kSmallestWindow.height())
                          .arg(kLargestSide));
    return size;
}

void readDestination(const QCommandLineParser& parser, AppOptions& options)
{
    const bool plays = parser.isSet("play");
    if (plays || parser.isSet("host")) {
        options.game = &gameOrExit(allGames(), parser.value(plays ? "play" : "host"));
        options.match = matchOptionsOrExit(parser, *options.game);
    } else if (parser.isSet("party")) {
        options.party = partyOrExit(parser, allGames());
    } else if (parser.isSet("join")) {
        const Result<Address> address = parseAddress(parser.value("join"));
        if (!address)
            exitWithUsage(QString::fromStdString(address.error().text()));
        options.join = *address;
    }
    options.file = parser.positionalArguments().value(0);
    options.match.fillWithBots = !parser.isSet("host");
    options.skillIsGiven = parser.isSet("skill");
    options.spectate = parser.isSet("spectate");
    options.playersHere = wholeOption(parser, "players", 1, kMaxLocalPlayers).value_or(1);
    options.server = {
        .password = parser.value("password"),
        .port = wholeOption(parser, "port", 1, 65535),
        .isPrivate = plays,
        .minPlayers =
            wholeOption(parser, "min-players", 0, kMaxSeats).value_or(plays ? options.playersHere : 0)};
}

} // namespace

AppOptions appOptionsOrExit(const QStringList& arguments)
{
    QCommandLineParser parser;
    addOptions(parser);
    parseOrExit(parser, arguments);
    checkCombinations(parser);

    AppOptions options;
    readDestination(parser, options);
    options.name = parser.value("name");
    options.language = parser.value("language");
    if (parser.isSet("size"))
        options.size = sizeOrExit(parser.value("size"));
    options.fullscreen = parser.isSet("fullscreen");
    options.autopilot = parser.isSet("autopilot");
    options.quitAfterSeconds = realOption(parser, "quit-after", 0, 1e6);
    options.screenshotFile = parser.value("screenshot");
    options.statsFile = parser.value("stats");
    return options;
}

} // namespace fracas
