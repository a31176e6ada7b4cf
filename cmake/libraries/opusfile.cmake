troupe_static_(FILES src/info.c src/internal.c src/opusfile.c src/stream.c HEADERS include DEFINE OP_HAVE_LRINTF)
target_link_libraries(${target} PUBLIC troupe_lib_ogg troupe_lib_opus)
