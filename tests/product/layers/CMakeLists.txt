set(objects "$<TARGET_OBJECTS:troupe_core>;$<TARGET_OBJECTS:troupe_assets>;$<TARGET_OBJECTS:troupe_app>")
if(TARGET troupe_live)
    list(APPEND objects "$<TARGET_OBJECTS:troupe_live>")
endif()
file(GENERATE OUTPUT objects-$<CONFIG>.txt CONTENT "$<JOIN:${objects},\n>")
# It runs in every configuration, since each links other files.
troupe_pytest(layers test_layers.py ENV "OBJECTS=${CMAKE_CURRENT_BINARY_DIR}/objects-$<CONFIG>.txt" "NM=${CMAKE_NM}")
