troupe_c_test(desk_tests SCHEMAS desk.yaml SOURCES .)
