fracas_library(cycles_view OPTIMISED
    SOURCES cameras.cpp cycles_view.cpp hud.cpp pipes.cpp scenery.cpp track.cpp
    LIBRARIES fracas_common_view fracas_cycles_rules)
