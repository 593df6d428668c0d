fracas_library(tanks_rules OPTIMISED SOURCES tank_bot.cpp tanks.cpp LIBRARIES fracas_topdown_rules)
