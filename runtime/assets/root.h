// Finds the folder that holds the running game's assets.
#ifndef TR_ASSETS_ROOT_H
#define TR_ASSETS_ROOT_H

#include <troupe/text.h>

// Sets `root` to "" if the executable cannot be found.
void tr_find_asset_root(const char *game_name, TrString *root);

#endif
