#include "game/engine/audio/sound_bank.h"

#include "game/engine/audio/files/packed_waveform.h"
#include "game/engine/core/text.h"
#include "game/engine/core/text_format.h"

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

const Bytes* findOwn(const OwnSounds& own, AssetKind kind, const std::string& name)
{
    return own ? own->find(entryName(kind, name)) : nullptr;
}

// A level names it, so it may be in any case and hold anything, and it is shown in warnings.
QString fileNameOf(const std::string& name)
{
    QString file = QString::fromStdString(normalised(name));
    std::ranges::replace_if(
        file, [](QChar c) { return !c.isPrint() || c == u'/'; }, QChar(u'?'));
    return file;
}

} // namespace

OwnSounds ownSoundsIn(const ContentPack& pack)
{
    ContentPack sounds;
    std::ranges::copy_if(pack.entries, std::back_inserter(sounds.entries), [](const PackEntry& entry) {
        return entry.name.starts_with(entryName(AssetKind::Sound, "")) ||
               entry.name.starts_with(entryName(AssetKind::Music, ""));
    });
    return sounds.entries.empty() ? nullptr : std::make_shared<ContentPack>(std::move(sounds));
}

SoundBank::SoundBank() : SoundBank(QStringLiteral(":/sound"))
{
    linkBuiltInSounds();
}

void SoundBank::setOwnSounds(OwnSounds sounds)
{
    m_own = std::move(sounds);
    m_ownEffects.clear();
}

bool SoundBank::isOwn(const Waveform& waveform) const
{
    return std::ranges::any_of(m_ownEffects, [&](const auto& entry) {
        return entry.second && &entry.second->waveform == &waveform;
    });
}

bool SoundBank::isOwnSong(const std::string& name) const
{
    return findOwn(m_own, AssetKind::Music, name) != nullptr;
}

const Effect* SoundBank::effect(const std::string& name)
{
    const Bytes* own = findOwn(m_own, AssetKind::Sound, name);
    const auto [entry, isNew] = (own ? m_ownEffects : m_effects).try_emplace(name);
    std::optional<Effect>& effect = entry->second;
    if (isNew) {
        Result<Effect> read =
            own ? unpackWaveform(*own).map([](Waveform wave) { return Effect{std::move(wave)}; })
                : builtInEffect(name);
        if (read)
            effect = std::move(*read);
        else
            qWarning("%s", read.error().text().c_str());
    }
    return effect ? &*effect : nullptr;
}

Result<Effect> SoundBank::builtInEffect(const std::string& name) const
{
    const QString file = fileNameOf(name) + ".wav";
    const bool isSignal = QFile::exists(m_folder + "/signals/" + file);
    return decodeFile(m_folder + (isSignal ? "/signals/" : "/effects/") + file, decodeWav)
        .map([&](Waveform wave) {
            return Effect{std::move(wave), isSignal};
        });
}

Result<Song> SoundBank::song(const std::string& name) const
{
    const Bytes* own = findOwn(m_own, AssetKind::Music, name);
    return own ? decodeMidi(*own) : decodeFile(m_folder + "/music/" + fileNameOf(name) + ".mid", decodeMidi);
}

} // namespace fracas
