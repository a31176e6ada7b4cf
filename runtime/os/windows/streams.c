// Windows' sound drivers print nothing, so there is nothing to throw away.
#include "os/streams.h"

int tr_os_mute_stderr(void) {
    return -1;
}

void tr_os_restore_stderr(int real) {
    (void)real;
}
