pkg_check_modules(CONTENT_CODECS REQUIRED IMPORTED_TARGET libzstd libdeflate)

# The digests by which built_in.cpp knows a copy of a built-in sheet, without carrying the sheets.
set(art ${PROJECT_SOURCE_DIR}/resources/art)
file(GLOB sheets CONFIGURE_DEPENDS RELATIVE ${art} ${art}/tiles/*.svg)
set(rows "")
foreach(sheet IN LISTS sheets)
    file(READ ${art}/${sheet} text) # drops carriage returns
    string(SHA256 digest "${text}")
    string(APPEND rows "{\"${digest}\", \"${sheet}\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${art}/${sheet})
endforeach()
file(CONFIGURE OUTPUT sheet_digests.inc CONTENT "${rows}")

# The names of the built-in media, from their sources. A pattern's groups are the game and the name.
set(rows "")
function(list_media kind folder glob pattern)
    set(root ${PROJECT_SOURCE_DIR}/resources/${folder})
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${root} ${root}/${glob})
    foreach(file IN LISTS files)
        if(file MATCHES "^${pattern}\\.[a-z]+$")
            string(APPEND rows "{AssetKind::${kind}, \"${CMAKE_MATCH_1}\", \"${CMAKE_MATCH_2}\"},\n")
        endif()
    endforeach()
    set(rows "${rows}" PARENT_SCOPE)
endfunction()
list_media(Image art *.svg "()(.+)")
list_media(Sound sound *.sfx "()[a-z]+/(.+)")
list_media(Music sound *.song "()music/(.+)")
list_media(Model data * "([a-z]+)/(models/.+)")
file(CONFIGURE OUTPUT media_names.inc CONTENT "${rows}")

fracas_library(content OPTIMISED
    SOURCES apart.cpp assets_module.cpp built_in.cpp files.cpp images.cpp level_folder.cpp levels.cpp media.cpp models.cpp
        pack_store.cpp texts.cpp user_levels.cpp
        tiled/element.cpp tiled/flatten.cpp tiled/layout.cpp tiled/objects.cpp tiled/pictures.cpp
        tiled/tile_catalog.cpp tiled/tile_data.cpp
        tiled/tiled_file.cpp tiled/xml_format.cpp
        tiled/json_read.cpp tiled/json_schema.cpp tiled/json_text.cpp tiled/json_write.cpp
    LIBRARIES fracas_core Qt6::Core)
target_link_libraries(fracas_content PRIVATE fracas_audio_files fracas_data fracas_levels PkgConfig::CONTENT_CODECS)
target_include_directories(fracas_content PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

add_dependencies(fracas_content fracas_assets)
set_source_files_properties(assets_module.cpp PROPERTIES
    COMPILE_DEFINITIONS
    "FRACAS_ASSETS_MODULE=\"$<TARGET_FILE:fracas_assets>\";FRACAS_MODULES=\"/${FRACAS_MODULES_FROM_PROGRAMS}/\"")
