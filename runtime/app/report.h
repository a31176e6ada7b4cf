// Messages to the person who started the game.
#ifndef TR_APP_REPORT_H
#define TR_APP_REPORT_H

#include <troupe/internal/macros.h>
#include <troupe/types.h>

// Prints "game: error: message" as a line of standard error. Gives false, for a caller to return.
bool tr_report_error(const TrGame *game, const char *format, ...) TR_PRINTF_(2, 3);

// Prints "game: note: message", about something that does not stop the run.
void tr_report_note(const TrGame *game, const char *format, ...) TR_PRINTF_(2, 3);

#endif
