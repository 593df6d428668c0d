fracas_library(netcode OPTIMISED
    SOURCES client_match.cpp clocks.cpp delay_line.cpp host_match.cpp messages.cpp packets.cpp pairing.cpp predictor.cpp uplink.cpp
    LIBRARIES fracas_core)
