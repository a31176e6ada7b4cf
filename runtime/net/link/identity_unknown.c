// The linker takes this only for a program that troupe_add_game gave no identity of its own.
#include "net/link/link.h"

const char *tr_build_identity(void) {
    return "unknown";
}
