#include "server/console/config.h"

#include "game/engine/content/files.h"
#include "server/command_line.h"

#include <QDir>

namespace fracas {
namespace {

constexpr int kFormat = 1;

// Each is also a key of the config file.
QList<QCommandLineOption> serverOptions()
{
    return QList<QCommandLineOption>{
               {"game", "The game to host; by default tanks.", "GAME"},
               {"port", "The TCP and UDP port; by default 47420, or the next that is free.", "N"},
               {"name", "The name in the list of games.", "NAME"},
               {"password", "What players must know to join.", "WORD"},
               {"min-players", "Start once this many people are in; by default 1. With 0, only when told to.",
                "N"},
               {"rooms", "How many matches can run side by side.", "N"},
               {"chat", "Whether players can chat; by default on.", "on|off"},
               {"handover", "Whether a player takes over when the server stops; by default on.", "on|off"},
               {"record", "Whether to record a replay of every match; by default off.", "on|off"},
               {"results", "Save each party's scoreboard as a CSV file in this folder.", "FOLDER"},
           } +
           partyOptions() + matchOptions();
}

Result<> checkKey(const KeyValue& entry, const Options& earlier)
{
    const QString name = Options::nameOf(entry);
    QStringList names;
    for (const QCommandLineOption& option : serverOptions()) {
        names << option.names();
        if (option.names().contains(name) && !entry.value && !option.valueName().isEmpty())
            return failure("write " + entry.key + '=' + option.valueName().toStdString());
    }
    // Either would become part of a password unnoticed. A name may well be "Room #2".
    const std::string value = entry.value.value_or("");
    if (value.size() > 1 && value.starts_with('"') && value.ends_with('"'))
        return failure("write the value without quotation marks");
    if (name != "name" && value.find(" #") != std::string::npos)
        return failure("a comment after a value starts with //, not #");
    if (name == "format")
        return entry.is(std::to_string(kFormat))
                   ? Result<>()
                   : entry.mustBe(std::to_string(kFormat) + " for this version of Fracas");
    if (!names.contains(name))
        return failure("there is no option " + excerpt(entry.key) +
                       "; there are: " + names.join(", ").toStdString());
    if (const KeyValue* twin = earlier.find(name); twin && name != "set")
        return failure(entry.key + " was given on line " + std::to_string(twin->line) + " already");
    if ((name == "game" && earlier.find("party")) || (name == "party" && earlier.find("game")))
        return failure("give either a game or a party");
    return {};
}

// The errors have no file.
Result<Options> readConfigFile(const QString& path)
{
    const Result<QByteArray> text = readFile(path);
    const auto entries = text ? readKeyValues({text->constData(), static_cast<std::size_t>(text->size())})
                              : failure(text.error());
    if (!entries)
        return failure(entries.error());
    Options options;
    for (const KeyValue& entry : *entries) {
        if (entry.key.starts_with('#'))
            continue;
        options.note(entry, checkKey(entry, options));
        if (!options.outcome())
            return failure(options.outcome().error());
        options.add(entry);
    }
    return options;
}

// A path in the file starts from the file's folder.
QString pathOf(const Options& options, const QString& name, const QString& file)
{
    const KeyValue* option = options.find(name);
    const QString path = options.text(name);
    return option && option->line > 0 && !path.isEmpty() ? resolvePath(file, path) : path;
}

Result<Programme> readMatch(Options& options, GameTable games, const QString& file, int people)
{
    const Rules* game = games.front();
    if (const KeyValue* option = options.find("game"))
        options.note(*option,
                     gameNamed(games, options.text("game")).map([&](const Rules* named) { game = named; }));
    options.refuse("results", "is only for a party");
    MatchOptions match = readMatchOptions(options, *game);
    if (!options.outcome())
        return failure(options.outcome().error());
    if (std::ranges::count(game->info().levels, match.level.toLower().toStdString(), &LevelInfo::id) == 0)
        match.level = pathOf(options, "level", file);

    const auto level = hostLevel(*game, match.level);
    const Result<MatchPlan> plan = level ? planMatch(*level, match, people) : failure(level.error());
    if (plan)
        return *plan;
    // If the level is sound, there are too many for it.
    for (const QString& name : level ? QStringList{"seats", "bots", "min-players"} : QStringList{"level"}) {
        if (const KeyValue* option = options.find(name); option && option->line > 0)
            return failure(plan.error().text(), file.toStdString(), option->line);
    }
    return failure(plan.error());
}

ServerOptions readServer(Options& options)
{
    const QString name = options.text("name");
    return {.name = name.isEmpty() ? QSysInfo::machineHostName() : name,
            .password = options.text("password"),
            .port = options.whole("port", 0, 65535),
            .minPlayers = options.whole("min-players", 0, kMaxSeats).value_or(1),
            .unattended = true,
            .rooms = options.whole("rooms", 1, kMaxRooms).value_or(1),
            .chatOff = !options.isOn("chat").value_or(true),
            .handsOver = options.isOn("handover").value_or(true),
            .records = options.isOn("record").value_or(false)};
}

} // namespace

void addServerOptions(QCommandLineParser& parser)
{
    parser.addOption({"config", "A file of options, with one KEY=VALUE on each line.", "FILE"});
    parser.addOptions(serverOptions());
}

Result<Config> readConfig(const QCommandLineParser& parser, GameTable games)
{
    const QString file = parser.value("config");
    const auto inFile = [&](const Error& error) {
        return failure(error.message, file.toStdString(), error.line);
    };
    Result<Options> options = parser.isSet("config") ? readConfigFile(file) : Options();
    if (!options)
        return inFile(options.error());
    if (parser.isSet("game") && parser.isSet("party"))
        exitWithUsage("give only one of --game and --party");
    addGivenOptions(*options, parser, serverOptions());

    const ServerOptions server = readServer(*options);
    const Result<Programme> programme = options->find("party") && !parser.isSet("game")
                                            ? Programme(PartyPlan{games, readPartyOptions(*options, games)})
                                            : readMatch(*options, games, file, server.minPlayers);
    const QString results = pathOf(*options, "results", file);
    if (options->outcome() && !results.isEmpty() &&
        !(QDir().mkpath(results) && QFileInfo(results).isWritable()))
        options->refuse("results",
                        "names a folder that cannot be written: " + printable(results).toStdString());
    if (const Result<>& outcome = options->outcome(); !outcome && outcome.error().line > 0)
        return inFile(outcome.error());
    exitIfBad(*options);
    return programme.map([&](const Programme& chosen) { return Config{server, chosen, results}; });
}

} // namespace fracas
