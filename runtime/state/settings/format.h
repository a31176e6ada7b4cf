// What reading and writing the settings share.
#ifndef TR_STATE_SETTINGS_FORMAT_H
#define TR_STATE_SETTINGS_FORMAT_H

#include "state/settings/settings.h"
#include "systems/input/system.h"
#include "systems/sound/sound.h"
#include "systems/view/window.h"

#include <jansson.h>

enum { TR_SETTINGS_VERSION = 1 };

// The member of a binding that lists the controls of one kind.
static inline const char *tr_settings_member(TrControlKind kind) {
    return kind == TR_CONTROL_KEY ? "keys" : kind == TR_CONTROL_MOUSE ? "mouse" : "gamepad";
}

#endif
