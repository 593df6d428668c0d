#include "app/play/match_screen.h"

#include "app/input/control_names.h"
#include "app/play/control_hints.h"
#include "app/room/visit.h"
#include "app/shell/services.h"
#include "game/titles/view_table.h"

#include <QKeyEvent>

namespace fracas {
namespace {

// After a stall the decoration carries on from where it was.
constexpr float kLongestFrameSeconds = 0.1F;
constexpr int kWheelNotch = 120;

} // namespace

Result<std::unique_ptr<MatchScreen>> MatchScreen::create(Visit& visit, Services& services, bool autopilot)
{
    const ViewInfo& info = *findView(visit.session().room().game);
    return info.create(*visit.session().pack()).map([&](std::unique_ptr<GameView> view) {
        return std::make_unique<MatchScreen>(visit, services, info, std::move(view), autopilot);
    });
}

MatchScreen::MatchScreen(Visit& visit, Services& services, const ViewInfo& info,
                         std::unique_ptr<GameView> view, bool autopilot)
    : m_visit(visit), m_services(services), m_view(std::move(view)), m_autopilot(autopilot),
      m_bindings(info, services.preferences), m_input(m_bindings)
{
    visit.session().setInputSource(
        [this](const World& world, Tick viewDelay) { return readInput(world, viewDelay); });
    connect(&visit.session(), &Session::roomChanged, this, &MatchScreen::followRoster);
    connect(&visit, &Visit::heard, this, [this](const ChatEntry& entry) { m_chat.add(entry); });
    connect(&services.preferences, &Preferences::changed, this, &MatchScreen::followBindings);
    connect(&services.pads, &Pads::controlChanged, this, &MatchScreen::workPad);
    connect(&services.pads, &Pads::plugged, this, [this](const QString& name, bool connected) {
        announce((connected ? tr("%1 is plugged in") : tr("%1 was pulled out")).arg(name));
    });
    followRoster();
    followBindings();
}

MatchScreen::~MatchScreen()
{
    m_visit.session().setInputSource({});
}

bool MatchScreen::compose(Scene& scene, QSizeF size)
{
    Session& session = m_visit.session();
    float seconds = 0;
    // Not before the first frame, which would have to wait for SDL to start.
    if (m_sinceFrame.isValid()) {
        m_services.pads.poll();
        seconds = std::min(static_cast<float>(m_sinceFrame.nsecsElapsed()) / 1e9F, kLongestFrameSeconds);
    }
    m_sinceFrame.start();
    if (!session.inMatch())
        return false;

    const bool paused = session.room().paused;
    const Timeline timeline = session.advance();
    m_view->present(timeline,
                    {.seat = session.seat(),
                     .looks = m_looks,
                     .hints = m_input.padInUse() ? m_padHints : m_keyHints,
                     .controls = &m_input.sampleForFrame(),
                     .width = static_cast<float>(size.width()),
                     .height = static_cast<float>(size.height()),
                     .elapsedSeconds = paused ? 0 : seconds,
                     .reduceFlashing = m_services.preferences.get(preference::kReduceFlashing) != 0},
                    scene);
    drawOverlays(scene, size);

    if (paused)
        scene.sound.loops.clear();
    m_services.sounds.play(scene.sound);
    if (scene.rumble > 0 && m_input.padInUse())
        m_services.pads.rumble(*m_input.padInUse(), scene.rumble);
    return true;
}

void MatchScreen::drawOverlays(Scene& scene, QSizeF size)
{
    const RoomInfo& room = m_visit.session().room();
    if (m_netOverlay)
        m_netOverlay->draw(scene, m_visit.session().stats());
    if (const int votes = static_cast<int>(std::ranges::count(room.members, true, &Member::votedToEnd));
        votes > 0)
        scene.addNote(NotePlace::TopLeft,
                      tr("%n vote(s) to end the match. Esc to vote.", nullptr, votes).toStdString(),
                      palette::kAmber);
    m_chat.draw(scene);
    if (m_menu)
        m_menu->draw(scene, size);
}

void MatchScreen::announce(const QString& text)
{
    m_chat.add({text});
}

Qt::CursorShape MatchScreen::cursor() const
{
    return m_menu ? Qt::ArrowCursor : Qt::BlankCursor; // a view that aims with the mouse draws its own
}

InputBits MatchScreen::readInput(const World& world, Tick viewDelay)
{
    if (!m_autopilot)
        return m_view->read(m_input.sampleForTick(viewDelay));
    if (!m_pilot)
        m_pilot = world.makePilot();
    return m_pilot->think(world, m_visit.session().seat());
}

void MatchScreen::followRoster()
{
    // A seat keeps its look when it empties, for the sake of shots and notes that outlast their owner.
    const RoomInfo& room = m_visit.session().room();
    m_looks.resize(std::max<std::size_t>(m_looks.size(), room.settings.seats));
    for (const Member& member : room.members) {
        if (member.seat != kNoSeat && member.seat < std::ssize(m_looks))
            m_looks[member.seat] = {member.name, member.badge, member.model};
    }
}

void MatchScreen::followBindings()
{
    m_input = PlayerInput(m_bindings);
    m_keyHints = controlHints(m_bindings, Device::Keys);
    m_padHints = controlHints(m_bindings, Device::Pad);
}

bool MatchScreen::handle(QEvent& event)
{
    switch (event.type()) {
    case QEvent::KeyPress:
        pressKey(static_cast<QKeyEvent&>(event));
        return true;
    case QEvent::KeyRelease:
        if (const auto& key = static_cast<QKeyEvent&>(event); !key.isAutoRepeat())
            m_input.setKey(keyName(key.nativeScanCode()), false);
        return true;
    case QEvent::InputMethod:
        m_chat.type(static_cast<QInputMethodEvent&>(event).commitString());
        return true;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        workMouse(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::Wheel:
        turnWheel(static_cast<QWheelEvent&>(event).angleDelta().y());
        return true;
    case QEvent::FocusIn:
    case QEvent::FocusOut:
        m_focused = event.type() == QEvent::FocusIn;
        m_input.releaseAll();
        return false;
    case QEvent::Hide:
        if (event.spontaneous()) { // minimised
            m_services.sounds.playMusic({});
            openMenu();
        }
        return false;
    default:
        return false;
    }
}

void MatchScreen::pressKey(const QKeyEvent& key)
{
    const QString control = keyName(key.nativeScanCode());
    if (m_menu)
        return pressMenuKey(key);
    if (m_chat.isTyping()) {
        if (const QString line = m_chat.press(key); !line.isEmpty())
            m_visit.session().say(line);
        return;
    }
    if (key.isAutoRepeat())
        return;
    if (key.key() == Qt::Key_Escape) {
        openMenu();
    } else if (control == u"F2" && m_visit.server()) {
        emit serverAsked();
    } else if (control == u"F3") {
        m_netOverlay = m_netOverlay ? std::nullopt : std::optional(NetOverlay(m_visit.session().stats()));
    } else if (m_input.isBound(control)) {
        m_input.setKey(control, true);
    } else if (control == u"KeyT" || control.endsWith(u"Enter")) {
        m_input.releaseAll();
        m_chat.beginTyping();
    }
}

void MatchScreen::pressMenuKey(const QKeyEvent& key)
{
    const int code = key.key();
    if (code == Qt::Key_Up || code == Qt::Key_Backtab)
        m_menu->move(-1);
    else if (code == Qt::Key_Down || code == Qt::Key_Tab)
        m_menu->move(1);
    else if (key.isAutoRepeat())
        return;
    else if (code == Qt::Key_Escape)
        closeMenu();
    else if (code == Qt::Key_Return || code == Qt::Key_Enter || code == Qt::Key_Space)
        m_menu->selectedAction()();
}

void MatchScreen::workMouse(const QMouseEvent& mouse)
{
    m_input.movePointer(mouse.position());
    if (!m_menu && mouse.type() != QEvent::MouseMove)
        m_input.setKey(mouseButtonName(mouse.button()), mouse.type() != QEvent::MouseButtonRelease);
    if (m_menu && m_menu->point(mouse.position()) && mouse.type() == QEvent::MouseButtonPress &&
        mouse.button() == Qt::LeftButton)
        m_menu->selectedAction()();
}

void MatchScreen::turnWheel(int angle)
{
    // A touchpad turns it in small steps.
    m_wheelAngle += angle;
    if (std::abs(m_wheelAngle) < kWheelNotch)
        return;
    const QString control = wheelName(std::exchange(m_wheelAngle, 0));
    m_input.setKey(control, !m_menu);
    m_input.setKey(control, false);
}

void MatchScreen::workPad(int pad, const QString& control, float value)
{
    const bool down = value >= 0.5F;
    const bool pressed = down && !m_padControlsDown.contains(control);
    if (down)
        m_padControlsDown.insert(control);
    else
        m_padControlsDown.remove(control);
    if (!m_focused)
        return;

    if (pressed && control == u"start")
        m_menu ? closeMenu() : openMenu();
    else if (!m_menu)
        m_input.setPadControl(pad, control, value);
    else if (!pressed)
        return;
    else if (control == u"dpup" || control == u"-lefty")
        m_menu->move(-1);
    else if (control == u"dpdown" || control == u"+lefty")
        m_menu->move(1);
    else if (control == u"a")
        m_menu->selectedAction()();
    else if (control == u"b")
        closeMenu();
}

std::vector<MatchMenu::Item> MatchScreen::menuItems()
{
    std::vector<MatchMenu::Item> items{{tr("Resume"), [this] { closeMenu(); }},
                                       {tr("Controls"), [this] { emit controlsAsked(); }},
                                       {tr("Settings"), [this] { emit settingsAsked(); }}};
    const auto addClosing = [&](const QString& label, const std::function<void()>& action) {
        items.push_back({label, [this, action] {
                             closeMenu();
                             action();
                         }});
    };
    Session& session = m_visit.session();
    const Member* self = session.room().member(session.self());
    if (EmbeddedServer* server = m_visit.server()) {
        addClosing(tr("Server panel"), [this] { emit serverAsked(); });
        addClosing(m_visit.isPrivate() ? tr("Change the match") : tr("Back to the lobby"),
                   [server] { server->returnToLobby(); });
        addClosing(tr("End the match"), [server] { server->end(); });
    } else if (self && self->seat != kNoSeat) {
        addClosing(self->votedToEnd ? tr("Take back your vote") : tr("Vote to end the match"),
                   [&session, yes = !self->votedToEnd] { session.voteToEnd(yes); });
    }
    const bool stopsOthers = m_visit.server() && !m_visit.isPrivate();
    items.push_back({stopsOthers ? tr("Leave and stop hosting") : tr("Leave"), [this] { emit left(); }});
    return items;
}

void MatchScreen::openMenu()
{
    m_input.releaseAll();
    m_menu.emplace(m_visit.isPrivate() ? tr("Paused") : tr("The match goes on"), menuItems());
    if (m_visit.isPrivate())
        m_visit.server()->setPaused(true);
}

void MatchScreen::closeMenu()
{
    m_menu.reset();
    if (m_visit.isPrivate())
        m_visit.server()->setPaused(false);
}

} // namespace fracas
