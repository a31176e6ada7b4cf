troupe_c_test(replay_tests SCHEMAS tally.yaml SOURCES tally.c test_frame_input.c test_recording.c test_refusal.c
    test_rollback.c)
target_compile_definitions(replay_tests PRIVATE "FIXTURES=\"${CMAKE_CURRENT_SOURCE_DIR}\"")

troupe_pytest(replay_diff test_diff.py ONCE
    ENV "SAVES=${CMAKE_CURRENT_SOURCE_DIR}/../saves" "RALLY=$<TARGET_FILE:rally>" "TROUPE=${PROJECT_SOURCE_DIR}/codegen/troupe")

if(TROUPE_MODELS)
    find_package(Threads REQUIRED)
    troupe_c_test(replay_arena GAME arena SOURCES test_arena.c LIBRARIES Threads::Threads)
    set_tests_properties(replay_arena PROPERTIES LABELS threads)
endif()
