// Where the match screen's keys, mouse and pads go: to a player, the chat or the menu.
#include "app/input/control_names.h"
#include "app/play/match_screen.h"
#include "app/room/visit.h"
#include "app/shell/services.h"

#include <QKeyEvent>

namespace fracas {
namespace {

constexpr int kWheelNotch = 120;

} // namespace

bool MatchScreen::handle(QEvent& event, const std::optional<UiInput>& meaning)
{
    if (m_menu && meaning) {
        workMenu(*meaning);
        return true;
    }
    switch (event.type()) {
    case QEvent::KeyPress:
        pressKey(static_cast<QKeyEvent&>(event));
        return true;
    case QEvent::KeyRelease:
        if (const auto& key = static_cast<QKeyEvent&>(event); !key.isAutoRepeat())
            setKey(keyName(key.nativeScanCode()), false);
        return true;
    case QEvent::InputMethod:
        m_chat.type(static_cast<QInputMethodEvent&>(event).commitString());
        return true;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        workMouse(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::Wheel:
        turnWheel(static_cast<QWheelEvent&>(event).angleDelta().y());
        return true;
    case QEvent::FocusIn:
    case QEvent::FocusOut:
        releaseAll();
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
    if (m_chat.isTyping()) {
        if (const QString line = m_chat.press(key); !line.isEmpty())
            m_visit.session().say(line);
        return;
    }
    if (key.isAutoRepeat())
        return;
    if (key.key() == Qt::Key_Escape && m_options.purpose == MatchPurpose::Trial) {
        emit left();
    } else if (key.key() == Qt::Key_Escape) {
        openMenu();
    } else if (control == u"F2" && m_visit.server()) {
        emit serverAsked();
    } else if (control == u"F3") {
        m_netOverlay = m_netOverlay ? std::nullopt : std::optional(NetOverlay(m_visit.session().stats()));
    } else if (!setKey(control, true) && (control == u"KeyT" || control.endsWith(u"Enter"))) {
        releaseAll();
        m_chat.beginTyping();
    }
}

bool MatchScreen::needsAlt() const
{
    const auto binds = [](const Part& part) {
        return part.player && part.player->input().isBound(QStringLiteral("AltLeft"));
    };
    return !m_menu && m_visit.session().seat() != kNoSeat && std::ranges::any_of(m_parts, binds);
}

// Whether anybody has a use for it.
bool MatchScreen::setKey(const QString& control, bool down)
{
    bool bound = false;
    for (const Part& part : m_parts) {
        if (part.player && part.player->input().isBound(control)) {
            part.player->input().setKey(control, down);
            bound = true;
        }
    }
    return bound;
}

void MatchScreen::workMouse(const QMouseEvent& mouse)
{
    const Part& first = m_parts.front();
    first.player->input().movePointer(mouse.position() - QPointF(first.box.x, first.box.y));
    if (mouse.type() != QEvent::MouseMove)
        first.player->input().setKey(mouseButtonName(mouse.button()),
                                     mouse.type() == QEvent::MouseButtonPress);
}

void MatchScreen::turnWheel(int angle)
{
    // A touchpad turns it in small steps.
    m_wheelAngle += angle;
    if (std::abs(m_wheelAngle) < kWheelNotch)
        return;
    const QString control = wheelName(std::exchange(m_wheelAngle, 0));
    m_parts.front().player->input().setKey(control, !m_menu);
    m_parts.front().player->input().setKey(control, false);
}

void MatchScreen::handlePad(int pad, const QString& control, float value,
                            const std::optional<UiInput>& meaning)
{
    PlayerView* holder = m_parts[m_services.couch.holderOfPad(pad)].player.get();
    const bool isSensor = holder && holder->input().isSensor(control);
    if (!isSensor && meaning && control == u"start")
        m_menu ? closeMenu() : openMenu();
    else if (!isSensor && m_menu && meaning)
        workMenu(*meaning);
    else if (holder && (isSensor || !m_menu))
        holder->input().setPadControl(pad, control, value);
}

void MatchScreen::releaseAll()
{
    for (const Part& part : m_parts) {
        if (part.player)
            part.player->input().releaseAll();
    }
}

void MatchScreen::workMenu(const UiInput& input)
{
    if (input.kind == UiInput::Kind::Back)
        closeMenu();
    else
        m_menu->handle(input);
}

std::vector<Menu::Item> MatchScreen::menuItems()
{
    std::vector<Menu::Item> items{{tr("Resume"), [this] { closeMenu(); }},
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
    if (m_visit.options().role == Role::Spectator) {
        Preferences& preferences = m_services.preferences;
        const bool projects = preferences.get(preference::kProjector) != 0;
        addClosing(projects ? tr("Show only the game") : tr("Show how to join"),
                   [&preferences, projects] { preferences.set(preference::kProjector, projects ? 0 : 1); });
        if (session.room().rooms > 1)
            addClosing(tr("Watch the next room"), [this] { watchNextRoom(); });
    } else if (m_options.purpose != MatchPurpose::Ordinary) {
        items.push_back({tr("Leave"), [this] { emit left(); }});
        return items;
    } else {
        items.push_back({tr("Players here"), [this] { emit playersAsked(); }});
    }
    if (EmbeddedServer* server = m_visit.server()) {
        addClosing(tr("Server panel"), [this] { emit serverAsked(); });
        addClosing(session.party()       ? tr("Go to the podium")
                   : m_visit.isPrivate() ? tr("Change the match")
                                         : tr("Back to the lobby"),
                   [server] { server->returnToLobby(); });
        addClosing(session.party() ? tr("End the round") : tr("End the match"), [server] { server->end(); });
    } else if (self && self->seat != kNoSeat) {
        addClosing(self->votedToEnd ? tr("Take back your vote") : tr("Vote to end the match"),
                   [&session, yes = !self->votedToEnd] { session.voteToEnd(yes); });
    }
    const bool handsOver = m_visit.server() && session.room().seatedPeople() > playerCount();
    items.push_back({handsOver ? tr("Leave and hand over") : tr("Leave"), [this] { emit left(); }});
    return items;
}

void MatchScreen::openMenu()
{
    releaseAll();
    m_menu.emplace(menuItems());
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
