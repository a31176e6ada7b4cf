#include <errno.h>
#include <sys/file.h>

// Emscripten's grants every lock, so a draft that is still being written would be removed as an abandoned one.
// None is ever abandoned here: a file that is not closed does not outlast the page.
int flock(int file, int operation) {
    (void)file;
    (void)operation;
    errno = ENOSYS;
    return -1;
}
