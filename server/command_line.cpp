#include "server/command_line.h"

#include <QCoreApplication>
#include <cmath>
#include <cstdio>
#include <sys/resource.h>

namespace fracas {
namespace {

void printMessage(const QString& message)
{
    std::fprintf(stderr, "%s: %s\n", qPrintable(QCoreApplication::applicationName()), qPrintable(message));
}

[[noreturn]] void exitWithText(const QString& text)
{
    std::fputs(qPrintable(text), stdout);
    std::exit(0);
}

} // namespace

void nameProgram(const QString& program)
{
    QCoreApplication::setOrganizationName("fracas");
    QCoreApplication::setApplicationName(program);
    QCoreApplication::setApplicationVersion(FRACAS_VERSION);
}

int reportFailure(const Error& error)
{
    printMessage(QString::fromStdString(error.text()));
    return kExitFailure;
}

void exitWithUsage(const QString& message)
{
    printMessage(message + "\nSee " + QCoreApplication::applicationName() + " --help.");
    std::exit(kExitUsage);
}

void parseOrExit(QCommandLineParser& parser, const QStringList& arguments)
{
    parser.addOption({{"h", "help"}, "Show this help."});
    parser.addOption({"version", "Show the version."});
    if (!parser.parse(arguments))
        exitWithUsage(parser.errorText());
    const QString program = QCoreApplication::applicationName();
    if (parser.isSet("help"))
        exitWithText(parser.helpText().replace(qApp ? arguments.first() : "<executable_name>", program));
    if (parser.isSet("version"))
        exitWithText(program + ' ' + QCoreApplication::applicationVersion() + '\n');
}

std::optional<int> wholeOption(const QCommandLineParser& parser, const QString& name, int min, int max)
{
    if (!parser.isSet(name))
        return std::nullopt;
    bool isNumber = false;
    const int value = parser.value(name).toInt(&isNumber);
    if (!isNumber || value < min || value > max)
        exitWithUsage(QString("--%1 must be a whole number from %2 to %3, not \"%4\"")
                          .arg(name, QString::number(min), QString::number(max), parser.value(name)));
    return value;
}

std::optional<double> realOption(const QCommandLineParser& parser, const QString& name, double min,
                                 double max)
{
    if (!parser.isSet(name))
        return std::nullopt;
    bool isNumber = false;
    const double value = parser.value(name).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value) || value < min || value > max)
        exitWithUsage(QString("--%1 must be a number from %2 to %3, not \"%4\"")
                          .arg(name, QString::number(min), QString::number(max), parser.value(name)));
    return value;
}

const Rules& gameOrExit(GameTable games, const QString& id)
{
    const Result<const Rules*> game = gameNamed(games, id);
    if (!game)
        exitWithUsage(QString::fromStdString(game.error().text()));
    return **game;
}

QList<QCommandLineOption> matchOptions()
{
    return {
        {"level", "A built-in level's name, or a file.", "LEVEL"},
        {"seats", "How many can play; by default what the level was made for.", "N"},
        {"bots", "How many bots play. The seats grow to fit.", "N"},
        {"skill", "The bots' skill: easy, normal or hard.", "SKILL"},
        {"seed", "Makes every match start the same way.", "N"},
        {"set", "A setting of the game, such as mode=teams, score_limit=10 or time_limit=300.", "KEY=VALUE"},
    };
}

MatchOptions matchOptionsOrExit(const QCommandLineParser& parser, const Rules& game)
{
    Options options;
    addGivenOptions(options, parser, matchOptions());
    MatchOptions match = readMatchOptions(options, game);
    exitIfBad(options);
    return match;
}

QList<QCommandLineOption> partyOptions()
{
    return {
        {"party", "Host a party: these games in turn, or all.", "GAME,GAME,..."},
        {"vote", "At a party: let the players vote for each round's game."},
        {"rounds", "At a party: how many games are played; by default as many as are listed.", "N"},
        {"break", "At a party: the time between rounds; by default 15.", "SECONDS"},
    };
}

PartySetup partyOrExit(const QCommandLineParser& parser, GameTable games)
{
    Options options;
    addGivenOptions(options, parser, partyOptions() + matchOptions());
    PartySetup setup = readPartyOptions(options, games);
    exitIfBad(options);
    return setup;
}

void addGivenOptions(Options& options, const QCommandLineParser& parser,
                     const QList<QCommandLineOption>& known)
{
    for (const QCommandLineOption& option : known) {
        const std::string key = "--" + option.names().first().toStdString();
        if (option.valueName().isEmpty() && parser.isSet(option))
            options.add({key});
        for (const QString& value : option.valueName().isEmpty() ? QStringList() : parser.values(option))
            options.add({key, value.toStdString()});
    }
}

void exitIfBad(const Options& options)
{
    if (!options.outcome())
        exitWithUsage(QString::fromStdString(options.outcome().error().text()));
}

void allowManySockets()
{
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

} // namespace fracas
