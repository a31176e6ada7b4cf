troupe_c_test(menu_tests SCHEMAS schema.yaml SOURCES desk.c test_items.c test_layout.c test_stack.c test_time.c)
target_compile_definitions(menu_tests PRIVATE "FILES=\"${CMAKE_CURRENT_BINARY_DIR}\"")

if(TROUPE_GRAPHICS)
    target_sources(menu_tests PRIVATE test_pictures.c)
    target_link_libraries(menu_tests PRIVATE troupe_app)
endif()
