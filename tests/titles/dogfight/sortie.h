// A battle set up for one test: a mission written in a line or two, and the controls of its seats.
#pragma once

#include "game/engine/content/texts.h"
#include "game/titles/dogfight/rules/aim.h"
#include "game/titles/dogfight/rules/dogfight.h"
#include "game/titles/dogfight/rules/events.h"

#include <QTest>

namespace fracas::test {

inline const QString kHawk = "T-Fighter (Hawk)";
inline const QString kBastion = "T-Cruiser (Bastion)";
// Unarmed, unable to move, and with 1000 points of hull that do not come back.
inline const QString kBuoy = "Buoy";
// A Hawk without weapons.
inline const QString kDove = "Dove";

// The lines of a mission.
QString shipAt(const QString& shipClass, dogfight::Vec3 place, const QString& more = {});
QString wingOf(const QString& ships);
QString raceOf(const QString& name, const QString& wings);
// One wing of each of two races.
QString sides(const QString& ours, const QString& theirs);

using Files = std::map<QString, QString>; // by name from the mission's folder, such as "ships/X.txt"

// As a file called `name` in a folder that holds `files`, the Buoy and the Dove.
CheckedText checked(dogfight::FileKind kind, const QString& name, const QString& text, Files files = {});

struct Sortie {
    struct Options {
        std::vector<Occupant> seats{Occupant::Person};
        std::vector<std::string> settings;
        Files files;
        Seed seed = 1;
    };

    // The seats are taken in the first tick.
    Sortie(const QString& text, const Options& options);
    explicit Sortie(const QString& text) : Sortie(text, Options()) {}
    Sortie(dogfight::Mission level, const Options& options);

    void step(Tick ticks = 1);
    void run(double seconds) { step(qRound(seconds * kTicksPerSecond)); }
    // The ticks that it took, or -1 if it did not come true in time.
    Tick runUntil(const std::function<bool()>& done, double mostSeconds);
    void hold(dogfight::Button button, bool down = true) { frame.inputs[0][button] = down; }
    void tap(dogfight::Button button, Seat seat = 0);
    // It is lost in the next tick, which this steps.
    void destroy(dogfight::ShipId id);

    dogfight::Ship& ship(dogfight::ShipId id) { return battle.ships[id]; }
    dogfight::ShipId shipOf(Seat seat) const { return battle.players[seat].ship; }
    std::vector<dogfight::Happening> all(dogfight::EventKind kind) const;

    dogfight::Mission mission;
    dogfight::Battle battle;
    Frame<dogfight::Input> frame;
    Events events; // of all ticks so far
};

dogfight::Mission builtInMission(const std::string& id);
// A place at that distance, so many degrees off +z.
dogfight::Vec3 offAxis(float degrees, float distance);

} // namespace fracas::test

#define QCOMPARE_NEAR(actual, expected, margin)                                                              \
    QVERIFY2(std::abs((actual) - (expected)) <= (margin), qPrintable(QString::number(actual)))
