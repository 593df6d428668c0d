fracas_library(topdown_rules OPTIMISED
    SOURCES arena.cpp battle.cpp bot.cpp bot_goals.cpp bot_senses.cpp bot_steering.cpp flags.cpp lives.cpp
        match_flow.cpp movement.cpp placement.cpp route.cpp shots.cpp terrain.cpp zones.cpp
    LIBRARIES fracas_core)
