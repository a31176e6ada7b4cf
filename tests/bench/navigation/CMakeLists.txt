troupe_bench_program(navigation_chase SCHEMAS chase.yaml SOURCES chase.c)
