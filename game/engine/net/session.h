// A client's whole stay on a server, and on those that take over from it: login, the room, its level, and one
// match after another.
#pragma once

#include "game/engine/core/timeline.h"
#include "game/engine/net/address.h"
#include "game/engine/netcode/messages.h"
#include "game/engine/netcode/net_stats.h"

#include <QElapsedTimer>
#include <QTimer>
#include <functional>

namespace fracas {

class ClientMatch;
class LevelFetcher;
class Lookout;
class MatchWitness;
class ServerLink;
struct LevelShelf;

struct SessionOptions {
    Address address;
    QString name;
    QString password;
    Digest secret{}; // from Identity
    Role role = Role::Player;
    int badge = 0;
    int model = 0;
    bool simulate = true; // a load generator follows the frames without running the rules
    bool canHost = false; // its owner answers takeoverDue
    bool hosts = false;   // the server is this program's own
    // For a further player at one machine. See Session::companionOptions.
    std::optional<Fingerprint> leader;
    std::optional<Digest> key;
    std::shared_ptr<LevelShelf> levels; // to share with other sessions of this thread
};

// Every text that it hands out has been through cleanText. Delete it with deleteLater from its own signals.
class Session : public QObject {
    Q_OBJECT
public:
    // Starts to connect at once. Destroying it gives up the seat.
    Session(GameTable games, SessionOptions options, QObject* parent = nullptr);
    ~Session() override;

    // These hold from the first roomChanged.
    const RoomInfo& room() const { return m_room; }
    const Rules& game() const { return *m_game; }
    MemberId self() const { return m_self; }

    // Null unless the server runs a party.
    const PartyInfo* party() const { return m_party ? &*m_party : nullptr; }
    // That of the present host.
    const Address& address() const { return m_options.address; }
    // From when the host is missed until it, or an heir, has answered.
    bool isSeekingHost() const { return m_seeking; }
    // For another Session at this machine, which needs a name and a secret of its own. The two are kept in
    // the same room where its seats allow.
    SessionOptions companionOptions() const;

    // Null until levelReady, and again when the host picks another level.
    const ContentPack* pack() const;
    const Level* level() const;

    void say(const QString& text);
    void chooseLook(int badge, int model);
    void takeSeat(Seat seat);
    void voteToEnd(bool yes);
    void voteForGame(int game);
    // For a spectator: one of RoomInfo::rooms.
    void watchRoom(int number);

    // The answers to takeoverDue.
    void moveToOwnServer(const Address& address);
    void failToHost(const QString& cause);

    // From matchStarted until the room leaves Phase::Playing.
    bool inMatch() const { return m_match != nullptr; }
    Seat seat() const;
    // Asked for the player's input at most once a tick, with the newest state and the others' view delay.
    using InputSource = std::function<InputBits(const World& world, Tick viewDelay)>;
    void setInputSource(InputSource source) { m_inputSource = std::move(source); }
    // Call once for each drawn frame, while inMatch. It reads what has arrived, takes and sends the input,
    // and predicts. It emits no signal. The result holds until control returns to the event loop. While
    // nobody calls it, as when the window is hidden, the session keeps up by itself.
    Timeline advance();
    NetStats stats() const;
    // Until the next matchStarted. Null for none.
    void setWitness(MatchWitness* witness);

signals:
    void roomChanged();
    void chatReceived(const fracas::Member& from, const QString& text); // id 0 is the server itself
    void levelProgress(qint64 receivedBytes, qint64 totalBytes);
    void levelReady();
    void partyChanged();
    void matchStarted(); // also when a match goes on after a change of host, or a lost connection
    void seekingChanged();
    // It is this client's turn to host. Answer before returning.
    void takeoverDue(const fracas::HostRecord& record);
    // For a client that hosts: the party has gone on without it, and its server should send everybody there.
    void outranked(const fracas::Address& address);
    void statusReceived(const fracas::ServerStatus& status); // a visitor's only answer
    // The last signal. The message is a sentence or two for the player.
    void ended(fracas::Cause cause, const QString& message);

private:
    void receive(ServerMessage& message);
    void handle(const Greeting& greeting);
    void handle(const Challenge& challenge);
    void handle(const Welcome& welcome);
    void handle(const Refusal& refusal);
    void handle(RoomInfo& room);
    void handle(ChatLine& line);
    void handle(const PackPart& part);
    void handle(const Snapshot& snapshot);
    void handle(const Ping& ping);
    void handle(const Tunnelled& tunnelled);
    void handle(ServerStatus& status);
    void handle(PartyInfo& party);
    void handle(HostRecord& record);
    void handle(const Moved& moved);

    void connectTo(const Address& address, bool hosts);
    void watchOverHost();
    void linkFailed(Cause cause, const QString& detail);
    void setSeeking(bool seeking);
    void followLevel(bool changed);
    void askForState();
    void noteAnswer();
    void dropMatch();
    Timeline catchUp();
    void keepUp();
    double matchSeconds() const;
    void end(Cause cause, const QString& detail = {});

    GameTable m_games;
    SessionOptions m_options;
    ServerLink* m_link = nullptr;
    Lookout* m_lookout;
    std::unique_ptr<LevelFetcher> m_fetcher;
    const Rules* m_game = nullptr;
    RoomInfo m_room;
    std::optional<PartyInfo> m_party;
    MemberId m_self = 0;
    Digest m_token{};
    Offer m_lastState;
    QString m_lossDetail;
    int m_fruitlessMoves = 0;
    bool m_seeking = false;
    std::unique_ptr<ClientMatch> m_match;
    InputSource m_inputSource;
    NetStats m_stats; // the ping, and the last match's figures once that is over
    QTimer m_keepUp{this};
    QElapsedTimer m_clock;
    QElapsedTimer m_sinceAsked;
    double m_roundTripSeconds = 0.5; // the quickest answer so far, from which a match's clock starts
    double m_pausedSeconds = 0;
    double m_pausedAt = 0;
    double m_advancedAt = 0;
    double m_drawnAt = 0;
    Events m_unshown; // those that came due between two frames
    Events m_shown;
    int m_awaitedMatch = 0; // the one whose snapshot has been asked for
    bool m_ended = false;
};

} // namespace fracas
