troupe_add_game(jukebox SCHEMAS jukebox.yaml SOURCES jukebox.c)
troupe_own_warnings(jukebox)
troupe_pytest(sound_flags test_flags.py
    ENV "JUKEBOX=$<TARGET_FILE:jukebox>" "HAS_SOUND=$<BOOL:${TROUPE_SOUND}>" "HAS_VIDEO=$<BOOL:${TROUPE_VIDEO}>")

if(NOT TROUPE_SOUND)
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS test_*.c)
troupe_c_test(sound_tests SCHEMAS schema.yaml SOURCES studio.c ${sources})
target_link_libraries(sound_tests PRIVATE Troupe::app troupe_lib_miniaudio troupe_lib_ogg)
target_link_options(sound_tests PRIVATE LINKER:--wrap=ma_device_start)
target_compile_definitions(sound_tests PRIVATE "FILES=\"${CMAKE_CURRENT_BINARY_DIR}/files\"")
file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/files")
