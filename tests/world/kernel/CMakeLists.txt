file(GLOB sources CONFIGURE_DEPENDS *.c)
troupe_cmocka_test(runtime_tests SCHEMAS schema SOURCES ${sources} "${PROJECT_SOURCE_DIR}/tests/support/runner.c")

find_package(Threads REQUIRED)
target_link_libraries(runtime_tests PRIVATE Threads::Threads)
target_compile_definitions(runtime_tests PRIVATE _POSIX_C_SOURCE=200809L $<$<BOOL:${TROUPE_SANITIZE}>:PROBE_SANITIZED>)
target_include_directories(runtime_tests PRIVATE "${PROJECT_SOURCE_DIR}/runtime")
# Tests, hooks and methods all have fixed signatures.
target_compile_options(runtime_tests PRIVATE -Wno-unused-parameter)
