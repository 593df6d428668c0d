# What the editors share with the game.
fracas_library(dogfight_scenery OPTIMISED SOURCES backdrop.cpp ship_shape.cpp
    LIBRARIES fracas_scene fracas_dogfight_hull)
