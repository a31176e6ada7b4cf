troupe_cmocka_test(snapshot_tests SCHEMAS hive.yaml SOURCES hive.c test_snapshots.c)
troupe_cmocka_test(rewind_tests SCHEMAS hive.yaml SOURCES hive.c test_rewind.c)

troupe_cmocka_test(snapshot_memory_tests SCHEMAS hive.yaml SOURCES hive.c test_memory.c)
troupe_count_allocations(snapshot_memory_tests)
