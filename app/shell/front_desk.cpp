#include "app/shell/front_desk.h"

#include "app/play/front_screen.h"
#include "app/play/match_screen.h"
#include "app/shell/director.h"
#include "app/shell/services.h"

namespace fracas {

Result<std::uint16_t> FrontDesk::host(const Bout& bout)
{
    const Rules& game = m_director.m_front->game();
    MatchSettings settings = defaultSettings(game.info());
    for (const std::string& assignment : bout.settings) {
        if (const Result<> applied = applySetting(game.info(), settings, assignment); !applied)
            return failure(applied.error());
    }
    const bool alone = bout.audience == Bout::Audience::Alone;
    const bool lobby = bout.audience == Bout::Audience::Lobby;
    const int people = alone || lobby ? m_director.m_services.couch.size() : bout.people;
    const MatchOptions match{.level = bout.level,
                             .seats = bout.seats,
                             .bots = bout.bots,
                             .fillWithBots = true,
                             .skill = m_preferences.botSkill(),
                             .settings = settings};
    return planMatch(game, match, people)
        .and_then([&](const MatchPlan& plan) {
            return m_director.open(plan, {.password = bout.password,
                                          .isPrivate = alone,
                                          .minPlayers = lobby ? 0 : people,
                                          .handsOver = alone || lobby});
        })
        .map([&] {
            m_director.m_purpose = lobby ? MatchPurpose::Ordinary : MatchPurpose::Bout;
            m_director.m_bringsCompanions = alone || lobby;
            return m_director.m_visit->server()->port();
        });
}

void FrontDesk::join(const QString& host, std::uint16_t port, const QString& password)
{
    m_director.visit({host, port}, Role::Player, password);
    m_director.m_purpose = MatchPurpose::Bout;
    m_director.m_bringsCompanions = false;
}

void FrontDesk::cancel()
{
    m_director.dropVisit();
}

void FrontDesk::showControls()
{
    later(&Director::showControls);
}

void FrontDesk::showSettings()
{
    later(&Director::showSettings);
}

void FrontDesk::returnToLauncher()
{
    later(&Director::closeFront);
}

QString FrontDesk::playerName() const
{
    return m_preferences.name();
}

QVariant FrontDesk::setting(const QString& key) const
{
    return m_preferences.value(key);
}

void FrontDesk::setSetting(const QString& key, const QVariant& value)
{
    m_preferences.store(key, value);
}

void FrontDesk::later(void (Director::*action)())
{
    QTimer::singleShot(0, &m_director, action);
}

} // namespace fracas
