troupe_c_test(maths_tests SCHEMAS bare.yaml SOURCES .)
