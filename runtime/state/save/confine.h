// The paths that a shared game may use. The rule asks nothing of the machine, so every peer refuses the same.
#ifndef TR_STATE_SAVE_CONFINE_H
#define TR_STATE_SAVE_CONFINE_H

#include <stdbool.h>

// Why the path cannot be used, or NULL. That of a folder ends in '/'.
const char *tr_confined_path_fault(const char *path, bool is_folder);

#endif
