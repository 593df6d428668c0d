// The few controls that a countdown shows.
#pragma once

#include "app/input/bindings.h"

namespace fracas {

// The first controls of each action on that device, as they are labelled.
std::vector<ControlHint> controlHints(const Bindings& bindings, Device device);

} // namespace fracas
