fracas_library(test_processes SOURCES machine.cpp process.cpp window.cpp LIBRARIES Qt6::Test)
fracas_library(test_virtual_match SOURCES virtual_match.cpp LIBRARIES fracas_netcode)
fracas_library(test_duel SOURCES duel.cpp LIBRARIES fracas_rules fracas_content)
