troupe_c_test(camera_tests SCHEMAS schema.yaml SOURCES test_camera.c)
