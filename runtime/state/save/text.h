// A save as text: its limits, its version and its checksum.
#ifndef TR_STATE_SAVE_TEXT_H
#define TR_STATE_SAVE_TEXT_H

#include "state/json_writer.h"
#include "state/save/save.h"

typedef struct TrSaveText {
    const char *start;
    size_t size;
    bool sealed; // its checksum holds, so it is as it was written
} TrSaveText;

// Opens the top object, with the version and room for the checksum.
void tr_save_text_begin(TrJsonWriter *json);

// Closes it and fills in the checksum. False, with the cause, if no loader would take it.
bool tr_save_text_finish(TrJsonWriter *json, TrString *cause);

// Whether these first bytes are a save's, of any version and whatever its condition.
bool tr_save_text_names_itself(const char *head, size_t size);

// False, with the cause, if no save that can be read starts like this.
bool tr_save_text_accepts_head(const char *head, size_t size, TrString *cause);

// False, with the cause, unless the bytes are a whole, undamaged save of a version that is known.
bool tr_save_text_open(TrSaveText *text, const char *bytes, size_t size, bool ignore_checksum, TrString *cause);

// Each gives a position, or else the text's size: where the value of a member of the top object starts, the bracket
// that closes the one at `at`, and the first byte from `at` that is no space.
size_t tr_save_text_member(TrSaveText text, const char *key);
size_t tr_save_text_closing(TrSaveText text, size_t at);
size_t tr_save_text_skip_spaces(TrSaveText text, size_t at);

// Whether a member of the top object is that plain string.
bool tr_save_text_member_is(TrSaveText text, const char *key, const char *value);

// Sets the cause, and gives false.
bool tr_save_text_refuse_as_cut(TrSaveText text, TrString *cause);

#endif
