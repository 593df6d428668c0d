// A party's scoreboard for a spreadsheet.
#pragma once

#include "game/engine/netcode/party_info.h"

#include <QString>

namespace fracas {

// UTF-8 with a byte-order mark, and CRLF. A name that a spreadsheet would run as a formula gets an apostrophe
// in front.
QByteArray partyCsv(const PartyInfo& party);
// Such as "fracas-party-2027-01-02-213005.csv".
QString partyCsvName();

} // namespace fracas
