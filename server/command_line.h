// What the three programs' command lines have in common: exit statuses, numbers and the match options.
#pragma once

#include "server/options.h"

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

// --level, --seats, --bots, --skill, --seed and --set.
QList<QCommandLineOption> matchOptions();
MatchOptions matchOptionsOrExit(const QCommandLineParser& parser, const Rules& game);
// --party, --vote, --rounds and --break. A party reads some of the match options too.
QList<QCommandLineOption> partyOptions();
PartySetup partyOrExit(const QCommandLineParser& parser, GameTable games);

// Those of `known` that are on the command line.
void addGivenOptions(Options& options, const QCommandLineParser& parser,
                     const QList<QCommandLineOption>& known);
void exitIfBad(const Options& options);

// The usual limit on open files is too low for a thousand players.
void allowManySockets();

} // namespace fracas
