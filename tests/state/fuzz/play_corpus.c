// Takes libFuzzer's place in an ordinary build: gives the target each file in the working directory.

#include "target.h"

#include <glob.h>

static void play(const char *path) {
    FILE *file = fopen(path, "rb");
    REQUIRE(file && fseek(file, 0, SEEK_END) == 0);
    long size = ftell(file);
    REQUIRE(size >= 0 && fseek(file, 0, SEEK_SET) == 0);
    // No spare byte, so that a sanitizer sees a read past the end.
    uint8_t *bytes = malloc(size ? (size_t)size : 1);
    REQUIRE(bytes && fread(bytes, 1, (size_t)size, file) == (size_t)size);
    (void)fclose(file);
    LLVMFuzzerTestOneInput(bytes, (size_t)size);
    free(bytes);
}

int main(void) {
    glob_t found;
    REQUIRE(glob("*", 0, NULL, &found) == 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        (void)fprintf(stderr, "%s\n", found.gl_pathv[i]);
        play(found.gl_pathv[i]);
    }
    globfree(&found);
    return 0;
}
