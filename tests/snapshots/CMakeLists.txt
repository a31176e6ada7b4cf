troupe_cmocka_test(snapshot_tests SCHEMAS hive.yaml SOURCES hive.c test_snapshots.c)
troupe_cmocka_test(rewind_tests SCHEMAS hive.yaml SOURCES hive.c test_rewind.c)

troupe_cmocka_test(snapshot_memory_tests SCHEMAS hive.yaml SOURCES hive.c test_memory.c)
target_link_options(snapshot_memory_tests PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
