#include "game/engine/audio/sound_bank.h"

#include <QFile>

// Naming the resources keeps the linker from dropping them. Qt's macro works only outside a namespace.
static void linkBuiltInSounds()
{
    Q_INIT_RESOURCE(sounds);
}

namespace fracas {
namespace {

template <class T>
Result<T> decodeFile(const QString& path, Result<T> (*decode)(std::span<const std::uint8_t>))
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(file.errorString().toStdString(), path.toStdString());
    const QByteArray bytes = file.readAll();
    Result<T> result =
        decode({reinterpret_cast<const std::uint8_t*>(bytes.data()), std::size_t(bytes.size())});
    if (!result)
        result.error().file = path.toStdString();
    return result;
}

} // namespace

SoundBank::SoundBank() : SoundBank(QStringLiteral(":/sound"))
{
    linkBuiltInSounds();
}

const Effect* SoundBank::effect(const std::string& name)
{
    const auto [entry, isNew] = m_effects.try_emplace(name);
    std::optional<Effect>& effect = entry->second;
    if (isNew) {
        const QString file = QString::fromStdString(name) + ".wav";
        const bool isSignal = QFile::exists(m_folder + "/signals/" + file);
        if (auto waveform = decodeFile(m_folder + (isSignal ? "/signals/" : "/effects/") + file, decodeWav))
            effect = Effect{std::move(*waveform), isSignal};
        else
            qWarning("%s", waveform.error().text().c_str());
    }
    return effect ? &*effect : nullptr;
}

Result<Song> SoundBank::song(const std::string& name) const
{
    return decodeFile(m_folder + "/music/" + QString::fromStdString(name) + ".mid", decodeMidi);
}

} // namespace fracas
