file(GLOB sources CONFIGURE_DEPENDS *.c)
troupe_c_test(collision_tests SCHEMAS schema.yaml SOURCES ${sources})
troupe_count_allocations(collision_tests)

add_test(NAME sample_schema COMMAND "${PROJECT_SOURCE_DIR}/codegen/troupe" check "${CMAKE_CURRENT_SOURCE_DIR}/sample.yaml")
