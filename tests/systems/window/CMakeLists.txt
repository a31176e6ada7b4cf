troupe_c_test(window_tests SCHEMAS desk.yaml SOURCES .)
