file(GLOB sources CONFIGURE_DEPENDS *.c)
troupe_c_test(runtime_tests SCHEMAS schema SOURCES ${sources})

find_package(Threads REQUIRED)
target_link_libraries(runtime_tests PRIVATE Threads::Threads)
target_compile_definitions(runtime_tests PRIVATE $<$<BOOL:${TROUPE_SANITIZE}>:PROBE_SANITIZED>)
