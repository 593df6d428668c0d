// What the player has chosen, kept from one run to the next.
#pragma once

#include "game/engine/core/match.h"

#include <QObject>
#include <QVariantMap>

namespace fracas {

// A whole number, or with a `max` of 1 a switch. A stored value that is out of range reads as the initial.
struct Preference {
    const char* key;
    int initial;
    int max;
};

namespace preference {

constexpr Preference kMusicVolume{"sound/music", 85, 100};
constexpr Preference kEffectsVolume{"sound/effects", 85, 100};
constexpr Preference kReduceFlashing{"display/reduceFlashing", 0, 1};
constexpr Preference kFullscreen{"display/fullscreen", 0, 1};
constexpr Preference kGunBorder{"display/gunBorder", 0, 1};
constexpr Preference kProjector{"display/projector", 1, 1}; // a spectator sees the standings and how to join
constexpr Preference kBadge{"player/badge", 0, 63};
constexpr Preference kModel{"player/model", 0, 15};
constexpr Preference kBotSkill{"bots/skill", 0, 2}; // from easy

} // namespace preference

class Preferences : public QObject {
    Q_OBJECT
public:
    static constexpr int kFormatVersion = 1;

    // A file of a later format is neither read nor written.
    Preferences();

    int get(const Preference& preference) const;
    void set(const Preference& preference, int value);

    // The login name until another is chosen.
    QString name() const;
    void setName(const QString& name);
    // Goes by this name without storing it.
    void useName(const QString& name);

    // A code of language.h, or empty for the system's. Both ways of choosing one install it.
    QString language() const;
    void setLanguage(const QString& code);
    // For this run only.
    void useLanguage(const QString& code);

    Occupant botSkill() const;
    void setBotSkill(Occupant skill);

    QVariant value(const QString& key) const { return m_values.value(key); }
    void store(const QString& key, const QVariant& value);
    QStringList words(const QString& key, const QStringList& initial) const;
    void setWords(const QString& key, const QStringList& words);
    void forget(const QString& group);

signals:
    void changed();

private:
    QVariantMap m_values;
    bool m_writable = true;
};

} // namespace fracas
