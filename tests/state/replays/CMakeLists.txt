foreach(suite frame_input recording refusal)
    troupe_cmocka_test(replay_${suite} SCHEMAS tally.yaml SOURCES tally.c test_${suite}.c)
    target_compile_definitions(replay_${suite} PRIVATE
        "FIXTURES=\"${CMAKE_CURRENT_SOURCE_DIR}\"" "SCRATCH=\"${suite}\"" _POSIX_C_SOURCE=200809L)
endforeach()
target_include_directories(replay_recording PRIVATE "${PROJECT_SOURCE_DIR}/runtime")

troupe_pytest(replay_diff test_diff.py ONCE
    ENV "RALLY=$<TARGET_FILE:rally>" "TROUPE=${PROJECT_SOURCE_DIR}/codegen/troupe")

if(TROUPE_MODELS)
    find_package(Threads REQUIRED)
    troupe_cmocka_test(replay_arena GAME arena SOURCES test_arena.c LIBRARIES Threads::Threads)
    target_compile_definitions(replay_arena PRIVATE _POSIX_C_SOURCE=200809L)
    set_tests_properties(replay_arena PROPERTIES LABELS threads)
endif()
