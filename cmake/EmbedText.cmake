# cmake -DINPUT=<file> -DSYMBOL=<name> -DOUTPUT=<file.c> -P EmbedText.cmake
#
# Writes a file's bytes and a NUL as a C array. A string literal would pass the length that ISO C promises.
cmake_minimum_required(VERSION 3.25)

file(READ "${INPUT}" hex HEX)
string(REPEAT ".." 14 row)
string(REGEX REPLACE "(${row})" "\\1\n   " rows "${hex}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" " '\\\\x\\1'," bytes "${rows}")
file(WRITE "${OUTPUT}" "// Written by the build. Do not edit.\nconst char ${SYMBOL}[] = {\n   ${bytes} 0,\n};\n")
