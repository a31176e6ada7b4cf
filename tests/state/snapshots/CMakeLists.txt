troupe_c_test(snapshot_tests SCHEMAS hive.yaml SOURCES .)
troupe_count_allocations(snapshot_tests)
