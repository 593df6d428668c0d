# The games' data files, as :/data/GAME/NAME. Qt links the resources into whatever uses the library, which needs
# a source of its own to exist.
file(GLOB_RECURSE data CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.txt)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
fracas_library(data SOURCES ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp LIBRARIES Qt6::Core)
qt_add_resources(fracas_data data PREFIX /data FILES ${data})

# The ships' models, beside the hulls that they are made from.
file(GLOB hulls CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} dogfight/models/*.hull)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/dogfight/models)
set(models)
foreach(hull IN LISTS hulls)
    string(REGEX REPLACE "\\.hull$" ".glb" model ${CMAKE_CURRENT_BINARY_DIR}/${hull})
    add_custom_command(OUTPUT ${model}
        COMMAND make-hull ${CMAKE_CURRENT_SOURCE_DIR}/${hull} ${model}
        DEPENDS make-hull ${hull}
        COMMENT "Making ${hull}"
        VERBATIM)
    list(APPEND models ${model})
endforeach()
qt_add_resources(fracas_data hulls PREFIX /data FILES ${hulls})
qt_add_resources(fracas_data models PREFIX /data BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${models})
