// Names that a game or its player chose, as the file system can hold them.
#ifndef TR_OS_FILE_NAMES_H
#define TR_OS_FILE_NAMES_H

#include <troupe/text.h>

// The path of a file in a folder. `names` has '/' between its parts, and none is "." or "..". What the system would
// refuse, or take for a device, is escaped. The caller frees it.
TrString tr_os_path_in(const char *folder, const char *names);

#endif
