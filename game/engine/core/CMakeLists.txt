fracas_library(core OPTIMISED
    SOURCES bits.cpp field_codec.cpp game_info.cpp int_math.cpp key_values.cpp model_data.cpp phrase.cpp text_format.cpp tile_map.cpp
    LIBRARIES tl::expected)
