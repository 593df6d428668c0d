#include "tests/bench/programs/peers.h"

#include <QFile>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <csignal>
#include <list>

namespace fracas::bench {
namespace {

struct Peer {
    QString name;
    int port = 0;
    QStringList server;
    QString joined; // in the server's log, once for each player
    // One that is `measured` fills the window as fast as it can. The others only make traffic.
    QStringList (*client)(int number, bool measured, const QTemporaryDir& home) = nullptr;
    // Arguments for xdotool.
    QStringList (*play)(int number, double seconds) = nullptr;
};

QStringList teeworldsClient(int number, bool measured, const QTemporaryDir&)
{
    QStringList command{"/usr/games/teeworlds", "player_name p" + QString::number(number),
                        "cl_show_welcome 0; cl_last_version_played 1797; cl_version_server 127.0.0.1",
                        "snd_enable 0; gfx_fullscreen 0; gfx_vsync 0"};
    command << (measured
                    ? "gfx_screen_width 1280; gfx_screen_height 720"
                    : "gfx_screen_width 320; gfx_screen_height 240; cl_cpu_throttle 8; cl_show_menu_map 0");
    return command << "connect 127.0.0.1:8303";
}

// It aims twenty times a second, and runs, jumps, fires and hooks with about seven changes a second.
QStringList teeworldsPlay(int number, double seconds)
{
    const QList<QStringList> controls{
        {"key", "a"}, {"key", "d"}, {"key", "space"}, {"mouse", "1"}, {"mouse", "3"}};
    QRandomGenerator random(number + 1);
    QList<bool> held(controls.size());
    QStringList script;
    for (int step = 0; step < 20 * seconds; ++step) {
        script << "mousemove_relative"
               << "--" << QString::number(random.bounded(-40, 41)) << QString::number(random.bounded(-30, 31))
               << "sleep"
               << "0.05";
        if (random.bounded(20) >= 7)
            continue;
        const qsizetype control = random.bounded(controls.size());
        held[control] = !held[control];
        script << controls[control][0] + (held[control] ? "down" : "up") << controls[control][1];
    }
    return script;
}

QStringList bzflagClient(int number, bool measured, const QTemporaryDir& home)
{
    QFile config(home.filePath("bzflag.cfg"));
    require(config.open(QIODevice::WriteOnly), config.errorString());
    config.write(measured ? "set saveEnergy 0\nset fpsLimit 0\n" : "set saveEnergy 1\nset fpsLimit 60\n");
    return {"/usr/games/bzflag",
            "-config",
            config.fileName(),
            "-window",
            measured ? "1280x720" : "320x240",
            "-nolist",
            "-nomotd",
            "-mute",
            "-time",
            "20:00:00",
            "-team",
            "rogue",
            QString("tank%1@127.0.0.1:5154").arg(number)};
}

// It enters the field, and hands the tank to its autopilot.
QStringList bzflagPlay(int, double)
{
    return {"key", "i", "sleep", "1", "key", "9"};
}

QList<Peer> installedPeers()
{
    QList<Peer> peers;
    if (QFile::exists("/usr/games/teeworlds") && QFile::exists("/usr/games/teeworlds-server"))
        peers << Peer{"Teeworlds",
                      8303,
                      {"/usr/games/teeworlds-server", "sv_register 0; sv_map dm1; sv_scorelimit 0",
                       "sv_max_clients 16; sv_max_clients_per_ip 16; sv_player_slots 16"},
                      "has entered the game",
                      teeworldsClient,
                      teeworldsPlay};
    if (QFile::exists("/usr/games/bzflag") && QFile::exists("/usr/games/bzfs"))
        peers << Peer{"BZFlag",
                      5154,
                      {"/usr/games/bzfs", "-i", "127.0.0.1", "-p", "5154", "-ms", "3", "-j", "-d", "-d"},
                      "has joined from",
                      bzflagClient,
                      bzflagPlay};
    return peers;
}

QStringList environmentOf(const QTemporaryDir& home, const QString& display)
{
    return {"HOME=" + home.path(), "XDG_DATA_HOME=" + home.path(), "SDL_AUDIODRIVER=dummy", "vblank_mode=0",
            display};
}

QStringList playing(const Peer& peer, int number, double seconds)
{
    return QStringList{"xdotool",       "mousemove", "100", "80",          "search",
                       "--onlyvisible", "--name",    ".",   "windowfocus", "%@"} +
           peer.play(number, seconds);
}

class Match {
public:
    explicit Match(const Peer& peer)
        : m_peer(peer), server(QStringList{"stdbuf", "-oL"} + peer.server, environmentOf(m_home, "DISPLAY="))
    {
        waitSeconds(2);
    }

