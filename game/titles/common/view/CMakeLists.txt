fracas_library(common_view SOURCES hud_pen.cpp hud_pieces.cpp sentence.cpp LIBRARIES fracas_scene Qt6::Core)
