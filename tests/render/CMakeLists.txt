if(NOT TROUPE_GRAPHICS)
    return()
endif()

troupe_cmocka_test(picture_tests SCHEMAS picture/schema.yaml SOURCES picture LIBRARIES troupe_app)
target_include_directories(picture_tests PRIVATE "${PROJECT_SOURCE_DIR}/runtime")
# Wrapping counts Troupe's allocations and not the driver's.
target_link_options(picture_tests PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)

troupe_add_game(input_echo SCHEMAS echo/schema.yaml SOURCES echo/echo.c)
troupe_own_warnings(input_echo)

troupe_pytest(window . ENV "RALLY=$<TARGET_FILE:rally>" "INPUT_ECHO=$<TARGET_FILE:input_echo>")
