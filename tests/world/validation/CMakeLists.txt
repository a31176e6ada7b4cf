if(TROUPE_CHECKS)
    troupe_c_test(validation_tests SCHEMAS yard.yaml SOURCES .)
endif()
