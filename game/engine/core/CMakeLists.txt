fracas_library(core OPTIMISED
    SOURCES bits.cpp field_codec.cpp game_info.cpp tile_map.cpp
    LIBRARIES tl::expected)
