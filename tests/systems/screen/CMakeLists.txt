troupe_cmocka_test(screen_bounds_tests SCHEMAS schema.yaml SOURCES stage.c test_bounds.c)
# Tests and methods have fixed signatures.
target_compile_options(screen_bounds_tests PRIVATE -Wno-unused-parameter)
target_compile_definitions(screen_bounds_tests PRIVATE "FILES=\"${CMAKE_CURRENT_BINARY_DIR}\"")

if(TROUPE_GRAPHICS)
    troupe_cmocka_test(screen_picture_tests SCHEMAS schema.yaml
        SOURCES stage.c picture.c test_shapes.c test_sprites.c test_text.c test_fonts.c LIBRARIES troupe_app)
    target_include_directories(screen_picture_tests PRIVATE "${PROJECT_SOURCE_DIR}/runtime")
    target_compile_options(screen_picture_tests PRIVATE -Wno-unused-parameter)
    target_compile_definitions(screen_picture_tests PRIVATE "FILES=\"${CMAKE_CURRENT_BINARY_DIR}\"")
endif()
