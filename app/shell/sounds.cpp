#include "app/shell/sounds.h"

#include "app/settings/preferences.h"
#include "game/engine/audio/audio_player.h"

#include <QAbstractButton>

namespace fracas {

Sounds::Sounds(const Preferences& preferences) : m_preferences(preferences) {}

Sounds::~Sounds() = default;

void Sounds::start()
{
    if (m_player)
        return;
    m_player = std::make_unique<AudioPlayer>();
    connect(m_player.get(), &AudioPlayer::deviceChanged, this, [this](bool available) {
        if (!available)
            emit noticed({tr("No sound device"), tr("The games are silent without one.")});
    });
    connect(&m_preferences, &Preferences::changed, this, &Sounds::applyVolumes);
    applyVolumes();
    playMusic(m_music);
}

void Sounds::play(const Soundscape& soundscape, const OwnSounds& own)
{
    if (m_player)
        m_player->play(soundscape, own);
}

void Sounds::playMusic(const std::string& track)
{
    m_music = track;
    play({.music = track});
}

void Sounds::playEffect(const std::string& name)
{
    if (m_player)
        m_player->playEffect({name});
}

void Sounds::addClicks(const QObject& page)
{
    for (const QAbstractButton* button : page.findChildren<QAbstractButton*>())
        connect(button, &QAbstractButton::pressed, this, [this] { playEffect("ui-click"); });
}

void Sounds::applyVolumes()
{
    const auto position = [this](const Preference& volume) {
        return static_cast<float>(m_preferences.get(volume)) / static_cast<float>(volume.max);
    };
    m_player->setVolumes(position(preference::kMusicVolume), position(preference::kEffectsVolume));
}

} // namespace fracas
