troupe_add_game(sampler SCHEMAS sampler.yaml SOURCES sampler.c)
troupe_own_warnings(sampler)
troupe_pytest(app . ENV "SAMPLER=$<TARGET_FILE:sampler>" "RALLY=$<TARGET_FILE:rally>")
