# What the editors share with the game.
fracas_library(dogfight_scenery OPTIMISED SOURCES backdrop.cpp ship_shape.cpp
    LIBRARIES fracas_scene fracas_dogfight_hull)

fracas_library(dogfight_view OPTIMISED
    SOURCES camera_rig.cpp dogfight_view.cpp effects.cpp fleet.cpp flight_controls.cpp glass.cpp hud.cpp panels.cpp
        radar.cpp sounds.cpp trail.cpp
    LIBRARIES fracas_dogfight_scenery fracas_dogfight_rules fracas_common_view fracas_content)
