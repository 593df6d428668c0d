fracas_library(editor_ship
    SOURCES class_document.cpp hull_text.cpp ship_document.cpp ship_pane.cpp ship_properties.cpp ship_view.cpp weapon_pane.cpp
    LIBRARIES fracas_editor_space)
