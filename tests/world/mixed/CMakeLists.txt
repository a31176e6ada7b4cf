# A build that cannot load models plays the same game, with every model missing.
set(models "${CMAKE_CURRENT_BINARY_DIR}/models")
set(maker "${PROJECT_SOURCE_DIR}/tests/systems/model/make_models.py")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${maker}")
execute_process(COMMAND "${TROUPE_TEST_PYTHON}" -B "${maker}" "${models}" COMMAND_ERROR_IS_FATAL ANY)

troupe_c_test(mixed_tests SCHEMAS fair.yaml ASSETS "${models}"
    SOURCES callbacks.c deeds.c trials.c test_mixed.c test_scenery.c test_shared.c)
target_compile_definitions(mixed_tests PRIVATE
    "FILES=\"${CMAKE_CURRENT_BINARY_DIR}\"" "WITH_MODELS=$<BOOL:${TROUPE_MODELS}>")
