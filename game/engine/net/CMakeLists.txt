fracas_library(net MOC
    SOURCES address.cpp discovery.cpp framing.cpp host_probe.cpp identity.cpp level_fetcher.cpp lookout.cpp
            roll_call.cpp local_link.cpp pairing_search.cpp
        server_link.cpp session.cpp session_hosts.cpp text.cpp
    LIBRARIES fracas_netcode fracas_content Qt6::Network)
