#include "app/play/match_screen.h"

#include "app/play/companions.h"
#include "app/play/standings_board.h"
#include "app/room/visit.h"
#include "app/shell/services.h"
#include "game/engine/scene/shared_view.h"

namespace fracas {
namespace {

// The game's part of a projector's picture, across and down.
constexpr float kProjectedShare = 0.84F;
constexpr float kSecondsARoom = 30;

SharedView* sharedViewOf(const PlayerView& player)
{
    return dynamic_cast<SharedView*>(&player.view());
}

} // namespace

Result<std::unique_ptr<MatchScreen>> MatchScreen::create(Visit& visit, Services& services, ViewInfo view,
                                                         const Options& options)
{
    std::unique_ptr<MatchScreen> screen(new MatchScreen(visit, services, std::move(view), options));
    return screen->seat(0, visit.session()).map([&] { return std::move(screen); });
}

MatchScreen::MatchScreen(Visit& visit, Services& services, ViewInfo view, const Options& options)
    : Screen(tr("Match"), services.pads), m_visit(visit), m_services(services), m_view(std::move(view)),
      m_options(options), m_ownSounds(ownSoundsIn(*visit.session().pack()))
{
    connect(&visit, &Visit::heard, this, [this](const ChatEntry& entry) { m_chat.add(entry); });
    connect(&services.preferences, &Preferences::changed, this, &MatchScreen::followBindings);
    connect(&services.couch, &Couch::changed, this, &MatchScreen::followBindings);
    connect(&services.pads, &Pads::plugged, this, [this](const QString& pad, bool connected) {
        announce((connected ? tr("%1 is plugged in") : tr("%1 was pulled out")).arg(pad));
    });
}

Result<> MatchScreen::seat(int place, Session& session)
{
    return m_view.create(*session.pack()).map([&](std::unique_ptr<GameView> view) {
        if (place == 0 && m_options.wrapFirstView)
            view = m_options.wrapFirstView(std::move(view));
        m_parts[place].player =
            std::make_unique<PlayerView>(session, std::move(view), Bindings(m_view, m_services.preferences),
                                         m_services.couch.players()[place].grip.device, m_options.autopilot);
        if (const std::optional<int> pad = m_services.padInHand;
            pad && m_services.couch.holderOfPad(*pad) == place)
            m_parts[place].player->input().presumePad(*pad);
    });
}

void MatchScreen::followCompanions()
{
    for (int place = 1; place < kMaxLocalPlayers && m_options.companions; ++place) {
        Session* session = m_options.companions->session(place);
        const bool plays = session && session->inMatch() && session->room().game == m_view.game;
        std::unique_ptr<PlayerView>& player = m_parts[place].player;
        if (player && (!plays || player->session() != session))
            player.reset();
        if (plays && !player && seat(place, *session))
            connect(session, &Session::matchStarted, player.get(), [&player] { player.reset(); });
    }
}

void MatchScreen::followBindings()
{
    for (int place = 0; place < m_services.couch.size(); ++place) {
        if (m_parts[place].player)
            m_parts[place].player->rebind(m_services.couch.players()[place].grip.device);
    }
}

int MatchScreen::playerCount() const
{
    return static_cast<int>(
        std::ranges::count_if(m_parts, [](const Part& part) { return part.player != nullptr; }));
}

bool MatchScreen::compose(Scene& scene, QSizeF size, float seconds)
{
    if (!m_visit.session().inMatch())
        return false;
    followCompanions();
    const Box whole{0, 0, static_cast<float>(size.width()), static_cast<float>(size.height())};
    if (m_visit.options().role == Role::Spectator &&
        m_services.preferences.get(preference::kProjector) != 0) {
        composeForProjector(scene, whole, seconds);
    } else if (sharedViewOf(firstPlayer())) {
        composeShared(scene, whole, seconds);
    } else if (playerCount() > 1) {
        composeSplit(scene, whole, seconds);
    } else {
        m_parts.front().box = whole;
        composePart(m_parts.front(), scene, seconds);
    }
    drawOverlays(scene, whole);
    m_services.sounds.play(scene.sound, m_ownSounds);
    return true;
}

void MatchScreen::composePart(Part& part, Scene& scene, float seconds)
{
    scene.clear();
    part.player->compose(scene, {part.box.width, part.box.height}, seconds,
                         m_services.preferences.get(preference::kReduceFlashing) != 0);
    if (const std::optional<int> pad = part.player->input().padInUse(); pad && scene.rumble > 0)
        m_services.pads.rumble(*pad, scene.rumble);
}

// The first player's picture, with everybody's own marks on it.
void MatchScreen::composeShared(Scene& scene, Box whole, float seconds)
{
    std::vector<Seat> seats;
    for (const Part& part : m_parts) {
        if (part.player && playerCount() > 1)
            seats.push_back(part.player->session()->seat());
    }
    Soundscape sound;
    m_sharedSound.beginFrame(seconds);
    for (int shown = 0; Part & part : m_parts) {
        if (!part.player)
            continue;
        Scene& own = shown == 0 ? scene : part.scene;
        SharedView& view = *sharedViewOf(*part.player);
        part.box = whole;
        view.shareAmong(seats);
        composePart(part, own, seconds);
        std::ranges::copy(view.ownMarks(), std::back_inserter(scene.hud));
        m_sharedSound.add(shown++, own.sound, sound);
    }
    scene.sound = std::move(sound);
}

void MatchScreen::composeSplit(Scene& scene, Box whole, float seconds)
{
    const int count = playerCount();
    const std::vector<Box> boxes = splitBoxes(count, whole);
    m_sharedSound.beginFrame(seconds);
    for (int shown = 0; Part & part : m_parts) {
        if (!part.player)
            continue;
        part.box = boxes[shown];
        composePart(part, part.scene, seconds);
        scene.insets.push_back({part.box, &part.scene});
        m_sharedSound.add(shown++, part.scene.sound, scene.sound);
    }
    drawDividers(scene.hud, count, whole);
    if (const Box spare = spareBox(count, whole); spare.width > 0)
        drawBoard(scene.hud, spare, tr("STANDINGS"),
                  boardRows(firstPlayer().lastWorld()->standings(), firstPlayer().looks()));
    scene.noteArea = whole.grown(-10);
}

void MatchScreen::composeForProjector(Scene& scene, Box whole, float seconds)
{
    Part& part = m_parts.front();
    part.box = {0, 0, std::round(whole.width * kProjectedShare), std::round(whole.height * kProjectedShare)};
    composePart(part, part.scene, seconds);
    scene.insets.push_back({part.box, &part.scene});
    scene.sound = part.scene.sound;
    scene.noteArea = part.scene.noteArea;

    const RoomInfo& room = m_visit.session().room();
    if (m_joinAddress.isEmpty())
        m_joinAddress = addressForOthers(m_visit.session().address());
    const PartyInfo* party = m_visit.session().party();
    drawBoard(scene.hud, {part.box.right(), 0, whole.width - part.box.width, part.box.height},
              party ? tr("PARTY, ROUND %1 OF %2").arg(party->played.size()).arg(party->setup.rounds)
                    : tr("STANDINGS"),
              party ? boardRows(*party)
                    : boardRows(part.player->lastWorld()->standings(), part.player->looks()));
    m_projectedSeconds += seconds;
    if (party && party->matchesRunning > 1 && m_projectedSeconds > kSecondsARoom) {
        m_projectedSeconds = 0;
        watchNextRoom();
    }
    const Box strip{0, part.box.bottom(), whole.width, whole.height - part.box.height};
    drawInvitation(scene.hud, strip.grown(-strip.height / 5), QString::fromStdString(room.serverName),
                   m_joinAddress, !m_visit.options().password.isEmpty());
}

void MatchScreen::watchNextRoom()
{
    const RoomInfo& room = m_visit.session().room();
    m_visit.session().watchRoom((room.number + 1) % room.rooms);
}

void MatchScreen::drawOverlays(Scene& scene, Box whole)
{
    const RoomInfo& room = m_visit.session().room();
    if (m_netOverlay)
        m_netOverlay->draw(scene, m_visit.session().stats());
    if (const int votes = static_cast<int>(std::ranges::count(room.members, true, &Member::votedToEnd));
        votes > 0)
        scene.addNote(NotePlace::TopLeft,
                      tr("%n vote(s) to end the match. Esc to vote.", nullptr, votes).toStdString(),
                      palette::kAmber);
    if (m_visit.session().isSeekingHost() || (room.paused && !m_visit.isPrivate()))
        scene.addNote(
            NotePlace::Centre,
            (m_visit.session().isSeekingHost() ? tr("Looking for a host…") : tr("Paused by the host"))
                .toStdString(),
            palette::kAmber);
    if (m_options.purpose == MatchPurpose::Trial)
        scene.addNote(NotePlace::TopLeft, tr("Esc returns to the editor").toStdString(), palette::kMist);
    m_chat.draw(scene);
    if (m_menu) {
        // The language, or who hosts, can change while it is open.
        Menu current(menuItems());
        current.select(current.items().size() == m_menu->items().size() ? m_menu->selected() : 0);
        m_menu = std::move(current);
        m_menu->drawPanel(scene, whole, m_visit.isPrivate() ? tr("Paused") : tr("The match goes on"));
    }
}

void MatchScreen::announce(const QString& text)
{
    m_chat.add({text});
}

Qt::CursorShape MatchScreen::cursor() const
{
    return m_menu ? Qt::ArrowCursor : Qt::BlankCursor; // a view that aims with the mouse draws its own
}

} // namespace fracas
