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
};

} // namespace fracas
