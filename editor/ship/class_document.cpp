#include "editor/ship/class_document.h"

#include "editor/space/key_properties.h"
#include "game/titles/dogfight/hull/hull_model.h"
#include "game/titles/dogfight/rules/aim.h"

#include <QBuffer>
#include <QImage>
#include <QLocale>

namespace fracas::editor {
namespace {

using namespace dogfight;

constexpr int kDuelDistance = 700;
constexpr int kKillsAShip = 3;

// A rule's time is a whole number of ticks.
double inSeconds(double milliseconds, int leastTicks)
{
    return std::max<double>(leastTicks, std::round(milliseconds * kTicksPerSecond / 1000)) / kTicksPerSecond;
}

QString sideOf(const QString& race, const QString& shipClass, int ships, double spacing, int z)
{
    QString text = "CreateNewRace=" + race + "\nCreateNewWing=Duel\n";
    for (int ship = 0; ship < ships; ++ship)
        text += "CreateNewShip\nship_class=" + shipClass + "\nship_position_x=" + numberText(ship * spacing) +
                "\nship_position_z=" + numberText(z) + "\nBuildShipNow\n";
    return text + "BuildWingNow\n";
}

} // namespace

Firepower firepowerOf(std::span<const LaserFile> lasers)
{
    Firepower sum;
    for (const LaserFile& laser : lasers) {
        const double burn = inSeconds(laser.durationMs, 1);
        const double share = burn / (burn + inSeconds(laser.reloadMs, 0));
        sum.damagePerSecond += laser.strength * share;
        sum.powerPerSecond += laser.powerUsage * share;
    }
    return sum;
}

Firepower firepowerOf(std::span<const BallFile> cannon)
{
    double round = 0;
    for (const BallFile& ball : cannon)
        round += inSeconds(ball.reloadMs, 1);
    Firepower sum;
    for (const BallFile& ball : cannon) {
        sum.damagePerSecond += ball.strength / round;
        sum.powerPerSecond += ball.powerUsage / round;
    }
    return sum;
}

// Power does not return while a laser attacks.
std::optional<double> secondsToDrain(const ShipFile& ship, FileKind weapon, Firepower firepower)
{
    const bool laser = weapon == FileKind::Laser;
    const double loss = firepower.powerPerSecond - (laser ? 0 : ship.powerRegen);
    return loss > 0 ? std::optional(ship.maxPower * (laser ? 1 - kLaserEmptyPart : 1) / loss) : std::nullopt;
}

Properties ClassDocument::firepowerProperties(const ShipFile& ship, FileKind weapon,
                                              Firepower firepower) const
{
    const auto figure = [](double value) { return QLocale().toString(value, 'f', 1); };
    const bool laser = weapon == FileKind::Laser;
    const std::optional<double> seconds = secondsToDrain(ship, weapon, firepower);
    return {readoutProperty(laser ? tr("Laser damage") : tr("Ball damage"),
                            tr("%1 points/s").arg(figure(firepower.damagePerSecond))),
            readoutProperty(laser ? tr("Lasers drain it in") : tr("Balls drain it in"),
                            seconds ? tr("%1 s").arg(figure(*seconds)) : tr("never"))};
}

Properties ClassDocument::duelProperties()
{
    return {headingProperty(tr("Duel (F5 flies it, F6 tests it)")),
            choiceProperty(tr("Against"), m_opponent, classNames(FileKind::Ship),
                           [this](const QString& name) { m_opponent = name; }),
            numberProperty(tr("Ships a side"), m_shipsASide, {1, kMaxShipsInWing}, {},
                           [this](double count) { m_shipsASide = static_cast<int>(count); })};
}

// A weapon is tried on the usual ship, in place of its own of that sort.
Result<Playable> ClassDocument::playable() const
{
    const auto fileOf = [this](FileKind kind, const QString& name) {
        return levelFolder() + u'/' + toQt(fileOfClass(kind, name.toStdString()));
    };
    TextDraft duel{levelFolder() + "/duel.txt", {}, draft().unsaved};
    duel.unsaved[fileOf(sort(), title())] = text();
    QString own = title();
    if (sort() != FileKind::Ship) {
        own = tr("Hawk with %1").arg(title());
        KeyValueText ship(classText(FileKind::Ship, kUsualShip));
        for (const int line : ship.findAll(sort() == FileKind::Laser ? "laser_class" : "eball_class"))
            ship.setAt(line, title());
        duel.unsaved[fileOf(FileKind::Ship, own)] = ship.bytes();
        duel.unsaved[levelFolder() + "/models/" + own + ".glb"] = glbFileOf(modelOf(kUsualShip));
    }
    const double longest = std::max(leniently(readShip, duel.unsaved[fileOf(FileKind::Ship, own)]).length,
                                    leniently(readShip, classText(FileKind::Ship, m_opponent)).length);
    const double spacing = std::min(30 + 2 * longest, 900.0);
    duel.text =
        ("mode=skirmish\nmusic=dogfight-3\n" + sideOf("Terran", own, m_shipsASide, spacing, 0) +
         sideOf("Eclavdra", m_opponent, m_shipsASide, spacing, kDuelDistance + static_cast<int>(longest)))
            .toUtf8();

    MatchSettings settings = defaultSettings(game().info());
    settings.seats = 2 * m_shipsASide;
    return applySetting(game().info(), settings, "score_limit=" + std::to_string(kKillsAShip * m_shipsASide))
        .and_then([&] { return applySetting(game().info(), settings, "time_limit=300"); })
        .and_then([&] { return packDraft(game().info(), duel); })
        .map([&](PackedLevel&& level) {
            return Playable{&game(), std::move(level), settings, {title(), m_opponent}};
        });
}

QByteArray glbFileOf(const std::optional<ModelData>& model)
{
    if (!model || model->triangles() == 0)
        return {};
    std::vector<std::string> pngs;
    for (const Image& texture : model->textures) {
        QBuffer png;
        QImage(texture.rgba.data(), texture.width, texture.height, QImage::Format_RGBA8888).save(&png, "PNG");
        pngs.push_back(png.data().toStdString());
    }
    return QByteArray::fromStdString(glbOf(*model, pngs));
}

} // namespace fracas::editor
