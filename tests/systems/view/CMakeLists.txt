troupe_cmocka_test(camera_tests SCHEMAS schema.yaml SOURCES test_camera.c)
target_include_directories(camera_tests PRIVATE "${PROJECT_SOURCE_DIR}/runtime")
