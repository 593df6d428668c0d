// The fuzz targets, which between them reach every parser of ours.
#pragma once

#include "tests/fuzz/case.h"

#include <memory>

namespace fracas::fuzz {

class Target {
public:
    virtual ~Target() = default;
    // Made from real content and matches. They have every heading that the target knows.
    virtual std::vector<Case> seeds() = 0;
    // Whether the input was accepted, and so was used as well as read. It throws at a finding.
    virtual bool run(Case& input) = 0;
};

std::unique_ptr<Target> packetsTarget();
std::unique_ptr<Target> discoveryTarget();
std::unique_ptr<Target> pairingTarget();
std::unique_ptr<Target> statesTarget();
std::unique_ptr<Target> packsTarget();
std::unique_ptr<Target> mapsTarget();
std::unique_ptr<Target> textsTarget();
std::unique_ptr<Target> replaysTarget();

inline std::map<std::string, std::unique_ptr<Target> (*)()> allTargets()
{
    return {{"packets", packetsTarget}, {"discovery", discoveryTarget}, {"pairing", pairingTarget},
            {"states", statesTarget},   {"packs", packsTarget},         {"maps", mapsTarget},
            {"texts", textsTarget},     {"replays", replaysTarget}};
}

} // namespace fracas::fuzz
