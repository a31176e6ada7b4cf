troupe_static_(FILES lib/*.c EXCEPT "/(analysis|barkmel|psytune|tone|vorbisenc)\\.c$" HEADERS include DEFINE alloca=__builtin_alloca)
target_link_libraries(${target} PUBLIC troupe_lib_ogg)
