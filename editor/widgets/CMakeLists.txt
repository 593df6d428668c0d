fracas_library(editor_widgets MOC
    SOURCES keyboard.cpp orbit_view.cpp pane.cpp property.cpp property_form.cpp scene_view.cpp
    LIBRARIES fracas_editor_document fracas_panel fracas_render Qt6::OpenGLWidgets)
