fracas_library(dogfight_ui
    SOURCES campaigns.cpp dispatches.cpp dogfight_front.cpp pages.cpp sheet.cpp showroom.cpp story.cpp
    LIBRARIES fracas_dogfight_view fracas_common_ui Qt6::Gui)
