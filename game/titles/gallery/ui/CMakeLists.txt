fracas_library(gallery_ui
    SOURCES arcade_stalls.cpp debris.cpp easel.cpp gallery_front.cpp gun_settings.cpp gun_stalls.cpp gun_view.cpp
        high_scores.cpp match_stalls.cpp photodiode.cpp pointer_gun.cpp score_stalls.cpp title_stall.cpp
    LIBRARIES fracas_common_ui fracas_gallery_view fracas_content fracas_net)
