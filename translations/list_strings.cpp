// Prints, as C++ for lupdate, the strings that are data and so have no tr() round them: what the games
// declare, for Phrase::ofGame, and what the built-in levels say, for Phrase::ofLevel.
#include "game/engine/core/key_values.h"
#include "game/engine/core/rules.h"
#include "game/titles/dogfight/rules/keys.h"
#include "game/titles/gallery/rules/booth.h"
#include "game/titles/gallery/rules/catalogue.h"
#include "game/titles/rules_table.h"
#include "game/titles/view_table.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <iomanip>
#include <iostream>

using namespace fracas;

namespace {

void print(std::string_view context, std::string_view text)
{
    if (!text.empty())
        std::cout << "QT_TRANSLATE_NOOP(" << std::quoted(context) << ", " << std::quoted(text) << ");\n";
}

void ofGame(std::string_view text)
{
    print("Games", text);
}

void ofLevel(std::string_view text)
{
    print("Levels", text);
}

void listGame(const GameInfo& game)
{
    ofGame(game.title);
    ofGame(game.tagline);
    if (game.levelKind == LevelKind::TileMap)
        ofGame(game.id); // the editor names a new map after it
    for (const LevelInfo& level : game.levels)
        ofLevel(level.title);
    for (const SettingInfo& setting : game.settings) {
        ofGame(setting.label);
        ofGame(setting.zeroLabel);
        for (const SettingChoice& choice : setting.choices)
            ofGame(choice.label);
    }
    std::ranges::for_each(game.models, ofGame);
    for (const ActionInfo& action : findView(game.id)->actions)
        ofGame(action.label);
}

void listKeys(const auto&... tables)
{
    const auto list = [](const auto& keys) {
        for (const auto& key : keys) {
            ofGame(key.label);
            ofGame(key.unit);
            std::ranges::for_each(key.choices, ofGame);
        }
    };
    (list(tables), ...);
}

void listGalleryCatalogue()
{
    std::ranges::for_each(gallery::characters(), ofLevel, &gallery::Character::name);
    std::ranges::for_each(gallery::furnishings(), ofLevel, &gallery::Furnishing::name);
    std::ranges::for_each(gallery::sceneries(), ofLevel);
    std::ranges::for_each(gallery::kPathNames, ofGame);
}

bool listKeyValues(const QByteArray& text)
{
    const QStringList shown{"title",       "motto",         "campaign",      "briefing",  "debriefing",
                            "description", "createnewrace", "createnewwing", "ship_name", "ship_class"};
    const Result<std::vector<KeyValue>> entries = readKeyValues(text.toStdString());
    if (!entries)
        return false;
    for (const KeyValue& entry : *entries) {
        if (entry.value && shown.contains(QString::fromStdString(entry.key)))
            ofLevel(*entry.value);
    }
    return true;
}

// The names of its brushes, and that of the look which the map generator takes from the file's name.
void listTileset(const QString& name, const QByteArray& text)
{
    if (name.count(u'_') == 1)
        ofLevel(name.section(u'_', 1).toStdString());
    const QRegularExpression brush(R"re((?:<wangcolor name|<property name="brush" value)="([^"]+)")re");
    for (const QRegularExpressionMatch& match : brush.globalMatch(QString::fromUtf8(text)))
        ofLevel(match.captured(1).toStdString());
}

bool listFiles(const QString& folder)
{
    QStringList paths;
    for (QDirIterator files(folder, {"*.txt", "*.gallery", "*.tsx"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();)
        paths << files.next();
    paths.sort();
    for (const QString& path : paths) {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            return false;
        if (path.endsWith(".tsx"))
            listTileset(QFileInfo(path).baseName(), file.readAll());
        else if (!path.endsWith("CMakeLists.txt") && !listKeyValues(file.readAll()))
            return false;
    }
    return !paths.isEmpty();
}

} // namespace

int main(int argc, char* argv[])
{
    if (argc != 2 || !listFiles(QString::fromLocal8Bit(argv[1]))) {
        std::cerr << "usage: list-strings RESOURCES-FOLDER, in which every level must be readable\n";
        return 2;
    }
    for (const Rules* game : allGames())
        listGame(game->info());
    using namespace dogfight;
    listKeys(missionKeys(), raceKeys(), wingKeys(), missionShipKeys(), shipKeys(), laserPortKeys(),
             ballPortKeys(), laserKeys(), ballKeys());
    listGalleryCatalogue();
    return 0;
}
