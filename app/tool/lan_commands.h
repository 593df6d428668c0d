// fracas-tool discover and status. Each returns the exit status.
#pragma once

#include "game/engine/net/address.h"

namespace fracas {

int discoverCommand(double seconds, bool json);
int statusCommand(const Address& address, const QString& password, bool json);

} // namespace fracas
