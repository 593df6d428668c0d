find_package(ZLIB REQUIRED)
pkg_check_modules(TEST_ZSTD REQUIRED IMPORTED_TARGET libzstd)
fracas_library(test_maps
    SOURCES bad_maps.cpp map_fixtures.cpp
    LIBRARIES fracas_content Qt6::Gui ZLIB::ZLIB PkgConfig::TEST_ZSTD)

fracas_test(content LIBRARIES fracas_test_maps)
fracas_test(content_tool LIBRARIES fracas_test_maps fracas_tool_content fracas_rules)
fracas_test(references LIBRARIES fracas_test_maps fracas_audio_files)
