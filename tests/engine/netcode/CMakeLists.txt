fracas_test(netcode LIBRARIES fracas_netcode)
fracas_test(pairing LIBRARIES fracas_netcode)
set_tests_properties(pairing PROPERTIES LABELS soak)
