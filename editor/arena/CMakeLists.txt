fracas_library(editor_arena MOC
    SOURCES arena_document.cpp arena_edits.cpp arena_kind.cpp arena_pane.cpp arena_properties.cpp arena_view.cpp
        slice_view.cpp workbench.cpp
    LIBRARIES fracas_editor_widgets fracas_cycles_view fracas_rules)
