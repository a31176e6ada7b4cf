// Which flags go together.
#ifndef TR_APP_FLAG_RULES_H
#define TR_APP_FLAG_RULES_H

#include <troupe/types.h>

// `values` has each TrFlag's value, or NULL if it was not given. False after saying on standard error what is wrong.
bool tr_flags_go_together(const TrGame *game, const char *const *values);

#endif
