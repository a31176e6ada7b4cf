# The host of `troupe dev` in the test's own process, with two builds of one game.
if(NOT TARGET troupe_live)
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
troupe_c_test(live_host SOURCES ${sources} LIBRARIES troupe_live troupe_lib_jansson)
set_target_properties(live_host PROPERTIES ENABLE_EXPORTS ON)
# A module may call any of Troupe's functions.
target_link_options(live_host PRIVATE -Wl,--whole-archive "$<TARGET_FILE:troupe_core>" -Wl,--no-whole-archive)
target_compile_definitions(live_host PRIVATE "FILES=\"${CMAKE_CURRENT_BINARY_DIR}\"" "FONT=\"${TROUPE_FONT}\"")
# What a crash breaks off is lost on purpose.
set_tests_properties(live_host PROPERTIES ENVIRONMENT_MODIFICATION LSAN_OPTIONS=set:detect_leaks=0)

foreach(build IN ITEMS before after)
    add_library(live_${build} MODULE game/game.c)
    troupe_generate_(live_${build} SCHEMAS "${CMAKE_CURRENT_SOURCE_DIR}/game/${build}.yaml")
    foreach(key IN ITEMS INCLUDE_DIRECTORIES COMPILE_DEFINITIONS COMPILE_OPTIONS)
        set_property(TARGET live_${build} APPEND PROPERTY ${key} "$<TARGET_PROPERTY:test_settings,INTERFACE_${key}>")
    endforeach()
    set_property(TARGET live_${build} APPEND PROPERTY INCLUDE_DIRECTORIES "$<TARGET_PROPERTY:troupe_core,INTERFACE_INCLUDE_DIRECTORIES>")
    set_property(TARGET live_${build} APPEND PROPERTY COMPILE_DEFINITIONS "$<TARGET_PROPERTY:troupe_core,INTERFACE_COMPILE_DEFINITIONS>")
    target_compile_definitions(live_${build} PRIVATE "IS_EDITED=$<STREQUAL:${build},after>")
    target_compile_options(live_${build} PRIVATE -g -O0 -fno-sanitize=all)
    set_target_properties(live_${build} PROPERTIES PREFIX "" OUTPUT_NAME ${build})
    add_dependencies(live_host live_${build})
endforeach()
