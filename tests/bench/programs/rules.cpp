// The rules alone, through `fracas-tool simulate`, with a new seed each time.
#include "tests/bench/programs/parts.h"

namespace fracas::bench {
namespace {

struct Simulation {
    double stepUs = 0;
    double setUpMs = 0; // all the time that is not in steps
    double mib = 0;
};

Simulation simulate(const Game& game, int bots, const QString& level, int seconds = 300)
{
    QStringList arguments{"simulate",
                          game.id,
                          "--json",
                          "--bots",
                          QString::number(bots),
                          "--seconds",
                          QString::number(seconds)};
    if (!level.isEmpty())
        arguments << "--level" << level;
    const Run run = timeCommand(test::program("fracas-tool", arguments + game.endless));
    const double stepUs = run.json["step_us"].toDouble();
    return {stepUs, run.ms - stepUs * run.json["ticks"].toDouble() / 1000, run.mib};
}

void measureSteps(Report& report, const Game& game)
{
    const QMap<QString, double> targets{{"tanks 8", 5}, {"infantry 64", 60}, {"dogfight 16", 100}};
    for (const int bots : {8, game.mostSeats}) {
        const QString level = bots > 8 ? game.largestLevel : QString();
        const QString key = QString("%1 %2").arg(game.id).arg(bots);
        report.add({key + " bots" + (level.isEmpty() ? "" : " in " + level),
                    simulate(game, bots, level).stepUs, "us",
                    targets.contains(key) ? std::optional(targets[key]) : std::nullopt});
    }
}

void measureAreas(Report& report, const Game& game, const QString& small, const QString& large,
                  const QString& sizes)
{
    const Simulation less = simulate(game, 8, small);
    const Simulation more = simulate(game, 8, large);
    report.addGrowth(game.id + sizes + ": step", less.stepUs, more.stepUs, "us", kLinear);
    report.addGrowth(game.id + sizes + ": set-up", less.setUpMs, more.setUpMs, "ms", kLinear);
    report.addGrowth(game.id + sizes + ": memory", less.mib, more.mib, "MiB", kLinear);
}

void measureGrowth(Report& report, Inputs& inputs, const Game& game)
{
    const Simulation brief = simulate(game, 8, {}, 180);
    const Simulation longer = simulate(game, 8, {}, 1800);
    report.addGrowth(game.id + " 3 to 30 minutes: step", brief.stepUs, longer.stepUs, "us", kFlat);
    report.addGrowth(game.id + " 3 to 30 minutes: memory", brief.mib, longer.mib, "MiB", kFlat);
    if (game.id == "cycles")
        measureAreas(report, game, inputs.arena(30), inputs.arena(64), " 30 to 64 cubed");
    if (game.mostSeats < 60)
        return;
    const QString middling = inputs.playableMap(game.id, 202, 60);
    const Simulation few = simulate(game, 6, middling);
    const Simulation many = simulate(game, 60, middling);
    report.addGrowth(game.id + " 6 to 60 bots: step", few.stepUs, many.stepUs, "us", kLinear);
    report.addGrowth(game.id + " 6 to 60 bots: memory", few.mib, many.mib, "MiB", kLinear);
    measureAreas(report, game, inputs.playableMap(game.id, 64, 8), middling, " 64 to 202 squared");
    measureAreas(report, game, middling, inputs.playableMap(game.id, 640, 8), " 202 to 640 squared");
}

} // namespace

void measureRules(Report& report, Inputs& inputs)
{
    report.heading("One step of the rules, bots included");
    for (const Game& game : games())
        measureSteps(report, game);
    report.heading("Ten times the length, players or area, on generated levels");
    for (const Game& game : games())
        measureGrowth(report, inputs, game);
}

} // namespace fracas::bench
