if(NOT TROUPE_GRAPHICS)
    return()
endif()

set(assets "${CMAKE_CURRENT_BINARY_DIR}/made")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS make_assets.py
    "${PROJECT_SOURCE_DIR}/tests/systems/model/gltf_builder.py")
execute_process(COMMAND "${TROUPE_TEST_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/make_assets.py" "${assets}"
    COMMAND_ERROR_IS_FATAL ANY)

troupe_c_test(picture_tests SCHEMAS picture/schema.yaml SOURCES picture ASSETS "${assets}" LIBRARIES troupe_app)
target_compile_definitions(picture_tests PRIVATE "STUDIO_ASSETS=\"${assets}\"" STUDIO_MODELS=$<BOOL:${TROUPE_MODELS}>)
target_include_directories(picture_tests SYSTEM PRIVATE "${PROJECT_BINARY_DIR}/runtime/glad/include")
# Wrapping counts Troupe's allocations and not the driver's.
target_link_options(picture_tests PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
# The same pictures from OpenGL ES 3.0, which is what a browser has: Mesa is told to offer no better.
add_test(NAME picture_tests_es COMMAND picture_tests)
set_tests_properties(picture_tests_es PROPERTIES TIMEOUT 300 LABELS slow-once
    ENVIRONMENT "MESA_GL_VERSION_OVERRIDE=2.1;MESA_GLES_VERSION_OVERRIDE=3.0;STUDIO_ES=1")

troupe_add_game(input_echo SCHEMAS echo/schema.yaml SOURCES echo/echo.c)
troupe_own_warnings(input_echo)

troupe_pytest(window . ENV "RALLY=$<TARGET_FILE:rally>" "INPUT_ECHO=$<TARGET_FILE:input_echo>")
