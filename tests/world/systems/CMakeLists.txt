troupe_c_test(system_tests SCHEMAS weather.yaml SOURCES .)
