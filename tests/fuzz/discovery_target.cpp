// Finding a host, and finding the next one. The headings are:
//
//     notice          the parts are discovery's datagrams
//     roll            the parts are a byte for what happens to a client, and a call that it hears
//     heir WHAT N     the record of a game or a `party` after N deeds is inherited; the parts are more deeds
#include "game/engine/net/lan_notice.h"
#include "game/engine/net/lookout.h"
#include "game/engine/net/qt_bytes.h"
#include "game/titles/rules_table.h"
#include "server/party_csv.h"
#include "tests/fuzz/crowd.h"
#include "tests/fuzz/decoy.h"
#include "tests/fuzz/field_editor.h"
#include "tests/fuzz/stage.h"
#include "tests/fuzz/target.h"

namespace fracas::fuzz {
namespace {

bool readNotices(Case& input)
{
    bool listed = false;
    for (const Bytes& part : input.parts) {
        Result<LanNotice> notice = loadFields<LanNotice>(part);
        if (!notice)
            continue;
        applyEdits(input, "notice", *notice);
        const FoundServer server = serverOf(*notice, QHostAddress::LocalHost);
        const QString shown = server.name + QString::fromStdString(server.advert.game + server.advert.level);
        expect(std::ranges::count(shown, QChar::Other_Control, [](QChar c) { return c.category(); }) == 0,
               "a server's name is fit to show");
        listed = server.compatible;
    }
    return listed;
}

void act(Lookout& lookout, int deed, quint16 port)
{
    if (deed == 0)
        lookout.doubt();
    else if (deed == 1)
        lookout.hostHasQuit();
    else if (deed == 2)
        lookout.reassure();
    else if (deed == 3 || deed == 4)
        lookout.moveOn(deed == 3, port);
    else if (auto* timer = lookout.findChild<QTimer*>(); timer->isActive())
        QMetaObject::invokeMethod(timer, "timeout");
}

class DiscoveryTarget final : public Target {
public:
    std::vector<Case> seeds() override
    {
        const Bytes advert = saveFields(Advert{"tanks", "Standoff", 1, 2});
        std::vector<Case> seeds{
            {"notice",
             {},
             {saveFields(LanNotice{.kind = LanNotice::Kind::Serving, .name = "Den", .advert = advert})}},
            {"roll"}};
        for (int deed = 0; deed < 8; ++deed) {
            Bytes& part = seeds[1].parts.emplace_back(
                saveFields(Call{static_cast<Call::State>(deed % 3), 3, deed / 4}));
            part.insert(part.begin(), deed % 2 == 0 ? deed / 2 : 7);
        }
        for (const char* heading : {"heir cycles 6", "heir cycles 16", "heir gallery 24", "heir party 6",
                                    "heir party 8", "heir party 16", "heir party 24"}) {
            seeds.push_back({heading});
            seeds.back().parts = evening(planOf(seeds.back().word(1)));
        }
        return seeds;
    }

    bool run(Case& input) override
    {
        if (input.heading == "notice")
            return readNotices(input);
        HostRecord record = recordOf(input.heading == "roll" ? Case{"heir cycles 16"} : input);
        applyEdits(input, "record", record);
        if (input.heading == "roll")
            return callRoll(input, record);
        const Result<Inheritance> inheritance = inherit(allGames(), record, nullptr);
        if (!inheritance)
            return false;
        Crowd crowd(*inheritance);
        const bool wellFormed = crowd.play(input, input.parts);
        for (int second = 0; second < 12; ++second)
            crowd.play(input, std::array{partOf(Deed::Second, 0)});
        if (const PartyInfo* party = crowd.venue().party())
            partyCsv(*party);
        return wellFormed;
    }

private:
    const MatchPlan& planOf(const std::string& what)
    {
        return m_stages.of(what == "party" ? "cycles" : what).plan;
    }

    const HostRecord& recordOf(const Case& input)
    {
        const auto [entry, isNew] = m_records.try_emplace(input.heading);
        if (!isNew)
            return entry->second;
        const MatchPlan& plan = planOf(input.word(1));
        const PartySetup setup{.games = {"cycles", "gallery"},
                               .vote = input.word(2) == "8",
                               .rounds = 2,
                               .breakSeconds = 1,
                               .seed = 1};
        Crowd crowd(input.word(1) == "party" ? Programme(PartyPlan{allGames(), setup}) : plan);
        Case unedited;
        const std::vector<Bytes> deeds = evening(plan);
        crowd.play(unedited, std::span(deeds).first(std::stoi(input.word(2))));
        return entry->second = crowd.venue().record();
    }

    bool callRoll(Case& input, HostRecord record)
    {
        m_decoy.dropCallers();
        m_decoy.redirect(record);
        Lookout lookout(nullptr);
        const quint16 port = lookout.openRollCall();
        lookout.follow(record, 2, m_decoy.address, m_decoy.tcp.serverPort());
        RollCall caller(nullptr);
        caller.open();
        caller.setKey(record.charter.key);
        for (const ByteView part : input.parts) {
            if (part.empty())
                continue;
            act(lookout, part[0] % 8, m_decoy.tcp.serverPort());
            if (Result<Call> call = loadFields<Call>(part.subspan(1))) {
                applyEdits(input, "call", *call);
                caller.send(*call, m_decoy.address, port);
            } else {
                m_decoy.udp.writeDatagram(toByteArray(part), m_decoy.address, port);
            }
            lookout.findChild<RollCall*>()->read();
        }
        return lookout.hasHeirs();
    }

    Stages m_stages;
    std::map<std::string, HostRecord> m_records; // by heading
    Decoy m_decoy;
};

} // namespace

std::unique_ptr<Target> discoveryTarget()
{
    return std::make_unique<DiscoveryTarget>();
}

} // namespace fracas::fuzz
