troupe_c_test(screen_tests SCHEMAS schema.yaml SOURCES stage.c test_bounds.c)
target_compile_definitions(screen_tests PRIVATE "FILES=\"${CMAKE_CURRENT_BINARY_DIR}\"")

if(TROUPE_GRAPHICS)
    target_sources(screen_tests PRIVATE picture.c test_shapes.c test_sprites.c test_text.c test_fonts.c)
    target_link_libraries(screen_tests PRIVATE troupe_app)
endif()
