// What lasts for the whole run and is shared by the pages and the matches.
#pragma once

#include "app/input/couch.h"
#include "app/input/pads.h"
#include "app/settings/preferences.h"
#include "app/shell/sounds.h"

namespace fracas {

struct Services {
    Preferences preferences;
    Sounds sounds{preferences};
    Pads pads;
    Couch couch;
    // The pad that last worked a page, unless keys or the mouse have since. A countdown shows its controls.
    std::optional<int> padInHand;
};

} // namespace fracas
