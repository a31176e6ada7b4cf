// The player's settings: bindings, the window's, and volumes. They are kept in a file of their own, and recorded.
#ifndef TR_STATE_SETTINGS_SETTINGS_H
#define TR_STATE_SETTINGS_SETTINGS_H

#include "world/engine.h"

// A recording also needs what holds for one sitting alone: the keys' names, and which devices drive which seats.
typedef enum TrSettingsScope { TR_SETTINGS_KEPT, TR_SETTINGS_ALL } TrSettingsScope;

// JSON of whatever is not as the schema has it. The caller frees it.
char *tr_settings_write(const TrEngine *engine, TrSettingsScope scope);

// Takes any bytes. False, changing nothing, if they are not settings. What no longer suits the game is passed over.
bool tr_settings_read(TrEngine *engine, TrSettingsScope scope, const char *text, size_t size, TrString *cause);

// As the schema has them. Volumes stay.
void tr_settings_reset(TrEngine *engine);

extern const TrSystem tr_settings_system;

// Reads the file, as an engine with a data folder does when it is created.
void tr_settings_load(TrEngine *engine);

// Writes the file now if they have changed, as happens anyway soon after a change and when the engine is destroyed.
void tr_settings_flush(TrEngine *engine);

#endif
