add_subdirectory(document)
add_subdirectory(widgets)
add_subdirectory(map)
add_subdirectory(arena)
add_subdirectory(gallery)
add_subdirectory(space)
add_subdirectory(mission)
add_subdirectory(ship)

fracas_library(editor MOC
    SOURCES editor_window.cpp kinds.cpp
        window/dock_set.cpp window/menus.cpp window/notice_bar.cpp window/parts.cpp
        window/problem_list.cpp window/source_view.cpp
        window/start_page.cpp window/tab.cpp window/trial_panel.cpp window/workspace.cpp
    LIBRARIES fracas_editor_map fracas_editor_arena fracas_editor_gallery fracas_editor_mission fracas_editor_ship)
