// The files that the flags name: where they lie, and whether a run could harm or lose one.
// Each call that gives false has said why on standard error.
#ifndef TR_APP_FLAG_FILES_H
#define TR_APP_FLAG_FILES_H

#include "app/flags.h"

#include <troupe/text.h>

enum { TR_FILE_FLAG_COUNT = 9 };

// Holds the paths that the flags point to once they are located.
typedef struct TrFlagFiles {
    TrString paths[TR_FILE_FLAG_COUNT];
} TrFlagFiles;

// Turns each "user://" in the flags into a path on disk. False if one is wrong, or two flags lead to one file.
bool tr_flag_files_locate(TrFlagFiles *files, TrFlags *flags, const TrGame *game);

// Whether every output could be written now, so that no run is wasted.
bool tr_flag_files_check_outputs(const TrFlagFiles *files, const TrGame *game);

void tr_flag_files_free(TrFlagFiles *files);

#endif
