fracas_test(input DISPLAY LIBRARIES fracas_app)
fracas_test(pages DISPLAY LIBRARIES fracas_app)
fracas_test(couch DISPLAY LIBRARIES fracas_app)
fracas_test(replay_viewer DISPLAY LIBRARIES fracas_app fracas_test_replays)
