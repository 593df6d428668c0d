// Something that the player must be told, whatever is on the screen.
#pragma once

#include <QString>

namespace fracas {

struct Notice {
    QString title;
    QString detail;
    bool isError = false; // stays until the player has dealt with it

    QString text() const { return title + QLatin1String(": ") + detail; }
};

} // namespace fracas
