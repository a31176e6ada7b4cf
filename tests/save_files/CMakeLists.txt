troupe_add_game(diary SCHEMAS diary.yaml SOURCES diary.c)
troupe_own_warnings(diary)

foreach(suite requests disk)
    troupe_cmocka_test(save_files_${suite} GAME diary SOURCES test_${suite}.c)
endforeach()

set(modules test_state_flags.py test_flag_files.py)
if(TROUPE_GRAPHICS)
    list(APPEND modules test_data_folder.py)
endif()
troupe_pytest(save_files ${modules} ENV "DIARY=$<TARGET_FILE:diary>" "PYTHONPATH=${PROJECT_SOURCE_DIR}/tests")
