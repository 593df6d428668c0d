// What the three programs' command lines have in common: exit statuses, numbers and the match options.
#pragma once

#include "server/match_plan.h"

#include <QCommandLineParser>

namespace fracas {

constexpr int kExitFailure = 1;
constexpr int kExitUsage = 2;

// Names the application and gives it the product's version. All three programs share the folders of "fracas".
void nameProgram(const QString& program);
// Prints "PROGRAM: message" to standard error and returns kExitFailure.
int reportFailure(const Error& error);
// The same with a pointer to --help; exits with kExitUsage.
[[noreturn]] void exitWithUsage(const QString& message);

// Adds --help and --version, and parses. It exits after either of those, and on bad usage. It needs no
// application object, so --help works without a display.
void parseOrExit(QCommandLineParser& parser, const QStringList& arguments);
// These exit on bad usage.
std::optional<int> wholeOption(const QCommandLineParser& parser, const QString& name, int min, int max);
std::optional<double> realOption(const QCommandLineParser& parser, const QString& name, double min,
                                 double max);
const Rules& gameOrExit(GameTable games, const QString& id);

// easy, normal or hard.
std::optional<Occupant> skillNamed(const QString& word);

// --level, --seats, --bots, --skill, --seed and --set.
void addMatchOptions(QCommandLineParser& parser);
MatchOptions matchOptionsOrExit(const QCommandLineParser& parser, const Rules& game);

} // namespace fracas
