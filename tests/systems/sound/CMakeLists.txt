if(NOT TROUPE_SOUND)
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
troupe_c_test(sound_tests SCHEMAS schema.yaml SOURCES ${sources})
target_link_libraries(sound_tests PRIVATE Troupe::app PkgConfig::troupe_sndfile)
target_compile_definitions(sound_tests PRIVATE "FILES=\"${CMAKE_CURRENT_BINARY_DIR}/files\"")
file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/files")
