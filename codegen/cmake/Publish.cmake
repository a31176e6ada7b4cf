# cmake -DFRESH=<folder> -DOUT=<folder> -DWITH_MAIN=<bool> -P Publish.cmake
#
# Adds the files with fixed names to the generator's output in FRESH, then makes OUT equal to it. Files whose text is
# the same keep their time, and stale ones go.
cmake_minimum_required(VERSION 3.25)

function(names_in result folder pattern)
    string(REGEX REPLACE "([[*?])" "[\\1]" literal_folder "${folder}")
    file(GLOB names RELATIVE "${folder}" "${literal_folder}/${pattern}")
    set(${result} "${names}" PARENT_SCOPE)
endfunction()

names_in(header "${FRESH}" *.gen.h)
string(REGEX REPLACE "\\.gen\\.h$" "" game "${header}")
file(SHA1 "${FRESH}/${game}.gen.h" header_hash)
file(SHA1 "${FRESH}/${game}.gen.c" source_hash)

set(notice "// Written by the build. Do not edit.\n")
file(WRITE "${FRESH}/troupe-header-hash.h" "${notice}// ${game}.gen.h has the hash ${header_hash}.\n")
file(WRITE "${FRESH}/troupe-game.c"
    "${notice}// ${game}.gen.c has the hash ${source_hash}.\n"
    "#include \"${game}.gen.c\"\n")
if(WITH_MAIN)
    file(WRITE "${FRESH}/troupe-main.c"
        "${notice}#include \"${game}.gen.h\"\n\n"
        "#include <troupe/app.h>\n\n"
        "int main(int tr_argc, char **tr_argv) {\n"
        "    return tr_main(&${game}_game, tr_argc, tr_argv);\n"
        "}\n")
endif()

names_in(fresh "${FRESH}" *)
names_in(stale "${OUT}" *)
list(REMOVE_ITEM stale ${fresh})
foreach(name IN LISTS stale)
    file(REMOVE "${OUT}/${name}")
endforeach()

file(MAKE_DIRECTORY "${OUT}")
foreach(name IN LISTS fresh)
    file(COPY_FILE "${FRESH}/${name}" "${OUT}/${name}" ONLY_IF_DIFFERENT)
endforeach()
file(REMOVE_RECURSE "${FRESH}")
