// Reads any content file as the games would, and says what it holds and what is wrong with it.
#pragma once

#include "game/engine/core/rules.h"

#include <QJsonObject>

namespace fracas {

struct CheckReport {
    QString kind = "unknown";
    std::vector<Error> errors;
    std::vector<Error> warnings;
    QJsonObject content;
    QString summary; // the content in words

    QJsonObject toJson() const;
};

CheckReport checkFile(const QString& path, GameTable games);

} // namespace fracas
