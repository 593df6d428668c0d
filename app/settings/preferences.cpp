#include "app/settings/preferences.h"

#include "app/shell/language.h"
#include "game/engine/net/text.h"

#include <QSettings>

namespace fracas {
namespace {

constexpr QLatin1String kVersionKey("formatVersion");
constexpr QLatin1String kNameKey("player/name");
constexpr QLatin1String kLanguageKey("display/language");

QSettings openSettings()
{
    return {QSettings::IniFormat, QSettings::UserScope, QStringLiteral("fracas"), QStringLiteral("settings")};
}

} // namespace

Preferences::Preferences()
{
    const QSettings settings = openSettings();
    m_writable = settings.value(kVersionKey).toInt() <= kFormatVersion;
    if (!m_writable)
        return;
    for (const QString& key : settings.allKeys())
        m_values[key] = settings.value(key);
}

int Preferences::get(const Preference& preference) const
{
    bool isNumber = false;
    const int value = m_values.value(QLatin1String(preference.key)).toInt(&isNumber);
    return isNumber && value >= 0 && value <= preference.max ? value : preference.initial;
}

void Preferences::set(const Preference& preference, int value)
{
    store(QLatin1String(preference.key), value);
}

QString Preferences::name() const
{
    for (const QString& candidate : {m_values.value(kNameKey).toString(), qEnvironmentVariable("USER"),
                                     qEnvironmentVariable("LOGNAME")}) {
        if (QString name = cleanText(candidate, kMaxNameLength); !name.isEmpty())
            return name;
    }
    return tr("Player");
}

void Preferences::setName(const QString& name)
{
    store(kNameKey, name);
}

void Preferences::useName(const QString& name)
{
    m_values[kNameKey] = name;
}

QString Preferences::language() const
{
    return m_values.value(kLanguageKey).toString();
}

void Preferences::setLanguage(const QString& code)
{
    installLanguage(code);
    store(kLanguageKey, code);
}

void Preferences::useLanguage(const QString& code)
{
    installLanguage(code);
    m_values[kLanguageKey] = code;
}

Occupant Preferences::botSkill() const
{
    return static_cast<Occupant>(static_cast<int>(Occupant::EasyBot) + get(preference::kBotSkill));
}

void Preferences::setBotSkill(Occupant skill)
{
    set(preference::kBotSkill, static_cast<int>(skill) - static_cast<int>(Occupant::EasyBot));
}

QStringList Preferences::words(const QString& key, const QStringList& initial) const
{
    return m_values.contains(key) ? m_values[key].toString().split(u' ', Qt::SkipEmptyParts) : initial;
}

void Preferences::setWords(const QString& key, const QStringList& words)
{
    store(key, words.join(u' '));
}

void Preferences::forget(const QString& group)
{
    m_values.removeIf([&](QVariantMap::iterator entry) { return entry.key().startsWith(group + u'/'); });
    if (m_writable)
        openSettings().remove(group);
    emit changed();
}

void Preferences::store(const QString& key, const QVariant& value)
{
    if (m_values.value(key) == value)
        return;
    m_values[key] = value;
    if (m_writable) {
        QSettings settings = openSettings();
        settings.setValue(kVersionKey, kFormatVersion);
        settings.setValue(key, value);
    }
    emit changed();
}

} // namespace fracas
