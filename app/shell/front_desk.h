// Does for a game's own screens what they ask of the app.
#pragma once

#include "game/titles/common/ui/front.h"

namespace fracas {

class Director;
class Preferences;

class FrontDesk : public FrontHost {
public:
    FrontDesk(Director& director, Preferences& preferences) : m_director(director), m_preferences(preferences)
    {
    }

    Result<std::uint16_t> host(const Bout& bout) override;
    void join(const QString& host, std::uint16_t port, const QString& password) override;
    void cancel() override;
    void showControls() override;
    void showSettings() override;
    void returnToLauncher() override;
    QString playerName() const override;
    QVariant setting(const QString& key) const override;
    void setSetting(const QString& key, const QVariant& value) override;

private:
    void later(void (Director::*action)());

    Director& m_director;
    Preferences& m_preferences;
};

} // namespace fracas
