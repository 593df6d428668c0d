fracas_test(netcode LIBRARIES fracas_netcode)
