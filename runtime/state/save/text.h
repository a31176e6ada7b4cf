// A save as text: its limits, its version and its checksum.
#ifndef TR_STATE_SAVE_TEXT_H
#define TR_STATE_SAVE_TEXT_H

#include "state/json_writer.h"
#include "state/save/save.h"

#include <jansson.h>

// Opens the top object, with the version and room for the checksum.
void tr_save_text_begin(TrJsonWriter *json);

// Closes it and fills in the checksum. False, with the cause, if no loader would take it.
bool tr_save_text_finish(TrJsonWriter *json, TrString *cause);

// Whether these first bytes are a save's, of any version and whatever its condition.
bool tr_save_text_names_itself(const char *head, size_t size);

// False, with the cause, if no save that can be read starts like this.
bool tr_save_text_accepts_head(const char *head, size_t size, TrString *cause);

// The top object of a whole, undamaged save of a version that is known; or NULL, with the cause.
json_t *tr_save_text_parse(const char *bytes, size_t size, bool ignore_checksum, TrString *cause);

#endif
