// Splits everybody who is searching into pairs, without a server. It has no sockets and no clock.
//
//     searcher                        asker
//     SEARCH, to all           ->
//                              <-     RSVP             repeated while it waits
//     ACCEPT, port and nonce   ->                      or REJECT
//                              <=     joins over TCP   and only that makes the pair
//
// A SEARCH is stamped by its sender's clock, and the three others repeat that stamp. So each side can tell an
// answer to its present question from a repeated or a late one.
#pragma once

#include "game/engine/core/bits.h"
#include "game/engine/core/fields.h"
#include "game/engine/core/random.h"

#include <functional>
#include <map>
#include <optional>

namespace fracas {

using SearcherId = std::uint64_t;

struct Endpoint {
    std::uint32_t host = 0; // IPv4
    std::uint16_t port = 0;

    bool operator==(const Endpoint&) const = default;
};

struct PairingMessage {
    enum class Kind : std::uint8_t { Search, Rsvp, Accept, Reject };
    static constexpr std::uint32_t kPairingMagic = 0x52494150; // "PAIR"

    std::uint32_t magic = kPairingMagic;
    std::uint64_t topic = 0;
    Kind kind = Kind::Search;
    SearcherId from = 0;
    SearcherId to = 0;
    std::int64_t stampMs = 0;
    std::uint16_t port = 0;
    std::uint64_t nonce = 0;

    static void fields(auto& self, auto& visit)
    {
        visit("magic", self.magic);
        visit("topic", self.topic);
        visit("kind", self.kind, upTo(Kind::Reject));
        visit("from", self.from);
        visit("to", self.to);
        visit("stampMs", self.stampMs, Range{0, INT64_MAX});
        visit("port", self.port);
        visit("nonce", self.nonce);
    }
};

// Times are in milliseconds from any start, and never run backwards.
class Pairing {
public:
    static constexpr std::int64_t kWaitMs = 500;  // for the answer to an RSVP
    static constexpr std::int64_t kJoinMs = 1000; // for the TCP join
    // A guest waits this much longer, to hear the host's verdict rather than cross it with its own.
    static constexpr std::int64_t kVerdictMs = 500;

    enum class Stage : std::uint8_t { Searching, Waiting, Hosting, Joining, Paired };

    // None of them may call back into the Pairing.
    struct Hooks {
        std::function<void(std::optional<Endpoint> to, ByteView bytes)> send; // to nobody is to the group
        // Opens a room for whoever knows the nonce, and gives its port if that worked.
        std::function<std::optional<std::uint16_t>(std::uint64_t nonce)> host;
        std::function<void(Endpoint room, std::uint64_t nonce)> join;
        std::function<void()> abandon; // undoes the last host or join
    };

    // Only searchers of the same topic are paired.
    Pairing(SearcherId id, std::uint64_t topic, Seed seed, Hooks hooks);

    void receive(std::int64_t now, Endpoint from, ByteView bytes);
    // Sends what is due and gives up what has taken too long. Call it at dueAt() or soon after.
    void advance(std::int64_t now);
    std::optional<std::int64_t> dueAt() const;

    // The TCP join has been seen, from either end.
    void joined();
    // The connection has failed or was closed: the search goes on.
    void broke(std::int64_t now);

    SearcherId id() const { return m_id; }
    Stage stage() const { return m_stage; }
    std::optional<SearcherId> opponent() const;
    // How many other searchers have been heard in the last second.
    int others(std::int64_t now) const;

private:
    struct Peer {
        std::int64_t heardAt = 0;
        std::int64_t newestSearch = -1; // by their clock
        std::int64_t newestRsvp = -1;   // by ours
    };
    // Whom this searcher is waiting for, hosting, joining or paired with.
    struct Partner {
        SearcherId id = 0;
        Endpoint endpoint;
        std::int64_t stampMs = 0;
    };

    Peer* peer(std::int64_t now, SearcherId id);
    void hearSearch(std::int64_t now, const Partner& searcher);
    void hearRsvp(std::int64_t now, const Partner& asker);
    void hearAnswer(std::int64_t now, Endpoint from, const PairingMessage& answer);
    bool beginHosting(std::int64_t now, const Partner& asker);
    void stopWaiting(std::int64_t now);
    void send(PairingMessage::Kind kind, const Partner& to);

    SearcherId m_id;
    std::uint64_t m_topic;
    Random m_random;
    Hooks m_hooks;
    std::map<SearcherId, Peer> m_peers;

    Stage m_stage = Stage::Searching;
    Partner m_partner;
    std::uint16_t m_port = 0;
    std::uint64_t m_nonce = 0;
    std::int64_t m_searchAt = 0;
    std::int64_t m_repeatAt = 0;
    std::int64_t m_giveUpAt = 0;
    std::int64_t m_askFrom = 0;
};

} // namespace fracas
