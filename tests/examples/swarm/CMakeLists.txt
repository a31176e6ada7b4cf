set(swarm "${PROJECT_SOURCE_DIR}/examples/swarm")
troupe_c_test(swarm_tests SCHEMAS "${swarm}/schema" SOURCES "${swarm}/src/swarm.c" "${swarm}/src/chase.c" test_swarm.c)
