// The window's sound: the mixer at the player's volumes, and a click for every button.
#pragma once

#include "app/shell/notice.h"
#include "game/engine/audio/own_sounds.h"
#include "game/engine/scene/sound.h"

#include <QObject>
#include <memory>

namespace fracas {

class AudioPlayer;
class Preferences;

class Sounds : public QObject {
    Q_OBJECT
public:
    explicit Sounds(const Preferences& preferences);
    ~Sounds() override;

    // Opening the device competes with the first picture, so it waits for this. Until then all is silent.
    void start();
    void play(const Soundscape& soundscape, const OwnSounds& own = {});
    // Ends the loops as well. Empty for silence.
    void playMusic(const std::string& track);
    void playEffect(const std::string& name);
    void addClicks(const QObject& page);

signals:
    void noticed(const fracas::Notice& notice);

private:
    void applyVolumes();

    const Preferences& m_preferences;
    std::unique_ptr<AudioPlayer> m_player;
    std::string m_music;
};

} // namespace fracas
