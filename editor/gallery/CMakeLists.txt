fracas_library(editor_gallery MOC
    SOURCES booth_document.cpp booth_pane.cpp booth_preview.cpp booth_properties.cpp shelves.cpp wave_chart.cpp
    LIBRARIES fracas_editor_widgets fracas_gallery_view fracas_audio)
