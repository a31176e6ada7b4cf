file(GLOB sources CONFIGURE_DEPENDS *.c)
troupe_cmocka_test(collision_tests SCHEMAS schema.yaml SOURCES ${sources} "${PROJECT_SOURCE_DIR}/tests/support/runner.c")
troupe_count_allocations(collision_tests)
target_include_directories(collision_tests PRIVATE "${PROJECT_SOURCE_DIR}/runtime")
# Tests, handlers and methods all have fixed signatures.
target_compile_options(collision_tests PRIVATE -Wno-unused-parameter)

add_test(NAME sample_schema COMMAND "${PROJECT_SOURCE_DIR}/codegen/troupe" check "${CMAKE_CURRENT_SOURCE_DIR}/sample.yaml")
