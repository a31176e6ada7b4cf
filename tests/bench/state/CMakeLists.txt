troupe_bench_program(state_rollback SCHEMAS rollback.yaml SOURCES rollback.c)
troupe_bench_program(state_saves SCHEMAS saves.yaml SOURCES saves.c)
