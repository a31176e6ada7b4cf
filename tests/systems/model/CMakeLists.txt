if(NOT TROUPE_MODELS)
    return()
endif()

set(models "${CMAKE_CURRENT_BINARY_DIR}/models")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
    "${CMAKE_CURRENT_SOURCE_DIR}/make_models.py" "${CMAKE_CURRENT_SOURCE_DIR}/gltf_builder.py"
    "${CMAKE_CURRENT_SOURCE_DIR}/packing.py")
execute_process(COMMAND "${TROUPE_TEST_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/make_models.py" "${models}"
    COMMAND_ERROR_IS_FATAL ANY)

troupe_c_test(model_tests SCHEMAS schema.yaml ASSETS "${models}"
    SOURCES studio.c test_clip_files.c test_clips.c test_files.c test_kinds.c test_morphs.c test_nodes.c test_work.c)
troupe_count_allocations(model_tests)

troupe_c_test(model_loader SCHEMAS loader.yaml SOURCES loader.c)
troupe_pytest(model_damage test_damage.py ENV "MODEL_LOADER=$<TARGET_FILE:model_loader>")
