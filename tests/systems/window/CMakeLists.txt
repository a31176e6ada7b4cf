troupe_c_test(desk_tests SCHEMAS desk.yaml SOURCES .)
target_compile_definitions(desk_tests PRIVATE "SETTINGS_FIXTURE=\"${CMAKE_CURRENT_SOURCE_DIR}/version1.json\"")
