fracas_test(discovery LIBRARIES fracas_test_processes)
fracas_test(programs LIBRARIES fracas_test_processes)
fracas_test(lan_match SERIAL LIBRARIES fracas_test_processes)
fracas_test(window DISPLAY SERIAL LIBRARIES fracas_test_processes Qt6::Gui Qt6::Network)
