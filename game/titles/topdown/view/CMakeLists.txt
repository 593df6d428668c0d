fracas_library(topdown_view
    SOURCES announcer.cpp battle_view.cpp effects.cpp figures.cpp hud_pen.cpp markers.cpp moment.cpp scenery.cpp
        status_panel.cpp
    LIBRARIES fracas_scene fracas_topdown_rules Qt6::Core)
