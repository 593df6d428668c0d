fracas_library(netcode OPTIMISED
    SOURCES client_match.cpp clocks.cpp delay_line.cpp host_match.cpp messages.cpp packets.cpp party_info.cpp
            pairing.cpp predictor.cpp room_info.cpp uplink.cpp
    LIBRARIES fracas_core)
