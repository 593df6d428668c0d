// The datagram with which servers are asked for, and announce themselves.
#pragma once

#include "game/engine/net/discovery.h"
#include "game/engine/netcode/messages.h"

namespace fracas {

// Every version keeps this layout, so that a server of another version is still listed, and marked.
struct LanNotice {
    enum class Kind : std::uint8_t { Asking, Serving, Leaving };

    std::uint32_t magic = kMagic;
    Kind kind = Kind::Asking;
    std::int32_t protocol = kProtocolVersion;
    std::uint64_t id = 0;
    std::uint16_t port = 0;
    std::string name;
    Bytes advert;

    static void fields(auto& self, auto& visit)
    {
        visit("magic", self.magic, Range{0, UINT32_MAX});
        visit("kind", self.kind, Range{0, 255});
        visit("protocol", self.protocol);
        visit("id", self.id);
        visit("port", self.port);
        visit("name", self.name, AtMost{255});
        visit("advert", self.advert, AtMost{1023});
    }
};

// With its texts cleaned.
FoundServer serverOf(const LanNotice& notice, const QHostAddress& sender);

} // namespace fracas
