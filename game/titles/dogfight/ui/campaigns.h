// The missions that can be flown, built in or the player's own, and which of them have been won.
#pragma once

#include "game/titles/dogfight/rules/files.h"

#include <QStringList>

namespace fracas::dogfight {

struct Chapter {
    QString level; // as a Bout names it
    MissionFile file;

    QString title() const;
};

struct Campaign {
    QString name; // empty for a mission that stands alone
    std::vector<Chapter> chapters;
};

struct Catalogue {
    std::vector<Campaign> campaigns; // the built-in one first
    std::vector<Chapter> skirmishes;

    // Empty for the last of a campaign, and for a mission that is in none of these.
    QString levelAfter(const MissionFile& mission) const;
};

// A file of the player's that has errors is listed too, so that choosing it can say what they are.
Catalogue readCatalogue();

// Kept in a file of the player's, which is replaced only by one that is whole.
class Progress {
public:
    static QString path();
    // Without a file nothing has been won.
    static Result<Progress> load();
    // Adds to what the file holds by now. A damaged file is kept under another name, and that of a newer
    // version of Fracas is left alone.
    static Result<> recordWin(const MissionFile& mission);

    bool hasWon(const MissionFile& mission) const;
    bool isOpen(const Campaign& campaign, std::size_t chapter) const;
    // The first that has not been won, or the first of all once the campaign is over.
    std::size_t nextIn(const Campaign& campaign) const;

private:
    QStringList m_won;
};

} // namespace fracas::dogfight
