// The values that the inspector can change, by their paths.
#ifndef TR_LIVE_PATHS_H
#define TR_LIVE_PATHS_H

#include "object/path.h"

// No class may have a field of this name.
#define TR_TAGS_PATH "tags"

// A NULL object stands for the camera, whose paths are its fields. All zeros if the path leads nowhere.
TrPathTarget tr_value_at(TrEngine *engine, const TrObject *object, const char *path);

#endif
