# The keep is a model, so without them there is nothing to play on.
if(NOT TROUPE_MODELS)
    return()
endif()

troupe_cmocka_test(arena_play_tests GAME arena SOURCES session.c test_play.c)
troupe_cmocka_test(arena_time_tests GAME arena SOURCES session.c test_time.c)

# Under AddressSanitizer the pool holds freed blocks back, so the heap grows for a while; it finds leaks by itself.
if(TROUPE_GRAPHICS AND NOT TROUPE_SANITIZE)
    troupe_cmocka_test(arena_leak_tests GAME arena SOURCES session.c test_leaks.c LIBRARIES troupe_app)
    target_include_directories(arena_leak_tests PRIVATE "${PROJECT_SOURCE_DIR}/runtime")
    # mallinfo2 would count the blocks in this cache as in use.
    set_property(TEST arena_leak_tests APPEND PROPERTY ENVIRONMENT GLIBC_TUNABLES=glibc.malloc.tcache_count=0)
endif()

if(TROUPE_GRAPHICS)
    troupe_pytest(arena_window . ENV "ARENA=$<TARGET_FILE:arena>" "PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/app")
endif()
