troupe_c_test(scene_tests SCHEMAS schema.yaml SOURCES stage.c test_arm.c test_late_tick.c test_levels.c test_parents.c)
