// The search for an opponent. Each part is a byte that passes time or reports on the TCP join, and a
// datagram.
#include "game/engine/core/field_codec.h"
#include "game/engine/netcode/pairing.h"
#include "tests/fuzz/field_editor.h"
#include "tests/fuzz/target.h"

namespace fracas::fuzz {
namespace {

constexpr SearcherId kSelf = 5;
constexpr std::uint64_t kTopic = 77;
constexpr std::uint8_t kJoined = 254;
constexpr std::uint8_t kBroke = 255;

Bytes step(std::uint8_t first, PairingMessage::Kind kind, SearcherId from)
{
    Bytes part =
        saveFields(PairingMessage{.topic = kTopic, .kind = kind, .from = from, .to = kSelf, .port = 9});
    part.insert(part.begin(), first);
    return part;
}

class PairingTarget final : public Target {
public:
    std::vector<Case> seeds() override
    {
        using enum PairingMessage::Kind;
        return {
            {"guest",
             {},
             {step(1, Search, 3), step(9, Reject, 3), step(90, Search, 8), step(20, Accept, 8), {kJoined}}},
            {"host", {}, {step(1, Rsvp, 8), step(9, Rsvp, 8), {kBroke}, step(9, Rsvp, 3), {kJoined}}}};
    }

    bool run(Case& input) override
    {
        bool engaged = false;
        const auto engage = [&] {
            expect(!std::exchange(engaged, true), "a searcher has one room at a time");
        };
        Pairing pairing(
            kSelf, kTopic, 1,
            {.send = [](auto, ByteView bytes) { loadFields<PairingMessage>(bytes).value(); },
             .host = [&](std::uint64_t) { return engage(), std::optional<std::uint16_t>(7); },
             .join = [&](Endpoint, std::uint64_t) { engage(); },
             .abandon = [&] { expect(std::exchange(engaged, false), "only a room is abandoned"); }});
        std::int64_t now = 0;
        for (const ByteView part : input.parts) {
            if (part.empty())
                continue;
            if (part[0] == kJoined)
                pairing.joined();
            else if (part[0] == kBroke)
                pairing.broke(now);
            else
                now += 4 * part[0];
            Result<PairingMessage> message = loadFields<PairingMessage>(part.subspan(1));
            if (message)
                applyEdits(input, "message", *message);
            pairing.receive(now, {1, 2}, message ? ByteView(saveFields(*message)) : part.subspan(1));
            pairing.advance(now);
            pairing.others(now);
            expect(pairing.dueAt().value_or(INT64_MAX) > now, "a searcher does not spin");
        }
        return pairing.opponent().has_value();
    }
};

} // namespace

std::unique_ptr<Target> pairingTarget()
{
    return std::make_unique<PairingTarget>();
}

} // namespace fracas::fuzz
