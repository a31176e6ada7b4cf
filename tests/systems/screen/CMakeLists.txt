add_custom_command(
    OUTPUT plain.ttf
    COMMAND "${TROUPE_TEST_PYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}/make_fonts.py" "${CMAKE_CURRENT_BINARY_DIR}"
    DEPENDS make_fonts.py
    COMMENT "Making the tests' fonts"
    VERBATIM)

troupe_c_test(screen_tests SCHEMAS schema.yaml
    SOURCES stage.c fonts.c test_bounds.c test_font_files.c test_shaping.c test_wrapping.c)
target_sources(screen_tests PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/plain.ttf")
target_compile_definitions(screen_tests PRIVATE "FILES=\"${CMAKE_CURRENT_BINARY_DIR}\"")

if(TROUPE_GRAPHICS)
    target_sources(screen_tests PRIVATE picture.c test_shapes.c test_sprites.c test_text.c test_fonts.c test_glyphs.c)
    target_link_libraries(screen_tests PRIVATE troupe_app)
endif()
