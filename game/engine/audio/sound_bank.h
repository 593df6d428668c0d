// Finds effects and music by name, and decodes each effect when it is first asked for.
#pragma once

#include "game/engine/audio/files/midi.h"
#include "game/engine/audio/files/wav.h"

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

    // Lives as long as the bank. Null for one that is missing or broken, which is logged once.
    const Effect* effect(const std::string& name);
    Result<Song> song(const std::string& name) const;

private:
    QString m_folder;
    std::map<std::string, std::optional<Effect>> m_effects;
};

} // namespace fracas
