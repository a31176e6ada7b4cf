foreach(suite actions devices)
    troupe_cmocka_test(input_${suite} SCHEMAS pads.yaml SOURCES pads.c test_${suite}.c)
endforeach()
