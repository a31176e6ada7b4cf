troupe_add_game(pact SCHEMAS pact.yaml SOURCES pact.c)
troupe_own_warnings(pact)

troupe_c_test(frames_tests GAME pact SOURCES pair.c test_effects.c test_files.c test_locals.c
    ../session/network.c ../session/party.c ../session/alone.c)
target_compile_definitions(frames_tests PRIVATE "FIXTURES=\"${CMAKE_CURRENT_SOURCE_DIR}\"")

# The swarm's 100,000 stars take too long for a build that is not optimised.
set(games rally towers)
if(TROUPE_MODELS)
    list(APPEND games arena)
endif()
list(TRANSFORM games REPLACE ".+" "$<TARGET_FILE:\\0>")
list(JOIN games : games)
troupe_pytest(sync_test test_sync_test.py ENV "PACT=$<TARGET_FILE:pact>" "EXAMPLES=${games}")
troupe_pytest(parting test_parting.py ENV "PACT=$<TARGET_FILE:pact>")
