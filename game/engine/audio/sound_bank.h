// Finds effects and music by name, and decodes each effect when it is first asked for.
#pragma once

#include "game/engine/audio/files/midi.h"
#include "game/engine/audio/files/wav.h"
#include "game/engine/audio/own_sounds.h"

#include <QString>
#include <map>
#include <optional>

namespace fracas {

struct Effect {
    Waveform waveform;
    // A signal tells the player something, often as a tune: it keeps its pitch, and the din never cuts it
    // off.
    bool isSignal = false;
};

class SoundBank {
public:
    // The built-in sounds.
    SoundBank();
    // A folder with effects/NAME.wav, signals/NAME.wav and music/NAME.mid.
    explicit SoundBank(QString folder) : m_folder(std::move(folder)) {}

    const OwnSounds& ownSounds() const { return m_own; }
    // Ends the life of the effects that came from the sounds before.
    void setOwnSounds(OwnSounds sounds);
    bool isOwn(const Waveform& waveform) const;
    bool isOwnSong(const std::string& name) const;

    // A built-in one lives as long as the bank. Null for one that is missing or broken, which is logged once.
    const Effect* effect(const std::string& name);
    Result<Song> song(const std::string& name) const;

private:
    Result<Effect> builtInEffect(const std::string& name) const;

    QString m_folder;
    OwnSounds m_own;
    std::map<std::string, std::optional<Effect>> m_effects;
    std::map<std::string, std::optional<Effect>> m_ownEffects;
};

} // namespace fracas
