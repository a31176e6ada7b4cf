troupe_c_test(emitter_tests SCHEMAS schema.yaml SOURCES test_emitters.c)
target_compile_definitions(emitter_tests PRIVATE "FILES=\"${CMAKE_CURRENT_BINARY_DIR}\"")
