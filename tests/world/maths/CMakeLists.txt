foreach(suite space clocks)
    troupe_cmocka_test(maths_${suite} SCHEMAS bare.yaml SOURCES test_${suite}.c)
endforeach()
