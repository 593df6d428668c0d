fracas_library(net MOC
    SOURCES address.cpp discovery.cpp framing.cpp identity.cpp level_fetcher.cpp local_link.cpp pairing_search.cpp
        server_link.cpp session.cpp text.cpp
    LIBRARIES fracas_netcode fracas_content Qt6::Network)
