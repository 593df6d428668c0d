fracas_test(input DISPLAY LIBRARIES fracas_app)
fracas_test(pages DISPLAY LIBRARIES fracas_app)
fracas_test(couch DISPLAY LIBRARIES fracas_app)
fracas_test(replay_viewer DISPLAY LIBRARIES fracas_app fracas_test_replays)
fracas_test(language DISPLAY LIBRARIES fracas_app)

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
fracas_test(translations LIBRARIES Qt6::Core)
add_dependencies(translations_test list-strings)
target_compile_definitions(translations_test PRIVATE
    FRACAS_LUPDATE="$<TARGET_FILE:Qt6::lupdate>" FRACAS_LIST_STRINGS="$<TARGET_FILE:list-strings>")
fracas_test(navigation DISPLAY LIBRARIES fracas_app)
