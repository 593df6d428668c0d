fracas_library(rehearsal SOURCES rehearsal.cpp LIBRARIES fracas_views fracas_rules fracas_content)

add_executable(snapshot snapshot.cpp)
target_link_libraries(snapshot PRIVATE fracas_rehearsal fracas_offscreen)

fracas_test(view DISPLAY LIBRARIES fracas_rehearsal fracas_render fracas_audio)

# Takes the launcher's pictures again. They are committed, because making them needs a display.
set(card ${PROJECT_SOURCE_DIR}/tests/support/isolate --display $<TARGET_FILE:snapshot>
    --card --spectate --seconds 150 --set score_limit=0)
add_custom_target(cards
    COMMAND ${card} --seed 6 tanks tanks.jpg
    COMMAND ${card} --seed 6 infantry infantry.jpg
    COMMAND ${card} --last --seats 6 --seconds 45 cycles cycles.jpg
    COMMAND ${card} --last --seats 4 --seconds 31 gallery gallery.jpg
    COMMAND ${card} --last --level vespers --seconds 11.63 dogfight dogfight.jpg
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/resources/ui/cards)
