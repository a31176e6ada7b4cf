if(NOT TROUPE_SOUND)
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
troupe_cmocka_test(sound_tests SCHEMAS schema.yaml SOURCES ${sources})
target_link_libraries(sound_tests PRIVATE Troupe::app PkgConfig::troupe_sndfile)
target_include_directories(sound_tests PRIVATE "${PROJECT_SOURCE_DIR}/runtime")
target_compile_definitions(sound_tests PRIVATE _POSIX_C_SOURCE=200809L "FILES=\"${CMAKE_CURRENT_BINARY_DIR}/files\"")
# Tests, handlers and methods all have fixed signatures.
target_compile_options(sound_tests PRIVATE -Wno-unused-parameter)
file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/files")
