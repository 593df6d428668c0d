#include "server/options.h"

#include <QStringList>

namespace fracas {
namespace {

QString valueOf(const KeyValue& option)
{
    return QString::fromStdString(option.value.value_or(""));
}

Occupant readSkill(Options& options)
{
    const KeyValue* option = options.find("skill");
    const std::optional<Occupant> skill = option ? skillNamed(valueOf(*option)) : Occupant::NormalBot;
    if (option && !skill)
        options.note(*option, option->mustBe("easy, normal or hard"));
    return skill.value_or(Occupant::NormalBot);
}

std::optional<Seed> readSeed(Options& options)
{
    const KeyValue* option = options.find("seed");
    if (!option)
        return std::nullopt;
    bool isNumber = false;
    const Seed seed = valueOf(*option).toULongLong(&isNumber);
    if (!isNumber)
        options.note(*option, option->mustBe("a whole number from 0"));
    return seed;
}

Result<std::vector<std::string>> playlistOf(GameTable games, const KeyValue& option)
{
    if (option.is("all"))
        return defaultParty(games).games;
    std::vector<std::string> playlist;
    for (const QString& id :
         valueOf(option).replace(u',', u' ').simplified().split(u' ', Qt::SkipEmptyParts)) {
        const Result<const Rules*> game = gameNamed(games, id);
        if (!game)
            return failure(game.error());
        playlist.push_back((*game)->info().id);
    }
    if (playlist.empty() || std::ssize(playlist) > kMaxRounds)
        return option.mustBe("all, or 1 to " + std::to_string(kMaxRounds) +
                             " games with commas between them");
    return playlist;
}

} // namespace

QString Options::nameOf(const KeyValue& option)
{
    QString key = QString::fromStdString(option.key);
    return (key.startsWith("--") ? key.mid(2) : key).replace(u'_', u'-');
}

const KeyValue* Options::find(const QString& name) const
{
    const auto entry = std::ranges::find(m_entries.rbegin(), m_entries.rend(), name, nameOf);
    return entry == m_entries.rend() ? nullptr : &*entry;
}

std::vector<KeyValue> Options::all(const QString& name) const
{
    std::vector<KeyValue> found;
    std::ranges::copy_if(m_entries, std::back_inserter(found),
                         [&](const KeyValue& each) { return nameOf(each) == name; });
    return found;
}

QString Options::text(const QString& name, const QString& otherwise) const
{
    const KeyValue* option = find(name);
    return option ? valueOf(*option) : otherwise;
}

std::optional<int> Options::whole(const QString& name, int min, int max)
{
    const KeyValue* option = find(name);
    std::optional<int> value;
    if (option)
        note(*option, option->wholeNumber(min, max).map([&](int number) { value = number; }));
    return value;
}

std::optional<bool> Options::isOn(const QString& name)
{
    const KeyValue* option = find(name);
    if (!option)
        return std::nullopt;
    const bool on = !option->value || option->is("on") || option->is("yes") || option->is("true");
    if (!on && !option->is("off") && !option->is("no") && !option->is("false"))
        note(*option, option->mustBe("on or off"));
    return on;
}

void Options::refuse(const QString& name, const std::string& reason)
{
    if (const KeyValue* option = find(name))
        note(*option, failure(option->key + ' ' + reason));
}

void Options::note(const KeyValue& option, const Result<>& result)
{
    if (m_outcome && !result)
        m_outcome = failure(result.error().message, {}, option.line);
}

std::optional<Occupant> skillNamed(const QString& word)
{
    const qsizetype index = QStringList{"easy", "normal", "hard"}.indexOf(word.trimmed().toLower());
    if (index < 0)
        return std::nullopt;
    return static_cast<Occupant>(static_cast<int>(Occupant::EasyBot) + index);
}

Result<const Rules*> gameNamed(GameTable games, const QString& id)
{
    if (const Rules* game = findGame(games, id.trimmed().toLower().toStdString()))
        return game;
    std::string ids;
    for (const Rules* game : games)
        ids += (ids.empty() ? "" : ", ") + game->info().id;
    return failure("there is no game " + excerpt(id.toStdString()) + "; there are: " + ids);
}

MatchOptions readMatchOptions(Options& options, const Rules& game)
{
    MatchSettings settings = defaultSettings(game.info());
    for (const KeyValue& option : options.all("set"))
        options.note(option, applySetting(game.info(), settings, option.value.value_or("")));
    for (const char* name : {"vote", "rounds", "break"})
        options.refuse(name, "is only for a party");
    return {.level = options.text("level"),
            .seats = options.whole("seats", 1, kMaxSeats),
            .bots = options.whole("bots", 0, kMaxSeats),
            .skill = readSkill(options),
            .seed = readSeed(options),
            .settings = settings};
}

PartySetup readPartyOptions(Options& options, GameTable games)
{
    PartySetup setup = defaultParty(games);
    if (const KeyValue* party = options.find("party"))
        options.note(*party,
                     playlistOf(games, *party).map([&](const auto& playlist) { setup.games = playlist; }));
    setup.vote = options.isOn("vote").value_or(false);
    setup.rounds = options.whole("rounds", 1, kMaxRounds).value_or(setup.games.size());
    setup.breakSeconds = options.whole("break", 1, kMaxBreakSeconds).value_or(setup.breakSeconds);
    setup.seats = options.whole("seats", 1, kMaxSeats).value_or(0);
    setup.skill = readSkill(options);
    setup.seed = readSeed(options);
    for (const KeyValue& option : options.all("set")) {
        options.note(option, checkPartySetting(games, setup, option.value.value_or("")));
        setup.settings.push_back(option.value.value_or(""));
    }
    for (const char* name : {"level", "bots"})
        options.refuse(name, "is not for a party, which chooses its levels and fills its seats by itself");
    return setup;
}

} // namespace fracas
