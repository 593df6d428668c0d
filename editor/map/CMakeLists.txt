fracas_library(editor_map MOC OPTIMISED
    SOURCES generator.cpp layer_list.cpp map_check.cpp map_dialogs.cpp map_document.cpp map_pane.cpp
        map_properties.cpp map_tree.cpp map_view.cpp overlays.cpp palettes.cpp region.cpp stamp.cpp
        terrain_painter.cpp things.cpp tile_library.cpp tilesets.cpp tools.cpp tools_selection.cpp
    LIBRARIES fracas_editor_widgets fracas_rules)
