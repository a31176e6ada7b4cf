if(NOT TROUPE_GRAPHICS)
    return()
endif()

# Both sides borrow Troupe's offscreen context and its loader of OpenGL.
troupe_bench_program(submit_troupe SCHEMAS schema.yaml SOURCES troupe.c LIBRARIES troupe_app)
troupe_bench_program(submit_each SOURCES each.c LIBRARIES troupe_app)
foreach(side IN ITEMS submit_troupe submit_each)
    target_include_directories(${side} PRIVATE "$<TARGET_PROPERTY:troupe_app,INCLUDE_DIRECTORIES>")
endforeach()

set(assets "${CMAKE_CURRENT_BINARY_DIR}/made")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS make_crate.py)
execute_process(COMMAND "${TROUPE_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/make_crate.py" "${assets}"
    COMMAND_ERROR_IS_FATAL ANY)
troupe_bench_program(submit_still SCHEMAS still.yaml SOURCES still.c LIBRARIES troupe_app)
target_include_directories(submit_still PRIVATE "$<TARGET_PROPERTY:troupe_app,INCLUDE_DIRECTORIES>")
target_compile_definitions(submit_still PRIVATE "STILL_ASSETS=\"${assets}\"")
