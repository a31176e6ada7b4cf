// Objects as a save spells them: each class's defaults once, and then what each object has that differs from those.
#ifndef TR_STATE_SAVE_OBJECTS_H
#define TR_STATE_SAVE_OBJECTS_H

#include "state/save/value.h"

// The members of the top record, from `instance` to `controllers`.
void tr_save_objects(TrSaver *saver);

// The member `instance` of the instance's own file.
void tr_save_instance_alone(TrSaver *saver);

#endif
