troupe_add_game(diary SCHEMAS diary.yaml SOURCES diary.c)
troupe_own_warnings(diary)

troupe_c_test(save_files_tests GAME diary SOURCES test_disk.c test_requests.c)

foreach(instance local plain)
    troupe_c_test(save_files_${instance} SCHEMAS quest.yaml quest_${instance}.yaml
        SOURCES quest.c test_${instance}_instance.c)
endforeach()
target_sources(save_files_local PRIVATE test_order.c test_safety.c)

set(modules test_state_flags.py test_flag_files.py)
if(TROUPE_GRAPHICS)
    list(APPEND modules test_data_folder.py)
endif()
troupe_pytest(save_files ${modules} ENV "DIARY=$<TARGET_FILE:diary>" "PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/app")
