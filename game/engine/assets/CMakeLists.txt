# A module, which content/assets_module.cpp loads on first need: SDL2, its decoders and Assimp bring dozens of
# libraries that a server playing built-in levels never uses.
pkg_check_modules(SDL2_IMAGE REQUIRED IMPORTED_TARGET SDL2_image)
pkg_check_modules(ASSIMP REQUIRED IMPORTED_TARGET assimp)
pkg_check_modules(DEFLATE REQUIRED IMPORTED_TARGET libdeflate)
add_library(fracas_assets MODULE image_decoder.cpp language.cpp model_decoder.cpp pcx.cpp png.cpp sound_decoder.cpp)
target_link_libraries(fracas_assets PRIVATE fracas_core fracas_audio_files PkgConfig::SDL2_IMAGE PkgConfig::ASSIMP
    PkgConfig::DEFLATE)
# Clang takes no precompiled header that was made with another visibility.
set_target_properties(fracas_assets PROPERTIES CXX_VISIBILITY_PRESET hidden DISABLE_PRECOMPILE_HEADERS ON)
