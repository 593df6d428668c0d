fracas_library(infantry_rules OPTIMISED
    SOURCES drops.cpp infantry.cpp ordnance.cpp soldier_bot.cpp weapons.cpp
    LIBRARIES fracas_topdown_rules)
