// The key=value files. The heading says what the one part is: a game's level, a file of Redemption's that its
// first mission refers to, `weapons`, `hull` or `config`.
#include "game/engine/content/files.h"
#include "game/engine/content/levels.h"
#include "game/engine/content/texts.h"
#include "game/engine/net/qt_bytes.h"
#include "game/titles/dogfight/hull/hull_model.h"
#include "game/titles/infantry/rules/weapons.h"
#include "game/titles/rules_table.h"
#include "server/console/config.h"
#include "tests/fuzz/stage.h"
#include "tests/fuzz/target.h"

#include <QCommandLineParser>
#include <QDir>
#include <QTemporaryDir>

namespace fracas::fuzz {
namespace {

Case seedOf(const std::string& heading, const QString& path)
{
    return {heading, {}, {bytesOf(readFile(path).value().toStdString())}};
}

bool readHullText(std::string_view text)
{
    const Result<dogfight::Hull> hull = dogfight::readHull(text);
    if (!hull)
        return false;
    expect(dogfight::readHull(dogfight::writeHull(*hull)).value_or(dogfight::Hull{}) == *hull,
           "a hull is saved as it was read");
    const ModelData model = dogfight::hullModel(*hull);
    expect(model.triangles() == 0 || model.whole(), "a hull makes a model within the limits");
    return true;
}

class TextsTarget final : public Target {
public:
    std::vector<Case> seeds() override
    {
        std::vector<Case> seeds{
            seedOf("weapons", ":/data/infantry/weapons.txt"),
            seedOf("hull", ":/data/dogfight/models/T-Fighter (Hawk).hull"),
            seedOf("hull", ":/data/dogfight/models/E-Warship (Cathedral).hull"),
            {"config",
             {},
             {bytesOf("format=1\nname=Den\nport=5000\nparty=cycles,gallery\nvote=on\nrounds=5\n"
                      "break=10\nset=time_limit=150\nhandover=off\npassword=sesame\n")}},
            {"config",
             {},
             {bytesOf("game=cycles\nlevel=slab\nseats=4\nbots=2\nskill=hard\nseed=7\nrooms=2\n"
                      "min-players=2\nchat=off\nrecord=off\n# note\n")}}};
        for (const Rules* game : allGames()) {
            const GameInfo& info = game->info();
            for (std::size_t i = 0; info.levelKind == LevelKind::Text && i < info.levels.size(); i += 2) {
                const std::string path =
                    ":/levels/" + info.id + '/' + info.levels[i].id + '.' + info.levelEnding;
                seeds.push_back(seedOf(info.id, path.c_str()));
            }
        }
        for (const PackEntry& entry : m_stages.of("dogfight").pack.entries) {
            if (entry.name != kTextLevelEntry)
                seeds.push_back({entry.name.substr(entry.name.find(':') + 1), {}, {entry.data}});
        }
        return seeds;
    }

    bool run(Case& input) override
    {
        const QByteArray text = toByteArray(input.part(0));
        if (input.heading == "weapons")
            return infantry::parseWeapons(textIn(input.part(0))).has_value();
        if (input.heading == "hull")
            return readHullText(textIn(input.part(0)));
        if (input.heading == "config")
            return readConfigText(text);
        const Rules* game = findGame(allGames(), input.heading);
        TextDraft draft{m_folder.filePath("level"), text};
        if (!game) {
            const Stage& stage = m_stages.of("dogfight");
            game = &stage.game();
            draft.text = toByteArray(*stage.pack.find(kTextLevelEntry));
            draft.unsaved[m_folder.filePath(input.heading.c_str())] = text;
        }
        const Result<PackedLevel> level = packDraft(game->info(), draft);
        if (level)
            expect(playLevel(*game, level->pack, text.size() % 3, false), "a level that is packed loads");
        return level.has_value();
    }

private:
    bool readConfigText(const QByteArray& text) const
    {
        // That key makes a folder, wherever it says.
        if (text.toLower().contains("results"))
            return false;
        QFile file(m_folder.filePath("server.conf"));
        expect(file.open(QIODevice::WriteOnly) && file.write(text) == text.size() && file.flush(),
               "a scratch file can be written");
        QCommandLineParser parser;
        addServerOptions(parser);
        parser.parse({"fracas-server", "--config", file.fileName()});
        return readConfig(parser, allGames()).has_value();
    }

    Stages m_stages;
    QTemporaryDir m_folder;
};

} // namespace

std::unique_ptr<Target> textsTarget()
{
    return std::make_unique<TextsTarget>();
}

} // namespace fracas::fuzz