    void awaitJoin()
    {
        ++m_joins;
        const double deadline = nowMs() + 60'000;
        for (; server.output().count(m_peer.joined) < m_joins; waitSeconds(0.005))
            require(nowMs() < deadline, "a client did not join " + m_peer.name);
    }

    // Each has a screen of its own, on which it draws nothing.
    void addPlayers(int count, double seconds)
    {
        for (int number = 1; number <= count; ++number) {
            Player& player = m_players.emplace_back();
            player.client.emplace(m_peer.client(number, false, player.home),
                                  environmentOf(player.home, player.display.variable())
                                      << "GALLIUM_NOOP=1"
                                      << "LP_NUM_THREADS=0");
            awaitJoin();
        }
        waitSeconds(2);
        for (int number = 1; Player & player : m_players)
            player.hands.emplace(playing(m_peer, number++, seconds), QStringList{player.display.variable()});
    }

    bool allAreHere()
    {
        return std::ranges::all_of(m_players, [](Player& player) { return player.client->running(); });
    }

private:
    struct Player {
        QTemporaryDir home;
        test::Display display{{320, 240}};
        std::optional<Process> client;
        std::optional<Process> hands;
    };

    const Peer& m_peer;
    QTemporaryDir m_home;
    std::list<Player> m_players;
    int m_joins = 0;

public:
    Process server;
};

constexpr double kSettleSeconds = 4;

} // namespace

QMap<QString, PeerServer> measurePeerServers(const QList<Serving>& others, double seconds)
{
    constexpr int players = 8;
    QMap<QString, PeerServer> costs;
    for (const Peer& peer : installedPeers()) {
        Match match(peer);
        costs[peer.name].empty = measureServing({{&match.server, peer.port}}, 5).first();
        match.addPlayers(players, seconds + 2 * kSettleSeconds);
        waitSeconds(kSettleSeconds);
        costs[peer.name].others =
            measureServing(others + QList<Serving>{{&match.server, peer.port, players}}, seconds);
        costs[peer.name].busy = costs[peer.name].others.takeLast();
        require(match.allAreHere(), "a client of " + peer.name + " dropped out");
    }
    return costs;
}

QMap<QString, WindowCost> measurePeerWindows(double seconds)
{
    QMap<QString, WindowCost> costs;
    for (const Peer& peer : installedPeers()) {
        Match match(peer);
        const QTemporaryDir home;
        const Monitor monitor;
        std::optional<Process> client;
        std::vector<double> startsMs;
        // The first start fills the driver's cache of shaders.
        for (int start = 0; start < 4; ++start) {
            if (client) {
                client->signal(SIGTERM);
                client->wait(2000);
                client.reset();
                waitSeconds(0.5);
            }
            const double begun = nowMs();
            client.emplace(peer.client(10 + start, true, home), environmentOf(home, monitor.variable()));
            match.awaitJoin();
            startsMs.push_back(nowMs() - begun);
        }
        // BZFlag meets new shaders for a long while.
        constexpr double warmUp = 25;
        match.addPlayers(3, warmUp + seconds + kSettleSeconds);
        const Process hands(playing(peer, 0, warmUp + seconds + kSettleSeconds), {monitor.variable()});
        waitSeconds(warmUp);
        costs[peer.name] = measureWindow(monitor, *client, seconds);
        costs[peer.name].startMs = median({startsMs.begin() + 1, startsMs.end()});
    }
    return costs;
}

} // namespace fracas::bench
