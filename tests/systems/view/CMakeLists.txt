troupe_c_test(camera_tests SCHEMAS schema.yaml SOURCES test_camera.c test_pacing.c test_smoothing.c)
