troupe_add_game(diary SCHEMAS diary.yaml SOURCES diary.c)
troupe_own_warnings(diary)

foreach(suite requests disk)
    troupe_cmocka_test(save_files_${suite} GAME diary SOURCES test_${suite}.c)
endforeach()

foreach(instance local plain)
    troupe_cmocka_test(save_files_${instance} SCHEMAS quest.yaml quest_${instance}.yaml
        SOURCES quest.c test_${instance}_instance.c "${PROJECT_SOURCE_DIR}/tests/support/runner.c")
    target_compile_definitions(save_files_${instance} PRIVATE _POSIX_C_SOURCE=200809L)
endforeach()
target_sources(save_files_local PRIVATE test_order.c test_safety.c)

set(modules test_state_flags.py test_flag_files.py)
if(TROUPE_GRAPHICS)
    list(APPEND modules test_data_folder.py)
endif()
troupe_pytest(save_files ${modules} ENV "DIARY=$<TARGET_FILE:diary>" "PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/app")
