fracas_library(cycles_rules OPTIMISED SOURCES arena.cpp bot.cpp cycles.cpp round.cpp LIBRARIES fracas_core)
