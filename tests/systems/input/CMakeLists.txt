troupe_c_test(input_tests SCHEMAS pads.yaml SOURCES .)
