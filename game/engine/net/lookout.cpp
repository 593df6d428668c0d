#include "game/engine/net/lookout.h"

namespace fracas {
namespace {

constexpr std::size_t kMaxHeirs = 8;

constexpr int kTickMs = 100;
constexpr int kSlowTickMs = 1000;
constexpr int kEagerMs = 3000;

// A probe has had time to be answered.
constexpr int kSureMs = 400;
// For the others to object, and for each earlier heir to speak up.
constexpr int kObjectionMs = 250;
constexpr int kTurnMs = 150;
// With nobody else to ask, a hiccup of the network is given longer to pass.
constexpr int kAloneMs = 1000;
constexpr int kFreshMs = 450;
constexpr int kAwaitHeirMs = 10'000;
constexpr int kAwaitNetworkMs = 60'000;

bool isWitness(const Ticket& ticket)
{
    return ticket.present && !ticket.hosts && !ticket.leader && ticket.rollPort != 0;
}

std::vector<Ticket> ticketsOf(const HostRecord& record)
{
    std::vector<Ticket> tickets;
    for (const RoomRecord& room : record.rooms)
        tickets.insert(tickets.end(), room.tickets.begin(), room.tickets.end());
    std::ranges::sort(tickets, {}, &Ticket::id);
    return tickets;
}

} // namespace

QHostAddress seenFromHere(std::uint32_t address, const QHostAddress& host)
{
    return QHostAddress(address).isLoopback() ? host : QHostAddress(address);
}

Lookout::Lookout(QObject* parent) : QObject(parent)
{
    connect(&m_roll, &RollCall::heard, this, &Lookout::hear);
    connect(&m_timer, &QTimer::timeout, this, &Lookout::tick);
}

void Lookout::follow(HostRecord record, MemberId self, const QHostAddress& host, quint16 port)
{
    for (RoomRecord& room : record.rooms) {
        for (Ticket& ticket : room.tickets)
            ticket.address = seenFromHere(ticket.address, host).toIPv4Address();
    }
    m_roll.setKey(record.charter.key);
    m_self = self;
    m_host = {host.toString(), port};
    m_heirs.clear();
    m_witnesses = 0;
    for (const Ticket& ticket : ticketsOf(record)) {
        m_witnesses += isWitness(ticket) ? 1 : 0;
        if (isWitness(ticket) && ticket.canHost && m_heirs.size() < kMaxHeirs)
            m_heirs.push_back(ticket);
        if (ticket.present)
            std::erase_if(m_missing, [&](const Ticket& missing) { return missing.token == ticket.token; });
    }
    m_mostWitnesses = std::max(m_mostWitnesses, m_witnesses);
    m_record = std::move(record);
    if (m_mode == Mode::Moving)
        enter(Mode::Following);
    m_firm = m_firm || (m_mode == Mode::Hosting && m_witnesses > 0);
}

void Lookout::moveOn(bool hosting, quint16 port)
{
    m_firm = !hosting || !m_record || m_gone || m_witnesses > 1;
    m_missing.clear();
    enter(hosting ? Mode::Hosting : Mode::Moving);
    if (!hosting || !m_record)
        return;
    if (!m_firm)
        m_probe = std::make_unique<HostProbe>(m_host, m_record->charter.server);
    ++m_record->charter.epoch;
    m_host.port = port;
    m_mostWitnesses = std::exchange(m_witnesses, 0);
    m_missing = ticketsOf(*m_record);
    std::erase_if(m_missing, [this](const Ticket& ticket) { return ticket.id == m_self; });
    m_timer.start(kTickMs);
    advertise();
}

void Lookout::stop()
{
    m_record.reset();
    m_heirs.clear();
    enter(Mode::Moving);
}

void Lookout::doubt()
{
    if (m_mode == Mode::Searching || m_mode == Mode::Hosting || !hasHeirs())
        return;
    enter(Mode::Searching);
    m_probe = std::make_unique<HostProbe>(m_host, m_record->charter.server);
    m_timer.start(kTickMs);
}

void Lookout::hostHasQuit()
{
    doubt();
    m_gone = true;
}

void Lookout::reassure()
{
    if (m_mode == Mode::Searching)
        enter(Mode::Following);
}

void Lookout::enter(Mode mode)
{
    m_mode = mode;
    m_timer.stop();
    m_sinceTick.start();
    m_nowMs = 0;
    m_probe.reset();
    m_gone = false;
    m_lostAtMs.reset();
    m_heard.clear();
}

void Lookout::tick()
{
    m_roll.read();
    m_nowMs += static_cast<int>(std::min<qint64>(m_sinceTick.restart(), 2 * m_timer.interval()));
    if (m_mode == Mode::Searching)
        search();
    else if (m_mode == Mode::Hosting)
        advertise();
}

void Lookout::search()
{
    const HostProbe::Verdict verdict = m_probe->poll(m_nowMs);
    if (verdict == HostProbe::Verdict::Alive)
        return emit hostAnswers();
    m_gone = m_gone || verdict == HostProbe::Verdict::Gone;
    if (!m_gone && m_nowMs < kSureMs)
        return;
    const bool isNews = !m_lostAtMs;
    m_lostAtMs = m_lostAtMs.value_or(m_nowMs);
    for (const Ticket& heir : m_heirs) {
        if (heir.id != m_self)
            m_roll.send(ownCall(), QHostAddress(heir.address), heir.rollPort);
    }
    if (isNews)
        emit hostLost();
    else if (mayTakeOver())
        emit takeoverDue();
    else if (m_nowMs > (m_gone ? kAwaitHeirMs : kAwaitNetworkMs))
        emit gaveUp();
}

bool Lookout::mayTakeOver() const
{
    const auto own = std::ranges::find(m_heirs, m_self, &Ticket::id);
    const bool alone = !m_gone && m_witnesses == 1;
    if (own == m_heirs.end() ||
        m_nowMs - *m_lostAtMs < (alone ? kAloneMs : kObjectionMs + kTurnMs * (own - m_heirs.begin())))
        return false;
    int lost = 0;
    for (const Ticket& ticket : ticketsOf(*m_record)) {
        const auto heard = m_heard.find(ticket.id);
        if (heard == m_heard.end() || m_nowMs - heard->second.atMs > kFreshMs || !isWitness(ticket))
            continue;
        if (heard->second.state == Call::State::Calm || (ticket.canHost && ticket.id < m_self))
            return false;
        ++lost;
    }
    return m_gone || 2 * (lost + 1) > m_witnesses;
}

void Lookout::advertise()
{
    for (const Ticket& ticket : m_missing)
        m_roll.send(ownCall(), QHostAddress(ticket.address), ticket.rollPort);
    if (!m_firm) {
        const HostProbe::Verdict verdict = m_probe->poll(m_nowMs);
        if (verdict == HostProbe::Verdict::Alive)
            return emit outranked(Address(m_probe->address()));
        m_firm = verdict == HostProbe::Verdict::Gone;
        return;
    }
    m_probe.reset();
    if (m_missing.empty())
        m_timer.stop();
    else if (m_nowMs > kEagerMs)
        m_timer.setInterval(kSlowTickMs);
}

void Lookout::hear(const Call& call, const QHostAddress& sender, quint16 port)
{
    if (!m_record || call.from == m_self)
        return;
    const int epoch = m_record->charter.epoch;
    if (call.state == Call::State::Hosting) {
        if (m_mode == Mode::Hosting)
            hearRival(call, sender);
        else if (call.epoch > epoch && m_lostAtMs)
            emit hostFound({sender.toString(), call.port});
        else if (call.epoch > epoch && m_mode == Mode::Following)
            doubt();
        return;
    }
    if (m_mode == Mode::Searching && m_heard.size() <= kMaxPeopleInRecord)
        m_heard[call.from] = {call.state, m_nowMs};
    if (call.state != Call::State::Lost)
        return;
    // Outside a match the host speaks seldom, so others notice its silence first.
    if (m_mode == Mode::Following && call.epoch == epoch)
        doubt();
    if (!m_lostAtMs) // or the caller, if it is an heir, hears from this one anyway
        m_roll.send(ownCall(), sender, port);
}

// A host that still has most of its people keeps them, whatever somebody else claims.
void Lookout::hearRival(const Call& rival, const QHostAddress& sender)
{
    if (rival.outranks(ownCall()) && 2 * m_witnesses <= m_mostWitnesses)
        emit outranked({sender.toString(), rival.port});
}

Call Lookout::ownCall() const
{
    const Call::State state = m_mode == Mode::Hosting ? Call::State::Hosting
                              : m_lostAtMs            ? Call::State::Lost
                                                      : Call::State::Calm;
    return {state,       m_self, m_record->charter.epoch,
            m_host.port, m_firm, std::min<int>(m_witnesses, kMaxPeopleInRecord)};
}

} // namespace fracas
