#include "net/link/link.h"

// After a game is linked, codegen/cmake/stamp_identity.py finds this text in its file and writes over the dashes.
const char *tr_build_identity(void) {
    static char identity[] = "Troupe build --------------------------------";
    return identity;
}
