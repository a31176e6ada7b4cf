# The keep is a model, so without them there is nothing to play on.
if(NOT TROUPE_MODELS)
    return()
endif()

troupe_c_test(arena_tests GAME arena SOURCES session.c test_play.c test_seats.c test_time.c)

# Under AddressSanitizer the pool holds freed blocks back, so the heap grows for a while; it finds leaks by itself.
if(TROUPE_GRAPHICS AND NOT TROUPE_SANITIZE)
    target_sources(arena_tests PRIVATE test_leaks.c)
    target_link_libraries(arena_tests PRIVATE troupe_app)
    # mallinfo2 would count the blocks in this cache as in use.
    set_property(TEST arena_tests APPEND PROPERTY ENVIRONMENT GLIBC_TUNABLES=glibc.malloc.tcache_count=0)
endif()

if(TROUPE_GRAPHICS)
    troupe_pytest(arena_window . ENV "ARENA=$<TARGET_FILE:arena>" "PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/app")
endif()
