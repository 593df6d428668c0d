#include "game/titles/dogfight/ui/campaigns.h"

#include "game/engine/content/files.h"
#include "game/engine/content/user_levels.h"
#include "game/engine/core/key_values.h"
#include "game/engine/core/phrase.h"
#include "game/titles/common/view/hud_pen.h"
#include "game/titles/dogfight/rules/dogfight.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace fracas::dogfight {
namespace {

constexpr int kProgressFormat = 1;

std::optional<Chapter> readChapter(const QString& level, const QString& path)
{
    if (QFileInfo(path).size() > static_cast<qint64>(kMaxKeyValueBytes))
        return std::nullopt;
    const std::string text = readFile(path).value_or("").toStdString();
    if (!hasKeysOf(FileKind::Mission, text))
        return std::nullopt;
    Problems unread;
    return Chapter{level, readMission(text, unread)};
}

// Missions join only those from the same place, so that a copy of a built-in one stays apart.
void add(Catalogue& catalogue, const std::vector<std::optional<Chapter>>& chapters)
{
    std::vector<Campaign> campaigns;
    for (const std::optional<Chapter>& chapter : chapters) {
        if (!chapter)
            continue;
        const QString name = Phrase::ofLevel(chapter->file.campaign);
        const auto known = std::ranges::find(campaigns, name, &Campaign::name);
        if (kModes[chapter->file.mode] == "skirmish")
            catalogue.skirmishes.push_back(*chapter);
        else if (name.isEmpty() || known == campaigns.end())
            campaigns.push_back({name, {*chapter}});
        else
            known->chapters.push_back(*chapter);
    }
    for (Campaign& campaign : campaigns) {
        std::ranges::stable_sort(campaign.chapters, {},
                                 [](const Chapter& each) { return each.file.campaignOrder; });
        catalogue.campaigns.push_back(std::move(campaign));
    }
}

// By what it says of itself, since a file may be moved and a guest never sees one.
QString keyOf(const MissionFile& mission)
{
    return QString::fromStdString(mission.campaign + "/" + std::to_string(mission.campaignOrder) + "/" +
                                  mission.title);
}

Result<QJsonObject> readProgressFile()
{
    if (!QFileInfo::exists(Progress::path()))
        return QJsonObject{{"format", kProgressFormat}, {"won", QJsonArray()}};
    return readFile(Progress::path()).and_then([](const QByteArray& bytes) -> Result<QJsonObject> {
        QJsonObject saved = QJsonDocument::fromJson(bytes).object();
        if (saved["format"].toInt() > kProgressFormat)
            return failureAt(Progress::path(), 0, Words::tr("it was saved by a newer version of Fracas"));
        return saved;
    });
}

bool isWhole(const QJsonObject& saved)
{
    return saved["format"] == kProgressFormat && saved["won"].isArray();
}

} // namespace

QString Chapter::title() const
{
    return file.title.empty() ? printable(QFileInfo(level).completeBaseName())
                              : QString(Phrase::ofLevel(file.title));
}

QString Catalogue::levelAfter(const MissionFile& mission) const
{
    for (const Campaign& campaign : campaigns) {
        for (std::size_t next = 1; next < campaign.chapters.size(); ++next) {
            if (keyOf(campaign.chapters[next - 1].file) == keyOf(mission))
                return campaign.chapters[next].level;
        }
    }
    return {};
}

Catalogue readCatalogue()
{
    const GameInfo& game = Dogfight::info();
    std::vector<std::optional<Chapter>> builtIn;
    std::vector<std::optional<Chapter>> own;
    builtIn.reserve(game.levels.size());
    for (const LevelInfo& level : game.levels) {
        builtIn.push_back(readChapter(
            QString::fromStdString(level.id),
            QString::fromStdString(":/levels/" + game.id + "/" + level.id + "." + game.levelEnding)));
    }
    for (const UserLevel& level : userLevels(game))
        own.push_back(readChapter(level.path, level.path));
    Catalogue catalogue;
    add(catalogue, builtIn);
    add(catalogue, own);
    return catalogue;
}

QString Progress::path()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/fracas/dogfight-progress.json";
}

Result<Progress> Progress::load()
{
    return readProgressFile().and_then([](const QJsonObject& saved) -> Result<Progress> {
        if (!isWhole(saved))
            return failureAt(path(), 0, Words::tr("the file is damaged"));
        Progress progress;
        progress.m_won = saved["won"].toVariant().toStringList();
        return progress;
    });
}

Result<> Progress::recordWin(const MissionFile& mission)
{
    return readProgressFile().and_then([&](const QJsonObject& saved) -> Result<> {
        QJsonArray won = saved["won"].toArray();
        if (!isWhole(saved))
            QFile::copy(path(), path() + ".damaged");
        if (!won.contains(keyOf(mission)))
            won.append(keyOf(mission));
        QDir().mkpath(QFileInfo(path()).path());
        return writeFile(path(),
                         QJsonDocument(QJsonObject{{"format", kProgressFormat}, {"won", won}}).toJson());
    });
}

bool Progress::hasWon(const MissionFile& mission) const
{
    return m_won.contains(keyOf(mission));
}

bool Progress::isOpen(const Campaign& campaign, std::size_t chapter) const
{
    return chapter == 0 || hasWon(campaign.chapters[chapter - 1].file) ||
           hasWon(campaign.chapters[chapter].file);
}

std::size_t Progress::nextIn(const Campaign& campaign) const
{
    const auto next =
        std::ranges::find_if(campaign.chapters, [&](const Chapter& each) { return !hasWon(each.file); });
    return next == campaign.chapters.end() ? 0 : next - campaign.chapters.begin();
}

} // namespace fracas::dogfight
