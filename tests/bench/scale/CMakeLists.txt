set(tags "")
foreach(number RANGE 1 1000)
    list(APPEND tags "group_${number}")
endforeach()
list(JOIN tags ", " tags)
file(CONFIGURE OUTPUT tags.yaml CONTENT "tags: [${tags}]\n")

troupe_bench_program(bench_scale SCHEMAS schema.yaml "${CMAKE_CURRENT_BINARY_DIR}/tags.yaml" SOURCES classes.c scale.c)
