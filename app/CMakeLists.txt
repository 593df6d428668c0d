pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)

fracas_library(app MOC
    SOURCES
        input/bindings.cpp input/control_labels.cpp input/control_names.cpp input/couch.cpp input/input_latch.cpp
        input/keyboard_layout.cpp input/meanings.cpp input/pads.cpp input/player_input.cpp
        launcher/game_card.cpp launcher/launcher_page.cpp launcher/server_list.cpp
        navigation/focus_walk.cpp navigation/navigator.cpp navigation/pad_keyboard.cpp navigation/pad_presses.cpp
        play/companions.cpp play/control_hints.cpp play/front_screen.cpp play/match_chat.cpp play/match_screen.cpp
        play/match_screen_input.cpp play/net_overlay.cpp play/play_view.cpp play/player_view.cpp play/scene_window.cpp
        play/screen.cpp play/split_screen.cpp play/standings_board.cpp
        replay/replay_screen.cpp replay/replays_page.cpp replay/session_recorder.cpp replay/transport_bar.cpp
        room/chat_box.cpp room/game_tile.cpp room/level_picture.cpp room/lobby_page.cpp room/look_picker.cpp
        room/match_setup.cpp room/party_board.cpp room/party_page.cpp room/party_stages.cpp room/podium.cpp
        room/results_page.cpp room/room_news.cpp room/room_page.cpp room/seat_list.cpp room/server_page.cpp
        room/tale.cpp room/visit.cpp
        settings/binding_button.cpp settings/controls_page.cpp settings/players_page.cpp settings/preferences.cpp
        settings/settings_page.cpp
        shell/app_options.cpp shell/director.cpp shell/director_pages.cpp shell/front_desk.cpp
        shell/language.cpp shell/main_window.cpp shell/notice_box.cpp
        shell/page.cpp shell/prompt_page.cpp shell/scripted_run.cpp shell/sounds.cpp shell/theme.cpp
        shell/workshop.cpp
    LIBRARIES fracas_editor fracas_panel fracas_rules fracas_views fracas_fronts fracas_render fracas_replay
        fracas_audio fracas_translations
        PkgConfig::SDL2)

# For the labels of keys, where Qt itself runs on X11.
if(QT_FEATURE_xcb)
    pkg_check_modules(keyboard REQUIRED IMPORTED_TARGET x11 xkbcommon)
    target_link_libraries(fracas_app PRIVATE PkgConfig::keyboard)
endif()

add_executable(fracas main.cpp)
target_link_libraries(fracas PRIVATE fracas_app)

add_subdirectory(tool)
