// --sync-test: what the player is told of it.
#ifndef TR_APP_SYNC_TEST_H
#define TR_APP_SYNC_TEST_H

#include "app/app.h"

// After each call that may have run a frame, with tr_sync_test_before ahead of it. False once it has differed.
bool tr_app_check_sync(TrApp *app);

#endif
