// A program here always has its streams, and a desktop keeps their text in its log.
#include "os/console.h"

void tr_console_open(const char *title) {
    (void)title;
}

void tr_console_close(bool failed) {
    (void)failed;
}
