fracas_library(editor_space SOURCES key_properties.cpp outline.cpp space_document.cpp
    LIBRARIES fracas_editor_widgets fracas_dogfight_scenery fracas_rules)
