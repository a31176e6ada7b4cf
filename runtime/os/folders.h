// Folders, and the places that the system gives a program. Paths have '/' between their names.
#ifndef TR_OS_FOLDERS_H
#define TR_OS_FOLDERS_H

#include <troupe/text.h>

bool tr_disk_is_folder(const char *path);

// Creates the folders that lead to a file, for the user alone. A failure shows when the file is written.
void tr_disk_make_folders(const char *path);

// Where the user's files for this program belong, which need not exist yet; "" if nowhere. The caller frees it.
TrString tr_os_user_folder(const char *program);

// The absolute path of the running executable; "" if it is unknown. The caller frees it.
TrString tr_os_executable_path(void);

#endif
