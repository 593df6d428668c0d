fracas_library(render OPTIMISED
    SOURCES art_library.cpp atlas.cpp canvas_painter.cpp copier.cpp glow.cpp quad_batch.cpp renderer.cpp space_painter.cpp
        space_sky.cpp space_streaks.cpp
        surface.cpp tile_cache.cpp tile_painter.cpp typesetter.cpp
    LIBRARIES fracas_scene fracas_art Qt6::OpenGL Qt6::Svg)
