fracas_library(panel MOC
    SOURCES badges.cpp focus_ring.cpp map_overview.cpp player_table.cpp server_panel.cpp terms.cpp widget_kit.cpp
    LIBRARIES fracas_server_lib fracas_scene fracas_ui Qt6::Widgets)
