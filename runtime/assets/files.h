// What loading needs of the operating system. See TrDecoders.
#ifndef TR_ASSETS_FILES_H
#define TR_ASSETS_FILES_H

#include <troupe/text.h>

void tr_find_asset_root(const char *game_name, TrString *root);
uint8_t *tr_read_asset_file(const char *path, size_t limit, size_t *size, TrString *cause);

#endif
