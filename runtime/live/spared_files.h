#ifndef TR_LIVE_SPARED_FILES_H
#define TR_LIVE_SPARED_FILES_H

#include <troupe/engine.h>

// Until its storage is given another tap, the game reads its files as they are now, and only believes that it writes.
// `holder` is the engine that has them.
void tr_spare_files(TrEngine *engine, TrEngine *holder);

#endif
