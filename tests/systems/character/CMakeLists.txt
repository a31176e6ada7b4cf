troupe_c_test(character_tests SCHEMAS schema.yaml SOURCES course.c test_walks.c test_rules.c test_moving.c)
