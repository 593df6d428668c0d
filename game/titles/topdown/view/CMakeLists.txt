fracas_library(topdown_view
    SOURCES announcer.cpp battle_view.cpp effects.cpp figures.cpp markers.cpp moment.cpp scenery.cpp
        status_panel.cpp
    LIBRARIES fracas_common_view fracas_topdown_rules)
