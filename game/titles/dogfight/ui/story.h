// The words of the story and of the credits.
#pragma once

#include <QString>
#include <vector>

namespace fracas::dogfight {

struct Passage {
    QString heading;
    QString text;
};

// Each heading is a year.
std::vector<Passage> story();
std::vector<Passage> credits();

} // namespace fracas::dogfight
