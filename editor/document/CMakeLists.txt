fracas_library(editor_document MOC
    SOURCES bot_trial.cpp document.cpp key_value_text.cpp recovery.cpp text_document.cpp
    LIBRARIES fracas_content Qt6::Gui)
