#include "server/command_line.h"

#include <QCoreApplication>
#include <cmath>
#include <cstdio>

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

Occupant skillOrExit(const QString& word)
{
    const std::optional<Occupant> skill = skillNamed(word);
    if (!skill)
        exitWithUsage(QString("--skill must be easy, normal or hard, not \"%1\"").arg(word));
    return *skill;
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
    if (const Rules* game = findGame(games, id.trimmed().toLower().toStdString()))
        return *game;
    QStringList ids;
    for (const Rules* game : games)
        ids << QString::fromStdString(game->info().id);
    exitWithUsage(QString("there is no game \"%1\"; there are: %2").arg(id, ids.join(", ")));
}

std::optional<Occupant> skillNamed(const QString& word)
{
    const qsizetype index = QStringList{"easy", "normal", "hard"}.indexOf(word.trimmed().toLower());
    if (index < 0)
        return std::nullopt;
    return static_cast<Occupant>(static_cast<int>(Occupant::EasyBot) + index);
}

void addMatchOptions(QCommandLineParser& parser)
{
    parser.addOptions({
        {"level", "A built-in level's name, or a file.", "LEVEL"},
        {"seats", "How many can play; by default what the level was made for.", "N"},
        {"bots", "How many bots play. The seats grow to fit.", "N"},
        {"skill", "The bots' skill: easy, normal or hard.", "SKILL"},
        {"seed", "Makes every match start the same way.", "N"},
        {"set", "A setting of the game, such as mode=teams, score_limit=10 or time_limit=300.", "KEY=VALUE"},
    });
}

MatchOptions matchOptionsOrExit(const QCommandLineParser& parser, const Rules& game)
{
    MatchOptions options{parser.value("level"), wholeOption(parser, "seats", 1, kMaxSeats),
                         wholeOption(parser, "bots", 0, kMaxSeats)};
    if (parser.isSet("skill"))
        options.skill = skillOrExit(parser.value("skill"));
    if (parser.isSet("seed")) {
        bool isNumber = false;
        options.seed = parser.value("seed").toULongLong(&isNumber);
        if (!isNumber)
            exitWithUsage(
                QString("--seed must be a whole number from 0, not \"%1\"").arg(parser.value("seed")));
    }
    options.settings = defaultSettings(game.info());
    for (const QString& assignment : parser.values("set")) {
        if (const Result<> applied = applySetting(game.info(), *options.settings, assignment.toStdString());
            !applied)
            exitWithUsage(QString::fromStdString(applied.error().text()));
    }
    return options;
}

} // namespace fracas
