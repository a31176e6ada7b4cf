troupe_write_(stb_image.c "#define STB_IMAGE_IMPLEMENTATION\n#include <stb_image.h>\n")
troupe_write_(stb_image_write.c "#define STB_IMAGE_WRITE_IMPLEMENTATION\n#include <stb_image_write.h>\n")
troupe_static_(FILES "${made}/stb_image.c" "${made}/stb_image_write.c" HEADERS .
    DEFINE STBI_NO_GIF STBI_NO_PIC STBI_NO_PNM STBI_NO_PSD)
