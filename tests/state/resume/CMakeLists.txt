# Builds resume.c with a game, and tries it at `cuts` random frames, none later than `latest_frame`.
function(add_resume_test subject cuts latest_frame)
    set(host resume_${subject}_host)
    troupe_c_test(${host} HELPER ${ARGN} resume.c ${subject}.c)
    troupe_pytest(resume_${subject} .
        ENV "PROGRAM=$<TARGET_FILE:${host}>" USUAL_CUTS=${cuts} LATEST_FRAME=${latest_frame})
endfunction()

add_resume_test(rally 4 900 GAME rally SOURCES)
add_resume_test(chaos 6 100 SCHEMAS ../../world/lifecycle/game/chaos.yaml SOURCES ../../world/lifecycle/game)
if(TROUPE_MODELS)
    add_resume_test(arena 2 900 GAME arena SOURCES)
endif()
