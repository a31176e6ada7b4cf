# The heap is watched from beneath the C library, so that what qsort or printf allocates counts too.
include(CheckSymbolExists)
check_symbol_exists(mallinfo2 malloc.h TROUPE_HAS_MALLINFO2)
if(NOT TROUPE_HAS_MALLINFO2)
    message(STATUS "Leaving out the tests that count allocations: they need glibc 2.33 or later.")
    return()
endif()

set(animation "")
if(TROUPE_MODELS)
    set(models "${CMAKE_CURRENT_BINARY_DIR}/models")
    set(maker "${PROJECT_SOURCE_DIR}/tests/systems/model/make_models.py")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${maker}")
    execute_process(COMMAND "${TROUPE_TEST_PYTHON}" -B "${maker}" "${models}" COMMAND_ERROR_IS_FATAL ANY)
    set(animation animated.yaml ASSETS "${models}")
endif()

troupe_c_test(count_tests SOURCES classes.c heap.c test_counts.c SCHEMAS schema.yaml ${animation})
target_compile_definitions(count_tests PRIVATE
    WITH_MODELS=$<BOOL:${TROUPE_MODELS}> WITH_SANITIZER=$<BOOL:${TROUPE_SANITIZE}>)
