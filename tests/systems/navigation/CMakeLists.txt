troupe_c_test(navigation_tests SCHEMAS schema.yaml SOURCES yard.c test_paths.c test_agents.c)
