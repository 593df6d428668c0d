// What the benchmarks play and open. The files are made afresh for each run, so nothing can be tuned to them.
#pragma once

#include "game/engine/net/address.h"
#include "tests/bench/programs/gauges.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

namespace fracas::bench {

struct Game {
    QString id;
    QString largestLevel;
    int mostSeats = 0;
    QStringList endless; // the options that keep a match going
};

// Those that GAMES names, or all.
QList<Game> games();

class Inputs {
public:
    explicit Inputs(quint32 seed) : m_random(seed) {}

    QString path(const QString& name) const { return m_folder.filePath(name); }
    // From the editor's generator.
    QString playableMap(const QString& game, int side, int starts);
    // Three layers of random tiles, ever more sparse. `encoding` is csv or zlib.
    QString noiseMap(int side, const QByteArray& encoding);
    // A small map whose tileset is so many MiB of noise.
    QString heavyMap(int mib);
    QString arena(int side);
    // A copy of a file of resources/, with all that it refers to.
    QString builtIn(const QString& name);

private:
    QString write(const QString& name, const QByteArray& text) const;
    QByteArray noiseTileset(const QString& name, QSize pixels, int tileSide);

    QTemporaryDir m_folder;
    QRandomGenerator m_random;
};

// fracas-server, once it listens.
struct ServerProcess : Process {
    explicit ServerProcess(const QStringList& arguments) : Process(test::program("fracas-server", arguments))
    {
        test::eventually([this] { return errors().contains("listening") || !running(); });
        require(running(), errors());
    }
};

// `fracas-tool swarm` on this machine's server.
struct Swarm : Process {
    Swarm(int clients, double seconds, const QStringList& options = {}, const QStringList& environment = {},
          int port = kDefaultPort)
        : Process(test::program("fracas-tool", QStringList{"swarm", "localhost:" + QString::number(port),
                                                           "--json", "--clients", QString::number(clients),
                                                           "--seconds", QString::number(seconds)} +
                                                   options),
                  environment)
    {
    }
};

} // namespace fracas::bench
