troupe_c_test(seat_tests SCHEMAS party.yaml
    SOURCES party.c table.c test_bytes.c test_menus.c test_password.c test_requests.c test_seats.c)
target_compile_definitions(seat_tests PRIVATE "FILES=\"${CMAKE_CURRENT_BINARY_DIR}\"")
