troupe_write_(cgltf.c "#define CGLTF_IMPLEMENTATION\n#include <cgltf.h>\n")
troupe_static_(FILES "${made}/cgltf.c" HEADERS extern)
