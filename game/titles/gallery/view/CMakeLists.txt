fracas_library(gallery_view OPTIMISED
    SOURCES cast.cpp effects.cpp gallery_view.cpp hand.cpp hud.cpp pictures.cpp
    LIBRARIES fracas_common_view fracas_gallery_rules)
