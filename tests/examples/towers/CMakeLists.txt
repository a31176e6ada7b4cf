troupe_c_test(towers_tests GAME towers SOURCES test_towers.c)
