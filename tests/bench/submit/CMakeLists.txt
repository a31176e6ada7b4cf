if(NOT TROUPE_GRAPHICS)
    return()
endif()

# Both sides borrow Troupe's offscreen context and its loader of OpenGL.
troupe_bench_program(submit_troupe SCHEMAS schema.yaml SOURCES troupe.c LIBRARIES troupe_app)
troupe_bench_program(submit_each SOURCES each.c LIBRARIES troupe_app)
foreach(side IN ITEMS submit_troupe submit_each)
    target_include_directories(${side} PRIVATE "$<TARGET_PROPERTY:troupe_app,INCLUDE_DIRECTORIES>")
endforeach()
