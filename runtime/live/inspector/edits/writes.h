// Asks the driver to write in the schema. A NULL object stands for the camera.
#ifndef TR_LIVE_INSPECTOR_EDITS_WRITES_H
#define TR_LIVE_INSPECTOR_EDITS_WRITES_H

#include "live/inspector/edits/edits.h"

typedef enum TrWriteTo { TR_TO_LEVEL, TR_TO_CLASS } TrWriteTo;

// The game's own class whose defaults hold the object's values, or NULL.
const TrClass *tr_class_to_write(const TrObject *object);

// Whether it is a placed actor, a schema component of one, the mode or the camera.
bool tr_level_holds(const TrLive *live, const TrObject *object);

// Writes the value that the path has now.
void tr_write_value(TrEdits *edits, TrLive *live, TrObject *object, const char *path, TrWriteTo to);

void tr_write_new_actor(TrEdits *edits, TrLive *live, const TrClass *type, vec3s position);
void tr_write_deletion(TrEdits *edits, TrLive *live, const TrActor *actor);

// The rotation that a schema's { yaw, pitch, roll } gives, to the bit. x is pitch, y is yaw and z is roll.
versors tr_rotation_of_degrees(const double degrees[3]);

// And back, to a hundredth of a degree.
void tr_degrees_of_rotation(versors rotation, double degrees[3]);

#endif
